"""The site on loopback, as it would come over a slow link: gzipped, late, and at a fixed rate."""

import gzip
import time
from threading import Lock

from blackjack.website.server import SiteHandler
from tools.testing.site import Site

BITS_A_SECOND = 10_000_000
ROUND_TRIP_S = 0.06
_PIECE = 8192
# A sleeping thread wakes late. The link's own queue would have gone on sending meanwhile.
_QUEUE_S = 0.02


class _Handler(SiteHandler):
    server: "SlowSite"

    def do_GET(self) -> None:  # noqa: N802 - the name is http.server's
        time.sleep(ROUND_TRIP_S)
        content = self._send_head() or b""
        for start in range(0, len(content), _PIECE):
            self.server.wait_for_link(len(piece := content[start : start + _PIECE]))
            self.wfile.write(piece)

    def send_header(self, keyword: str, value: str) -> None:
        super().send_header(keyword, value)
        if keyword == "Cache-Control":  # which errors do not have
            super().send_header("Content-Encoding", "gzip")


class SlowSite(Site):
    def __init__(self) -> None:
        super().__init__(caching="max-age=600")
        self.RequestHandlerClass = _Handler
        self.files = {path: gzip.compress(content, 6) for path, content in self.files.items()}
        self._lock, self._free_at = Lock(), 0.0

    def wait_for_link(self, size: int) -> None:
        """All connections share it."""
        with self._lock:
            start = max(self._free_at, time.monotonic() - _QUEUE_S)
            sent = self._free_at = start + 8 * size / BITS_A_SECOND
        time.sleep(max(0, sent - time.monotonic()))

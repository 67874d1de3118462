"""The site under a sub-path, as GitHub Pages serves it."""

from collections.abc import Mapping
from functools import cache
from threading import Event, Thread
from typing import Self

from blackjack.website import runtime
from blackjack.website.release import ROOT, site_files, with_list
from blackjack.website.server import SiteHandler, SiteServer

SUB_PATH = "blackjack/"


@cache
def runtime_files() -> dict[str, bytes]:
    return runtime.read_runtime(ROOT / "node_modules" / "pyodide")


@cache
def self_contained_files() -> dict[str, bytes]:
    """The site with the runtime beside it, which is quicker to serve than a stand-in CDN."""
    beside = {f"pyodide/{name}": content for name, content in runtime_files().items()}
    return site_files("pyodide/") | beside


class _Handler(SiteHandler):
    server: "Site"

    def do_GET(self) -> None:  # noqa: N802 - the name is http.server's
        path = self.path.removeprefix(f"/{SUB_PATH}")
        self.server.requests.append(path)
        if gate := self.server.gates.get(path):
            gate.wait()
        if path in self.server.stalled:
            self.rfile.read(1)  # returns when the browser hangs up
            self.close_connection = True
        elif self.server.is_up:
            super().do_GET()
        else:
            self.close_connection = True


class Site(SiteServer):
    """Notes what is asked of it. Paths in `gates` wait for their event, `stalled` for good."""

    def __init__(self, files: Mapping[str, bytes] | None = None, caching: str = "no-store") -> None:
        super().__init__({}, 0)
        self.RequestHandlerClass = _Handler
        self.cache_control = caching
        self.requests: list[str] = []
        self.stalled: set[str] = set()
        self.gates: dict[str, Event] = {}
        self.is_up = True
        self.publish(files or self_contained_files())

    def publish(self, files: Mapping[str, bytes]) -> None:
        blank = {"blank.html": b"<!doctype html><title>Blank</title><link rel=icon href=data:,>"}
        self.files = blank | {SUB_PATH + path: content for path, content in files.items()}

    @property
    def url(self) -> str:
        return super().url + SUB_PATH

    @property
    def blank_url(self) -> str:
        """A page of the same origin, from which storage can be set up."""
        return super().url + "blank.html"

    def stop(self) -> None:
        self.is_up = False
        self.shutdown()
        self.server_close()

    def __enter__(self) -> Self:
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


def edited_release(path: str, old: str, new: str) -> dict[str, bytes]:
    """The release that would follow this edit."""
    files = site_files()
    assert old.encode() in files[path]
    files[path] = files[path].replace(old.encode(), new.encode())
    return self_contained_files() | with_list(files, "pyodide/")

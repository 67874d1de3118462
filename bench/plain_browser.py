"""Chromium with no debugger attached, as a player has it.

Playwright is told of every request, pauses each new worker, and keeps the service worker alive.
On two cores that adds much to a start, and to the memory afterwards.
"""

import json
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.testing.browser import PATIENCE_S, PHONE, launch_options
from tools.testing.site import Site

_ARGUMENTS = (
    "--headless",
    "--no-sandbox",
    "--remote-debugging-port=0",  # only to open and close tabs
    f"--window-size={PHONE['width']},{PHONE['height']}",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
)
_REPORT = "/report?"
# A script for the page under test: `report(1, 2)` gives those numbers to `reported`.
REPORTER = f'const report = (...numbers) => fetch("{_REPORT}" + numbers);'


class PlainBrowser:
    def __init__(self, process_id: int, port: int) -> None:
        self._process_id, self._port = process_id, port

    @contextmanager
    def tab(self, site: Site, url: str) -> Iterator[None]:
        """A new tab is a new process. It goes to `url` once it has settled."""
        leave = f"<script>setTimeout(() => location.assign('{url}'), 1000)</script>"
        site.files = {**site.files, "wait.html": site.files["blank.html"] + leave.encode()}
        site.requests.clear()
        waiting = f"{site.blank_url.replace('blank', 'wait')}?{time.time()}"
        opened = json.loads(self._ask("PUT", f"new?{waiting}"))
        yield
        self._ask("GET", f"close/{opened['id']}")

    def processes(self) -> list[Path]:
        """Linux only."""
        found = [Path("/proc", str(self._process_id))]
        for process in found:
            for children in process.glob("task/*/children"):
                found += (Path("/proc", child) for child in children.read_text().split())
        return found

    def _ask(self, method: str, command: str) -> bytes:
        connection = HTTPConnection("127.0.0.1", self._port)
        connection.request(method, f"/json/{command}")
        return connection.getresponse().read()


def reported(site: Site) -> list[float]:
    deadline = time.monotonic() + PATIENCE_S
    while not (reports := [path for path in site.requests if path.startswith(_REPORT)]):
        assert time.monotonic() < deadline, "the page has reported nothing"
        time.sleep(0.5)
    return [float(number) for number in reports[0].removeprefix(_REPORT).split(",")]


@contextmanager
def plain_browser() -> Iterator[PlainBrowser]:
    """With a new profile on disk."""
    options = launch_options(*_ARGUMENTS)
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        command = [options["executable_path"], *options["args"], f"--user-data-dir={folder}"]
        with subprocess.Popen([*command, "about:blank"], stderr=subprocess.DEVNULL) as browser:
            try:
                port = Path(folder, "DevToolsActivePort")
                while browser.poll() is None and not (port.exists() and port.read_text()):
                    time.sleep(0.2)
                yield PlainBrowser(browser.pid, int(port.read_text().split()[0]))
            finally:
                browser.terminate()

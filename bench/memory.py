"""The tab's memory with both workers at rest, beside the first release's. Linux only."""

import time
from statistics import median

from bench.first_release import first_release
from bench.harness import memory_bytes, report, with_the_workers
from bench.plain_browser import PlainBrowser, plain_browser
from blackjack.website import runtime
from blackjack.website.release import RELEASE
from tools.testing.site import Site, self_contained_files

RUNS = 3
SETTLING_S = 60  # by then the service worker has stopped, and what a start left behind is freed


def _first_release() -> dict[str, bytes]:
    with first_release() as folder:
        paths = (path for path in folder.rglob("*") if path.is_file())
        files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    files[RELEASE] = files[RELEASE].replace(runtime.CDN_URL.encode(), b"pyodide/")
    return self_contained_files() | files


def _megabytes_at_rest(browser: PlainBrowser, site: Site) -> float:
    with browser.tab(site, site.url):
        time.sleep(SETTLING_S)
        return memory_bytes(with_the_workers(browser.processes()), "VmRSS") / 1e6


def _first_and_later_visit(files: dict[str, bytes]) -> tuple[float, float]:
    runs = []
    for _ in range(RUNS):
        with Site(files) as site, plain_browser() as browser:
            runs.append([_megabytes_at_rest(browser, site) for _ in range(2)])
    first, later = map(median, zip(*runs, strict=True))
    return first, later


def main() -> None:
    ours, baseline = map(_first_and_later_visit, (self_contained_files(), _first_release()))
    for visit, now, then in zip(("First visit", "Later visit"), ours, baseline, strict=True):
        figure = f"{now:.0f} MB against {then:.0f} MB: {now / then:.2f}"
        report(f"{visit}, memory with both workers", figure, "no growth", now <= then)

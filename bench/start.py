"""Cold and warm starts beside a bare `loadPyodide()`, and our own bytes on a first visit."""

import gzip
from statistics import median

from bench.harness import in_a_new_tab, new_profile, report, time_start
from tools.testing.browser import Player
from tools.testing.site import Site, self_contained_files

RUNS = 5

_BARE = """async (base) => {
    const start = performance.now();
    await (await import(`${base}pyodide.mjs`)).loadPyodide({ indexURL: base });
    return performance.now() - start;
}"""


def _time_bare(player: Player, site: Site) -> float:
    """On a page with nothing else to do, and not counting the time to open it."""
    player.page.goto(site.blank_url)
    return float(player.page.evaluate(_BARE, f"{site.url}pyodide/"))


def _gzipped_kilobytes(paths: list[str]) -> float:
    files = self_contained_files()
    own = {path or "index.html" for path in paths if not path.startswith(("pyodide/", "/"))}
    return sum(len(gzip.compress(files[path])) for path in own) / 1000


def main() -> None:
    with Site(caching="max-age=600") as site, Site() as uncached, new_profile(site) as player:
        _, cold = time_start(player)
        player.compiled()
        # The service worker is registered as soon as the table can be played.
        to_play = _gzipped_kilobytes(site.requests[: site.requests.index("sw.js")])
        in_all = _gzipped_kilobytes(site.requests)
        runs = []
        for _ in range(1 + RUNS):
            times = []
            for source in (uncached, site):
                player = in_a_new_tab(player)
                times.append(_time_bare(player, source))
            player = in_a_new_tab(player)
            runs.append((*times, *time_start(player)))
            player.page.wait_for_timeout(3000)  # as a player would stay, while the browser caches
    plain, cached, drawn, warm = (median(times) for times in zip(*runs[1:], strict=True))
    report("First visit, to a working engine", f"{cold:.0f} ms")
    report("Later visit, to the first frame", f"{drawn:.0f} ms")
    report("Later visit, to a working engine", f"{warm:.0f} ms")
    for how, bare in (("from loopback", plain), ("with its machine code cached", cached)):
        figure = f"{bare:.0f} ms; ours is {warm / bare:.2f} of it"
        report(f"Bare loadPyodide(), {how}", figure, "0.4", warm / bare <= 0.4)
    report("Our bytes, gzipped, until play", f"{to_play:.0f} KB", "150", to_play < 150)
    report("Our bytes, gzipped, until all works offline", f"{in_all:.0f} KB", "150", in_all < 150)

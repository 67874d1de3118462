"""The tab's memory with both workers at rest, beside the first release's. Linux only."""

import io
import subprocess
import tarfile
from statistics import median

from bench.harness import in_a_new_tab, new_profile, report, settled_bytes, tab_process
from blackjack.website.release import ROOT, site_files
from tools.testing.browser import Player, stand_in_for_cdn
from tools.testing.site import Site

FIRST_RELEASE = "1c77f33"
RUNS = 3


def _first_release() -> dict[str, bytes]:
    archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        return {each.name: file.read() for each in tar if (file := tar.extractfile(each))}


def _megabytes_in_play(player: Player) -> float:
    player.visit().until(lambda: len(player.page.workers) == 2)
    player.page.wait_for_timeout(15_000)  # for the second worker to start, and to compile
    return settled_bytes(player, tab_process(player)) / 1e6


def _first_and_later_visit(files: dict[str, bytes]) -> tuple[float, float]:
    runs = []
    for _ in range(RUNS):
        with Site(files) as site, new_profile(site) as player:
            stand_in_for_cdn(player.page.context)
            runs.append([_megabytes_in_play(player := in_a_new_tab(player)) for _ in range(2)])
    first, later = map(median, zip(*runs, strict=True))
    return first, later


def main() -> None:
    ours, baseline = map(_first_and_later_visit, (site_files(), _first_release()))
    for visit, now, then in zip(("First visit", "Later visit"), ours, baseline, strict=True):
        figure = f"{now:.0f} MB against {then:.0f} MB: {now / then:.2f}"
        report(f"{visit}, memory with both workers", figure, "no growth", now <= then)

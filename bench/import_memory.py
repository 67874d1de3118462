"""How much memory an import takes, as a multiple of the file's size. Linux only.

It is the peak of the tab's process, over what it held just before the file was chosen.
"""

import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.harness import (
    in_a_new_tab,
    memory_bytes,
    new_profile,
    report,
    settled_bytes,
    tab_process,
)
from blackjack.game import local_now
from blackjack.saves.export import write_archive
from blackjack.saves.save import write_save
from tools.testing.browser import Player
from tools.testing.games import stacked_state
from tools.testing.players import lines_of, records, timidly
from tools.testing.site import Site

SIZES = (10_000, 100_000)
AIM = 10
_DISTINCT_ROUNDS = 1000


def write_export(path: Path, rounds: int) -> None:
    """With the same thousand rounds, over and over."""
    state = stacked_state(balance=100_000)
    save = write_save(replace(state, ledger=replace(state.ledger, rounds=rounds)))
    played = list(records(timidly, _DISTINCT_ROUNDS, time=local_now()))
    history = (replace(played[n % len(played)], id=n + 1) for n in range(rounds))
    path.write_text(write_archive(save, lines_of(history)), encoding="utf-8")


def import_file(player: Player, path: Path) -> None:
    """From Settings."""
    with player.page.expect_file_chooser() as chooser:
        player.button("Import game").click()
    chooser.value.set_files(path)
    player.page.locator(".question").get_by_role("button", name="Import game").click()
    player.button("Undo").wait_for(timeout=600_000)


def main() -> None:
    with Site() as site, new_profile(site) as player, TemporaryDirectory() as folder:
        player.visit().compiled()
        for rounds in SIZES:
            write_export(path := Path(folder, f"{rounds}.json"), rounds)
            player = in_a_new_tab(player)
            player.store(None)
            process = tab_process(player.visit("settings"))
            before, start = settled_bytes(player, process), time.monotonic()
            (process / "clear_refs").write_text("5")  # resets the peak
            import_file(player, path)
            taken, size = memory_bytes(process, "VmHWM") - before, path.stat().st_size
            figure = (
                f"{size / 1e6:.1f} MB in {time.monotonic() - start:.0f} s, "
                f"taking {taken / 1e6:.0f} MB: {taken / size:.1f} times"
            )
            report(f"Importing {rounds:,} rounds", figure, str(AIM), taken <= AIM * size)

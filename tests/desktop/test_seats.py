"""The real window at the world's tables: other players, several spots and no hole card."""

from itertools import combinations
from tkinter import filedialog

import pytest

from blackjack.desktop.widgets import art
from blackjack.desktop.widgets.drawing import Box, Picture
from blackjack.saves.export import write_archive
from blackjack.state.chips import CHIPS
from blackjack.table.rules import DOLLAR
from tools.testing.window import full_table, instant, wait_until


def box_of(picture):
    width, height = (side * 0.85 for side in picture.image.size)  # less its shadow
    return Box(picture.pose.x - width / 2, picture.pose.y - height / 2, width, height)


def are_apart(a, b):
    return a.right <= b.left or b.right <= a.left or a.bottom <= b.top or b.bottom <= a.top


def test_seats_are_taken_and_each_spot_has_its_own_bet(sit):
    player = sit(instant())
    player.choose("Table", "Seats at the table", "4")
    player.choose("Table", "Spots that you play", "2")
    assert {"Player 1", "Player 2"} <= set(player.texts())
    player.click("spot_2 circle", "clear", "chip_25")
    player.type("7", "c", "2")
    assert [player.reads(f"spot_{n} label") for n in (1, 2)] == ["Spot 1 · $5", "Spot 2 · $25"]
    assert player.reads("deal detail") == "$30"


def test_a_game_exported_at_a_full_table_goes_on_here(sit, tmp_path, monkeypatch):
    path = tmp_path / "game.json"
    path.write_text(write_archive(full_table(speed="instant", currency="€").save(), []), "utf-8")
    monkeypatch.setattr(filedialog, "askopenfilename", lambda **_: str(path))
    player = sit()
    player.choose("Game", "Import game")
    assert "Its balance is €950." in player.notice()
    player.answer("Import game")
    totals = [player.reads(f"hand {n} total") for n in range(8)]
    assert totals == ["20", "19", "Bust · 25", "18", "8", "Soft 18", "17", "12"]
    player.click("stand", "stand")
    assert player.reads("banner amount") == "+€50"


@pytest.mark.parametrize("size", [(735, 525), (1110, 700)])
def test_nothing_on_a_full_felt_covers_another_seat(sit, size):
    player = sit(full_table(speed="instant", count="shown"))
    player.resize(*size)
    player.click("stand", "stand")
    scene, pieces = player.window.display.view["table"], player.window.drawing.pieces
    groups = [[key] for key in ("shoe", "tray", "count plate")]
    for n, hand in enumerate([*scene["hands"], scene["dealer"]]):
        cards = [f"card {card['key']}" for card in hand["cards"]]
        groups.append(cards + [key for key in pieces if key.startswith(f"hand {n} ")])
    boxes = [[box_of(pieces[k]) for k in keys if isinstance(pieces[k], Picture)] for keys in groups]
    for one, other in combinations(boxes, 2):
        assert all(are_apart(a, b) for a in one for b in other)


def test_the_hole_card_leaves_the_up_card_whole(sit):
    up, hole, *_ = sit(instant("9S 7D 5H KC", "deal")).cards()
    assert hole.is_face_down
    assert are_apart(box_of(up), box_of(hole))


def test_a_shuffler_takes_the_place_of_the_shoe_and_the_tray(sit):
    pieces = sit(instant(rules="CUT0")).window.drawing.pieces
    assert {"shoe", "tray", "shuffler"} & pieces.keys() == {"shuffler"}


def test_no_hole_card_and_the_coach_in_the_tables_money(sit):
    player = sit(instant("6S KD 5H", "deal", rules="Madrid", currency="€", coach="always"))
    pieces = player.window.drawing.pieces
    assert len(player.cards()) == 3
    assert sum(key.startswith("end ") and key.endswith(" bar") for key in pieces) == 7
    assert "€" in player.reads("hit detail")
    player.choose("Table", "Money", "£")
    assert "£" in player.reads("hit detail")


def test_other_players_are_given_the_tables_chart(sit, monkeypatch):
    player = sit(instant(seats="other 10", coach="never"))
    charts = []
    monkeypatch.setattr(player.store.game, "use_chart", charts.append)
    wait_until(player.window.coach.prepared, player.look)
    player.click("deal")
    assert [chart["rules"][:6] for chart in charts] == ["6D S17"]


def test_every_chip_has_its_art():
    assert all(art.chip(chip // DOLLAR, 20).getbbox() for chip in CHIPS)

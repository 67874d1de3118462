"""Undo, half, twice and ready bets."""

import json

import pytest

from blackjack.game import Game
from blackjack.refusal import Refusal
from tools.testing.games import send, stacked_game

PUSH = "10S 10H KD KC "


def bets(game):
    return [bet // 100 for bet in game.state.seating.own_bets]


def ready(game):
    return {each["label"]: each for each in game.view()["amounts"]["ready"]}


def test_a_new_player_goes_from_25_to_15_with_one_button():
    game = Game()
    assert list(ready(game)) == ["$10", "$15", "$25", "$50"]
    game.dispatch(ready(game)["$15"]["command"])
    assert bets(game) == [15]
    assert [each["is_chosen"] for each in ready(game).values()] == [False, True, False, False]


def test_recent_bets_are_ready_within_the_limits():
    game = stacked_game(PUSH * 3)
    for bet in (7, 333, 60):
        game.deal(bet)
        game.stand()
    assert list(ready(Game(game.save()))) == ["$7", "$50", "$60", "$333"]
    send(game, "rules", words="MIN25 MAX100")
    assert list(ready(game)) == ["$25", "$50", "$60", "$100"]


@pytest.mark.parametrize(
    ("seats", "rules", "command", "after"),
    [
        ("25", "", "half_bet", [12]),
        ("75", "MIN25", "half_bet", [35]),
        ("15", "MIN10", "half_bet", [10]),
        ("other 10 0 50", "", "half_bet", [5, 0, 25]),
        ("other 10 0 50", "", "twice_bet", [20, 0, 100]),
    ],
)
def test_half_and_twice_change_every_spot(seats, rules, command, after):
    assert bets(stacked_game("", command, seats=seats, rules=f"6D {rules}")) == after


@pytest.mark.parametrize(
    ("seats", "before", "command", "why"),
    [
        ("300", [], "twice_bet", "$600 is over this table’s limit of $500."),
        ("200 200 150", [], "twice_bet", "$1,100 is more than your balance of $1,000."),
        ("1", [], "half_bet", "This table takes no bet under $1."),
        ("10", ["clear"], "twice_bet", "Place a bet first."),
        ("10", ["twice_bet", "deal", "stand"], "undo_bet", "The bet has not changed"),
    ],
)
def test_a_change_that_cannot_be_made_says_why(seats, before, command, why):
    game = stacked_game(PUSH, *before, seats=seats)
    (button,) = (each for each in game.view()["amounts"]["changes"] if each["name"] == command)
    assert button["reason"].startswith(why)
    assert send(game, command)["refusal"]["sentence"] == button["reason"]


@pytest.mark.parametrize("command", ["undo_bet", "half_bet", "twice_bet"])
def test_no_bet_changes_during_a_round(command):
    assert send(stacked_game(PUSH, "deal"), command)["refusal"]["code"] == "round_in_play"


def test_undo_goes_back_change_by_change_and_after_a_reload():
    game = stacked_game("", "twice_bet", seats="10 25")
    send(game, "spot", seat=2)
    send(game, "bet", amount="$1,00")
    send(game, "clear")
    game, seen = Game(game.save()), []
    while "refusal" not in send(game, "undo_bet"):
        seen.append(bets(game))
    assert seen == [[20, 1], [20, 50], [10, 25]]


@pytest.mark.parametrize(
    ("name", "details"), [("sit", {"seats": 3, "spots": [2]}), ("rules", {"words": "MIN25"})]
)
def test_undo_does_not_reach_back_to_another_table(name, details):
    game = stacked_game("", "twice_bet")
    send(game, name, **details)
    assert "refusal" in send(game, "undo_bet")


@pytest.mark.parametrize(
    "damage", [{"recent": [150]}, {"earlier": [{"bets": [100, 100], "chosen": 0}]}]
)
def test_impossible_bets_in_a_save_are_refused(damage):
    save = json.loads(Game().save())
    save["bet_memory"] |= damage
    with pytest.raises(Refusal):
        Game(json.dumps(save))


def test_no_bet_button_is_named_like_a_move_or_shares_a_key():
    view = stacked_game("", seats="10 10 10", count="shown").view()
    ours = [*view["amounts"]["changes"], *view["amounts"]["ready"], view["ramp_button"]]
    moves = tuple(each["label"] for each in view["buttons"].values())
    assert not any(each.get("accessible_name", each["label"]).startswith(moves) for each in ours)
    every = [*ours, *view["buttons"].values(), *view["chips"], *view["controls"]["spots"]]
    keys = [view["amounts"]["key"], *"QWER", *(each["key"] for each in every if each["key"] != "R")]
    assert len(keys) == len(set(keys))

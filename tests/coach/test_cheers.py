"""A blackjack, a big win and a run of right plays."""

from itertools import chain

import pytest

from blackjack.game import Game
from tests.coach.test_table_talk import coaching
from tools.testing.games import send, stacked_game

TWENTY = ["10S", "10H", "KD", "KC", "10D", "10C", "QD", "QC", "JS", "JH", "JD", "JC"]


@pytest.mark.parametrize("bet", [1, 400])
@pytest.mark.parametrize(
    ("cards", "commands", "title", "cheer"),
    [
        ("AS 9H KD 8C", ["deal"], "Blackjack!", "blackjack"),
        ("AS KH KD AC", ["deal"], "Two blackjacks", None),
        ("5S 9H 6D 8C KD", ["deal", "double"], "Big win!", "big_win"),
        ("5S 9H 6D 8C 2D", ["deal", "double"], "Dealer wins", None),
        ("10S 9H KD 8C", ["deal", "stand"], "You win", None),
    ],
)
def test_a_cheer_does_not_go_by_the_size_of_the_bet(bet, cards, commands, title, cheer):
    answer = send(stacked_game(cards, *commands[:-1], bet=bet), commands[-1])
    banner = answer["view"]["table"]["banner"]
    assert (banner["title"], banner.get("cheer")) == (title, cheer)
    assert (answer["dealing"]["sound"] == "cheer") == bool(cheer)


def cheers(moves, **settings):
    """Each round is 20 against 20. A hit busts it."""
    rounds = (TWENTY[4 * (n % 3) :][:4] + ["5S"] * (move == "hit") for n, move in enumerate(moves))
    game, said = stacked_game(" ".join(chain(*rounds)), **settings), {}
    for number, move in enumerate(moves, start=1):
        game.deal()
        send(game, move)
        game = Game(game.save())
        if (line := coaching(game)["line"]).get("is_cheer"):
            said[number] = line["title"]
    return said


def test_ten_right_plays_are_praised_once_and_a_mistake_starts_the_run_again():
    assert cheers(["stand"] * 11) == {10: "10 right plays in a row!"}
    assert list(cheers(["stand"] * 3 + ["hit"] + ["stand"] * 10)) == [14]


def test_a_silent_coach_praises_no_run():
    assert cheers(["stand"] * 10, coach="never") == {}

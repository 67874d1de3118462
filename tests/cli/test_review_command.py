import json

import pytest

from blackjack.cli import main

WIN = {"bankroll": 100, "bet": 10, "cards": "10S 9S KD 8S", "actions": ["stand"]}


def export(ids, day=1):
    rounds = (json.dumps(WIN | {"id": n, "time": f"2030-01-0{day}T12:00:0{n}"}) for n in ids)
    return '{"format":"blackjack","version":1,"history":[\n' + ",\n".join(rounds) + "\n]}\n"


@pytest.fixture
def review(tmp_path, capsys):
    def run(content, *options):
        (tmp_path / "rounds").write_text(content)
        main(["review", str(tmp_path / "rounds"), *options])
        return "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    ("content", "rounds", "repeats"),
    [
        (export([1, 2]) + export([1, 2, 3]), 3, 2),
        (export([1, 2]) + export([1, 2], day=2), 4, 0),
        (json.dumps([WIN, WIN]), 2, 0),
    ],
    ids=["exports that overlap", "two games with the same ids", "equal rounds with no id"],
)
def test_each_round_counts_once(review, content, rounds, repeats):
    answer = json.loads(review(content, "--json"))
    assert (answer["rounds"], answer["net"], answer["repeats"]) == (rounds, 10 * rounds, repeats)


def test_people_are_told_of_repeats(review):
    assert "counted only once: 2" in review(export([1, 2]) * 2)


def test_a_broken_record_is_named_and_no_account_is_printed(review):
    said = review(json.dumps([WIN, WIN | {"bet": None}]))
    assert said == "blackjack: Record 2: The field “bet” is missing.\n"

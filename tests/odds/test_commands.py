import json
import shlex

import pytest

from blackjack.cli import main
from tools.testing.reference import reference

VEGAS_IN_FULL = "6D S17 DOA DAS SP4 NRSA LS 3:2 CUT75 MIN1 MAX500"


@pytest.fixture
def run(capsys):
    def run(line):
        return main(shlex.split(line)), *capsys.readouterr()

    return run


@pytest.fixture
def ask(run):
    return lambda line: json.loads(run(f"{line} --json")[1])


@pytest.mark.parametrize("cards", ['"10 6" 10', '"t 6" k', '"KS 6h" QD', "6,J T", '" 10♠, 6♥ " 10'])
def test_cards_as_people_type_them(ask, cards):
    answer = ask(f"odds {cards}")
    assert (answer["best"], answer["rules"]) == ("surrender", VEGAS_IN_FULL)
    assert answer["ev"]["hit"] == pytest.approx(-0.5347, abs=1e-4)


@pytest.mark.parametrize("case", reference("action_values")[::50], ids=lambda case: case["hand"])
def test_unseen_counts(ask, case):
    answer = ask("odds '{hand}' {up} --rules '{rules}' --unseen '{unseen}'".format(**case))
    assert answer["ev"] == pytest.approx(case["ev"], abs=1e-8)


@pytest.mark.parametrize(
    "line", ["A7 v 9", "'A7 v 9'", "soft 18 9", "A 7 9", "A7 --rules 6D 9", "18 blando contra 9"]
)
def test_a_question_may_be_in_any_number_of_arguments(ask, line):
    answer = ask(f"odds {line}")
    assert (answer["hand"], answer["up"], answer["best"]) == ("A 7", "9", "hit")


def test_the_edge_is_priced_at_a_bet_that_the_table_takes(run):
    assert "100 rounds of $25" in run("edge --rules 'DAS LS MIN25'")[1]


def test_seen_cards_leave_the_shoe(ask):
    answer = ask("odds 10,6 A --rules 1D --seen '5 5 4 2 3'")
    assert answer["unseen"] == [3, 3, 3, 3, 2, 3, 4, 4, 4, 15]
    assert answer["insurance"] == pytest.approx(15 / 44 - 29 / 44 / 2)


def test_21_has_one_move_and_a_natural_has_its_payout(ask):
    assert list(ask("odds 7,7,7 9")["ev"]) == ["stand"]
    assert ask("odds A,K 9 --rules 6:5")["ev"] == {"stand": 1.2}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("'A A A A' A --rules 1D", "Too many cards of value A"),
        ("'10 6' 5 --rules 1D --seen '5 5 5 5'", "Too many cards of value 5"),
        ("'AS 6' AS --rules 1D", "Too many of the card AS"),
        ("'10 6 9' 5", "bust, at 25"),
        ("10 5", "at least two cards"),
        ("'' 5", "at least two cards"),
        ("'10 11' 5", "“11” is not a card"),
        ("'10 6' '5 5'", "one card, not 2"),
        ("'10 6' 5 --unseen 1,2,3", "ten counts"),
        ("'10 6' 5 --unseen ''", "ten counts"),
        ("'10 6' 5 --unseen -1,4,4,4,4,4,4,4,4,16", "count for A is negative"),
        ("'10 6' 5 --unseen 4,4,4,4,4,4,4,4,4,-2", "count for 10 is negative"),
        ("'10 6' 5 --unseen 4,4,4,4,4,4,4,4,4,1.5", "“1.5” is not a count"),
        ("'10 6' 5 --unseen 4,4,4,4,4,3,4,4,4,15 --rules 1D", "value 5 is too many"),
        ("'10 6' 5 --unseen 0,0,0,0,0,0,0,0,0,0", "hole card"),
        ("'10 6' A --unseen 0,0,0,0,0,0,0,0,0,9", "gives the dealer blackjack"),
        ("'10 6' 5 --rules 9D", "9D"),
    ],
)
def test_impossible_input_is_refused_by_name(run, line, cause):
    status, printed, complaint = run(f"odds {line}")
    assert (status, printed, complaint.count("\n")) == (1, "", 1)
    assert cause in complaint


def test_chart_and_edge_as_json(ask):
    (case,) = (case for case in reference("charts") if case["rules"] == "2D H17 DAS")
    chart = ask("chart --rules 'das,h17,2d min10'")
    assert all(chart[table] == case[table] for table in ("hard", "soft", "pairs"))
    assert "MIN10" in chart["rules"]
    assert ask("edge --rules '2D H17 DAS'")["player_ev"] == pytest.approx(case["player_ev"])


@pytest.mark.parametrize(
    ("line", "row"),
    [
        ("odds 10,6 10", "Surrender −0.5000 best"),
        ("odds 16 v 10", "These cards stand for the total."),
        ("odds A,7 A", "decline it."),
        ("chart", "16 S S S S S H H Rh Rh Rh"),
        ("edge", "These rules 0.333% −$3.33"),
    ],
)
def test_people_get_a_table_and_the_whole_rule_set(run, line, row):
    status, printed, _ = run(line)
    assert status == 0
    assert VEGAS_IN_FULL in printed
    assert row in " ".join(printed.split())


def test_with_no_hole_card_the_odds_allow_for_a_blackjack(ask, run):
    answer = ask('odds "6 5" 10 --rules "6D ENHC"')
    assert answer["best"] == "hit"
    assert answer["dealer"]["blackjack"] == pytest.approx(24 / 309)
    assert sum(answer["dealer"].values()) == pytest.approx(1)
    natural = ask('odds "A K" A --rules "6D OBO 7:5"')
    assert natural["ev"] == pytest.approx({"stand": 1.4 * (1 - 95 / 309)})
    assert "peek" not in run('odds "10 6" A --rules ENHC')[1]


def test_early_surrender_against_a_ten_is_not_offered_against_an_ace(ask):
    assert ask('odds "10 6" 10 --rules ES10')["ev"]["surrender"] == pytest.approx(-0.5)
    assert "surrender" not in ask('odds "10 6" A --rules ES10')["ev"]


def test_a_shuffler_s_edge_has_no_cut_card_to_add(run):
    assert "cut card" not in run('edge --rules "6D DAS ES10 CUT0"')[1]
    assert "cut card" in run('edge --rules "6D DAS ES10"')[1]

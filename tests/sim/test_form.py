import pytest

from blackjack.odds.cache import ChartCache
from blackjack.odds.work import finish
from blackjack.refusal import Refusal
from blackjack.text import ENGLISH
from blackjack.view.jobs import simulate


def filled(rules, dollars, ramp=""):
    form = finish(simulate.form(ChartCache(), ENGLISH, rules, dollars * 100, ramp))
    return {field["name"]: field["value"] for fields in form.values() for field in fields}


def test_the_form_offers_only_bets_that_the_table_takes():
    typed = filled("MIN25 MAX120", 10)
    assert (typed["bet"], typed["bankroll"]) == ("25", "1000")
    assert [typed[f"bet_{count}"] for count in range(1, 6)] == ["25", "50", "100", "120", "120"]


def test_a_counter_s_bankroll_fits_their_ramp():
    typed = filled("6D", 1, "1:100 2:200 3:300 4:400 5:500")
    assert (typed["betting"], typed["bet_1"], typed["bankroll"]) == ("ramp", "100", "4000")


def test_the_form_has_a_field_for_each_step_of_any_ramp():
    form = finish(simulate.form(ChartCache(), ENGLISH, "6D", 0, "-4:10 0:50", {"system": "ko"}))
    assert [(field["name"], field["label"]) for field in form["ramp"]] == [
        ("bet_-4", "Running count −1 or less ($)"),
        ("bet_0", "Running count 0 or more ($)"),
    ]


def test_the_form_seats_the_player(monkeypatch):
    monkeypatch.setattr(simulate, "_ROUNDS", 2000)
    typed = filled("6D", 10, "-1:10 2:50") | {"others": "1", "spots": "2", "sit_out_below": "0"}
    typed |= {"evening": "5", "strategy": "chart"}
    shown = finish(simulate.run(ChartCache(), ENGLISH, "6D S17 DAS LS", typed, seed=1))
    bets = {count: bet for count, _, bet, _ in shown["counts"]}
    assert [bets[count] for count in ("−1", "0", "+2")] == ["Sit out", "$10", "$50"]
    assert "less than the $20 bet" in shown["evening"]["basis"]


def test_a_refused_field_is_named():
    typed = filled("6D", 10) | {"bet": "1.000"}
    with pytest.raises(Refusal, match=r"Bet \(\$\): \$1,000 is over"):
        finish(simulate.run(ChartCache(), ENGLISH, "6D", typed, seed=1))

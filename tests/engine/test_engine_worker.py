"""The calls that the page makes of its engine, as the JSON that crosses."""

import json

from blackjack.workers.engine import Engine, answer
from tools.testing.games import stacked_game


def ask(engine, name, now="2030-01-01T23:59:00-05:00", **details):
    return json.loads(answer(engine, name, json.dumps(details), now))


def test_the_page_s_clock_dates_the_round_and_the_day():
    engine = Engine("en")
    view = ask(engine, "open", save=stacked_game("10S 9H KD 8C", "deal").save())["view"]
    stand = {"type": "stand", "revision": view["revision"]}
    played = ask(engine, "dispatch", command=stand, filed=0)
    assert json.loads(played["unfiled"]["1"])["time"] == "2030-01-01T23:59:00-05:00"
    assert played["view"]["table"]["today"]["text"] == "+$10"
    tomorrow = ask(engine, "look", now="2030-01-02T00:00:01-05:00")["view"]
    assert (tomorrow["day"], tomorrow["table"]["today"]["text"]) == ("2030-01-02", "$0")


def test_every_refusal_has_one_shape_and_the_player_s_language():
    engine = Engine("es-MX")
    refusals = [ask(engine, "open", save="{"), ask(engine, "continue_import")]
    ask(engine, "open", save=None)
    refusals.append(ask(engine, "dispatch", command={"type": "hit", "revision": 0}, filed=0))
    assert [list(each["refusal"]) for each in refusals] == [["code", "sentence"]] * 3
    assert refusals[0]["refusal"]["sentence"].startswith("La partida guardada está dañada")


def test_text_that_has_no_utf_8_comes_back_as_it_went():
    save = '{"name":"\ud83c"}'
    plan = json.loads(answer(Engine(), "plan_export", json.dumps({"save": save}), "2030-01-01"))
    assert plan["head"].startswith(save[:-1])

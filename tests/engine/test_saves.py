import json
from pathlib import Path
from random import Random

import pytest

from blackjack.game import Game
from blackjack.refusal import Refusal
from blackjack.saves.export import check_size, read_archive, write_archive
from tools.testing.games import noon, send, stacked_game

SPLIT = "10S 9H KD 8C 8S AD 8H 7C 3S"
JUNK = [None, True, -1, 0, 7, 2.5, 10**30, "", "AS", "AS AS", "x" * 999, [], [None], {}, {"a": 1}]


def mid_hand():
    return stacked_game(SPLIT, "deal", "stand", "duel_new", "deal", "insure", "split")


def damaged(save, rng):
    if rng.random() < 0.1:
        return save[: rng.randrange(len(save))]
    data = parent = json.loads(save)
    while True:
        key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        value = parent[key]
        if not (value and isinstance(value, dict | list)) or rng.random() < 0.15:
            break
        parent = value
    harm = rng.randrange(4)
    if harm == 0:
        del parent[key]
    elif harm == 1 and isinstance(value, str) and " " in value:
        words = value.split()
        words[rng.randrange(len(words))] = rng.choice(["AS", "", "1X", "5", "1D", "MIN400"])
        parent[key] = " ".join(words)
    elif harm == 1 and isinstance(value, int):
        parent[key] = value + rng.choice([-1, 1, 100, -(10**6)])
    else:
        parent[key] = rng.choice(JUNK)
    return json.dumps(data)


def play_on(game):
    for _ in range(6):
        buttons = game.view()["buttons"]
        name = next((n for n, b in buttons.items() if b["legal"] and n != "clear"), None)
        answer = send(game, name) if name else send(game, "bet", amount=1)
        assert "view" in answer
    assert Game(game.save()).state == game.state


def test_a_damaged_save_is_refused_or_can_be_played_on():
    rng, refused = Random(4), 0
    saves = [mid_hand().save(), stacked_game(SPLIT, "deal", "stand").save(), stacked_game().save()]
    for _ in range(1000):
        try:
            game = Game(damaged(rng.choice(saves), rng), rng=rng, clock=noon)
        except Refusal as refusal:
            refused += str(refusal).endswith(".")
        else:
            play_on(game)
    assert 700 < refused < 1000


def test_a_game_exported_in_format_1_opens_whole():
    content = (Path(__file__).parents[1] / "data" / "game-v1.json").read_bytes()
    save, history = read_archive("game-v1.json", content)
    game = Game(save)
    state, view = game.state, game.view()
    assert [hand["total"] for hand in view["table"]["hands"]] == ["11", "8"]
    assert (state.table.balance, state.ramp[2], list(history)) == (98_500, 7500, [1])
    assert (view["language"], state.settings.level) == ("es", "counting")
    assert (state.progress.topics, len(state.duel.player.cards)) == (
        {"hard 16 10": (0, 1, 35, 0)},
        2,
    )


def test_a_save_from_a_newer_release_is_told_apart():
    with pytest.raises(Refusal, match="newer release"):
        Game(json.dumps(json.loads(Game().save()) | {"version": 2, "shoe": "another shape"}))


def test_a_save_with_a_card_too_many_is_refused():
    save = json.loads(stacked_game("2S").save())
    save["shoe"]["cards"] = save["shoe"]["cards"].replace("2S", "AS", 1)
    with pytest.raises(Refusal, match="do not make a whole shoe"):
        Game(json.dumps(save))


def exported():
    game = mid_hand()
    history = game.unfiled()
    game.filed(1)
    return game, history, write_archive(game.save(), history.values())


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: f"\n{json.dumps(json.loads(text), indent=4, sort_keys=True)}\n\n".encode(),
    ],
)
def test_an_export_imports_the_same_however_it_was_saved(resave):
    game, history, text = exported()
    assert read_archive("game.json", resave(text)) == (game.save(), history)


def test_rounds_not_yet_filed_reach_the_history_once():
    game = mid_hand()
    for filed in ([], game.unfiled().values()):
        text = write_archive(game.save(), filed)
        assert read_archive("game.json", text.encode()).history == game.unfiled()


@pytest.mark.parametrize(
    ("change", "sentence"),
    [
        (lambda text: "", "mine.json is not an exported blackjack game"),
        (lambda text: '{"name": "x"}', "mine.json is not an exported blackjack game"),
        (lambda text: "[" * 100_000, "mine.json is not an exported blackjack game"),
        (lambda text: text.replace('"version":1', '"version":9'), "newer release"),
        (lambda text: text.replace('"id":1', '"id":2'), "Round 1 of its history is damaged"),
        (lambda text: text.replace('["stand"]', '["fold"]'), "“fold” is not an action"),
    ],
)
def test_a_wrong_file_is_refused_by_name(change, sentence):
    with pytest.raises(Refusal, match=sentence):
        read_archive("mine.json", change(exported()[2]).encode())


def test_an_oversized_file_is_refused_before_it_is_read():
    check_size("big.json", 200_000_000)
    with pytest.raises(Refusal, match=r"big\.json is too large: the limit is 200 MB"):
        check_size("big.json", 200_000_001)

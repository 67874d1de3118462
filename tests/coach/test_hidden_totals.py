"""With the totals hidden, nothing that is shown or said adds the cards up for the player."""

import re

from tests.coach.test_table_talk import coaching, line
from tools.testing.games import send, stacked_game


def test_no_frame_or_sentence_has_a_total():
    cards = "10C 9S 7D 9C 7H KD 8S"  # another player stands on 19, and we bust 16
    game = stacked_game(cards, seats="other 5", totals="hidden")
    shown, said = set(), []
    for name in ("deal", "hit"):
        answer = send(game, name)
        frames = answer["dealing"]["frames"]
        said += [each["sentence"] for each in (*frames, answer["dealing"])]
        for scene in (*(frame["scene"] for frame in frames), answer["view"]["table"]):
            for hand in (scene["dealer"], *scene["hands"]):
                shown |= {hand["total"], hand["brief_total"]}
    assert shown == {"", "Bust", "✕"}
    assert {"You get Seven of hearts.", "You get Eight of spades: Bust."} <= set(said)
    assert re.findall(r"(?<![$\d])\d\d", " ".join(said)) == []


def test_a_blackjack_is_still_called():
    game = stacked_game("AS 9H KD 8C", "deal", totals="hidden")
    assert game.view()["table"]["hands"][0]["total"] == "Blackjack"


def test_the_coach_gives_its_reasons_only_when_the_round_is_over():
    game = stacked_game("10S 6H 3D KC 2C 9D", "deal", totals="hidden", coach="always")
    assert coaching(game)["panel"]["remark"] == {"title": "Stand.", "text": "", "is_mistake": False}
    game.hit()
    assert re.fullmatch(r"Your last move: Stand was better by \$[\d.]+", line(game))
    game.stand()
    assert line(game).startswith("On 13: Stand was better")
    assert coaching(game)["line"]["numbers"]

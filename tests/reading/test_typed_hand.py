import pytest

from blackjack.refusal import Refusal
from blackjack.table.cards import RANKS, write_cards
from blackjack.table.typed_hand import read_hand, read_question
from tools.testing.reference import reference


@pytest.mark.parametrize("row", [row for row in reference("typed") if row["kind"] == "hand"])
def test_the_examples(row):
    for hand, up, is_total in read_question(*row["typed"]), read_question(" ".join(row["typed"])):
        cards = " ".join(RANKS[value - 1] for value in hand.values)
        said = f"hard {hand.total}" if is_total and not hand.is_soft else cards
        assert {"hand": said, "up": RANKS[up.value - 1]} == row["means"]


@pytest.mark.parametrize(
    ("hand", "up", "ways"),
    [
        ("A 7", "9", ["A7v9", "a,7 vs. 9", "S18 v 9", "soft18 v 9", "ace-seven against a nine"]),
        ("A 7", "9", ["I have an ace and a 7, the dealer shows a 9", "a 7 v 9", "A/7 dealer 9"]),
        ("A 7", "9", ["¿Qué hago con 18 blando contra un 9?", "as y siete frente a un nueve"]),
        ("7 9", "A", ["a 7 and a 9 v a", "79 v 1", "7+9 versus the dealer's ace"]),
        ("8 8", "A", ["pair of 8s v A", "eights v ace", "8's v 11", "par de ochos contra as"]),
        ("8S 8D", "KH", ["8s8d v Kh", "8♠️ 8♦️ v K♥️", "8 of spades, 8D v king of hearts"]),
        ("8 8", "AS", ["two 8s v AS", "dos ochos contra as de picas", "88 ace of spades"]),
        ("10 6", "10", ["106 v T", "H16 v 10", "Should I hit a hard 16 against a 10?"]),
        ("6 4", "9", ["10 v 9", "hard 10 9", "10 duro contra 9"]),
        ("AS 6", "5", ["AS 6 v 5", "as de picas y 6 contra 5"]),
    ],
)
def test_questions_as_people_ask_them(hand, up, ways):
    for typed in ways:
        question = read_question(typed)
        assert (write_cards(question.hand.cards), str(question.up)) == (hand, up), typed


@pytest.mark.parametrize(("kind", "least"), [("hard", 4), ("soft", 12)])
def test_the_cards_chosen_for_a_total_make_it(kind, least):
    for total in range(least, 22):
        hand, is_total = read_hand(f"{kind} {total}")
        assert (hand.total, hand.is_soft, is_total) == (total, kind == "soft", True)
        assert (hand.is_pair, hand.is_natural) == (total == least, False)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("A7", "like “A7 v 9”"),
        ("10 6", "like “hard 10”"),
        ("soft 11 v 9", "soft totals from 12"),
        ("hard 22 v 9", "hard totals go from 4"),
        ("soft 10 6 v 9", "contradicts itself"),
        ("pair 8 9 v 9", "contradicts itself"),
        ("A7 v", "one card, not 0"),
        ("A7 v 16", "“16” is not a card"),
        ("joker 7 v 9", "“joker” is not a card"),
        ("2" * 100_000, "limit is 2,000 characters"),
    ],
    ids=lambda value: value[:14],
)
def test_what_is_unclear_is_refused(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_question(typed)

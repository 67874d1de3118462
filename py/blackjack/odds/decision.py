"""What each move is worth, for one hand and the cards that are still unseen.

Card values run from 1, the ace, to 10. `unseen` has any hole card among its counts.
"""

from collections import OrderedDict
from collections.abc import Collection

from blackjack.odds.deep import DeepShoe
from blackjack.odds.player import BestPlayer
from blackjack.odds.shoe import DEALER_TOTALS, VALUES, SolverShoe
from blackjack.odds.short import ShortShoe, may_run_out
from blackjack.odds.split import best_split_net, most_hands
from blackjack.odds.work import Work, finish
from blackjack.table.cards import ACE, TEN, Counts, full_counts
from blackjack.table.decision import Action
from blackjack.table.round import Result
from blackjack.table.rules import Rules
from blackjack.table.settle import PAYOFFS, average_insurance_net

BUST, NATURAL = 22, 23  # where the dealer ends, besides 17 to 21

_MOST_ANSWERS = 4096
_ANSWERED: OrderedDict[object, tuple[float, ...]] = OrderedDict()  # the last used last


def action_values(
    rules: Rules,
    hand: tuple[int, ...],
    up: int,
    unseen: Counts,
    actions: Collection[Action],
    *,
    hands_left: int | None = None,
) -> dict[Action, float]:
    """The average net result of each of `actions`, per first bet.

    After a peek, that is given no dealer natural. With no hole card it is over all that can happen.

    `hands_left` is how many more hands the table and the player's money allow. It bears only on a
    split, and defaults to all that the rules allow to a hand that has not been split.
    """
    return finish(valuing(rules, hand, up, unseen, actions, hands_left))


def valuing(
    rules: Rules,
    hand: tuple[int, ...],
    up: int,
    unseen: Counts,
    actions: Collection[Action],
    hands_left: int | None = None,
) -> Work[dict[Action, float]]:
    """`action_values`, a slice at a time."""
    moves = tuple(actions)
    hands = hands_of_split(rules, hand[0], hands_left) if Action.SPLIT in moves else 0
    question = rules.for_odds(), tuple(sorted(hand)), up, unseen, moves, hands
    values = _ANSWERED.pop(question, None) or (yield from _values(*question))
    _ANSWERED[question] = values
    if len(_ANSWERED) > _MOST_ANSWERS:
        _ANSWERED.popitem(last=False)
    return dict(zip(moves, values, strict=True))


def hands_of_split(rules: Rules, pair: int, hands_left: int | None) -> int:
    hands = most_hands(rules, pair)
    return hands if hands_left is None else max(2, min(hands, hands_left + 1))


def full_shoe_without(rules: Rules, values: tuple[int, ...]) -> Counts:
    """A round that needed a spare deck may show more of a value than the shoe has."""
    counts = zip(VALUES, full_counts(rules.decks), strict=True)
    return tuple(max(0, full - values.count(value)) for value, full in counts)


def discards_beside(rules: Rules, shown: tuple[int, ...], unseen: Counts) -> Counts:
    counts = zip(full_shoe_without(rules, shown), unseen, strict=True)
    return tuple(max(0, off_the_felt - left) for off_the_felt, left in counts)


def insurance_value(unseen: Counts) -> float:
    """Per first bet. Declining is worth 0."""
    return average_insurance_net(unseen[TEN - 1], sum(unseen))


def dealer_ends(rules: Rules, up: int, unseen: Counts) -> dict[int, float]:
    """The chance of 17 to 21 and of `BUST`, if the player takes no card.

    After a peek, that is given no natural. With no hole card, an ace or a ten also has `NATURAL`.
    """
    shoe = _shoe(rules, (), up, unseen, player_pips=0)
    if not (playing := shoe.still_playing(0)):
        return {end: float(end == 21) for end in (*DEALER_TOTALS, BUST)}
    chances = [chance / playing for chance in shoe.dealer_ends(0)]
    ends = dict(zip(DEALER_TOTALS, chances, strict=True))
    if not rules.has_hole_card and up in (ACE, TEN):
        ends[NATURAL] = 1 - shoe.no_natural(0)
    return ends | {BUST: max(0.0, 1 - sum(ends.values()))}


def _values(
    rules: Rules,
    hand: tuple[int, ...],
    up: int,
    unseen: Counts,
    actions: tuple[Action, ...],
    hands: int,
) -> Work[tuple[float, ...]]:
    # One split hand is valued at a time, with up to four more of the pair's cards gone.
    player_pips = 21 + 3 * hand[0] if hands else 21 - sum(hand)
    shoe = _shoe(rules, hand, up, unseen, player_pips)
    if not shoe.still_playing(0):
        return (PAYOFFS[Result.LOSE],) * len(actions)
    best, values = BestPlayer(shoe), []
    for action in actions:
        if action is Action.SPLIT:
            # Trying out every hit may empty a shoe that the chosen strategy does not.
            is_deep = isinstance(shoe, DeepShoe)
            replay = shoe if is_deep else _shoe(rules, hand, up, unseen, player_pips)
            net = yield from best_split_net(rules, best, 0, hand[0], hands, replay)
        else:
            if action is Action.HIT:
                yield from best.looking_ahead(0, sum(hand), ACE in hand)
            net = best.net(action, 0, sum(hand), ACE in hand)
        values.append(shoe.value(net, 0))
        yield
    return tuple(values)


def _shoe(
    rules: Rules, hand: tuple[int, ...], up: int, unseen: Counts, player_pips: int
) -> SolverShoe:
    if not may_run_out(unseen, player_pips):
        return DeepShoe(rules, up, unseen)
    return ShortShoe(rules, up, unseen, discards_beside(rules, (*hand, up), unseen))

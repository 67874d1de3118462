"""The loop for a table with several seats: other players, two spots, or rounds that are sat out.

Like `loop.py`, it runs as it is or compiled, and shuffles as it deals. A seat's first cards are
dealt long before it plays, so here each hand has its own state, and a round is played in one piece.
Results are in tenths of one spot's bet, and cards are values less 1.
"""

from collections.abc import MutableSequence, Sequence
from typing import NamedTuple

from blackjack.sim.loop import BET, PUSH

MOST_CARDS = 700  # more than any round takes
BUST = 22  # stands for every total over 21
STAND, HIT, DOUBLE, SPLIT, SURRENDER, INSURE = range(6)
# What `hands` tells of a hand. `HALF` is the hand that splitting it leaves. `OFFER` is a place
# in `choices`. So is each number from `CHOICES` on: for each up card, one for each way below.
TOTAL, IS_NATURAL, DEALER_DRAWS, HALF, PRICE, OFFER, CHOICES = range(10, 17)
_FREE, _NO_ROOM, _NO_MONEY, _OTHERS, _WAYS = 0, 1, 2, 3, 5
HAND_SIZE = CHOICES + 10 * _WAYS
# What `LoopTable.now` holds. `START` is `LEFT` at the deal, and `USED` counts the random numbers.
BALANCE, LEFT, START, RUNNING, BEHIND, USED, _HOLE_TAG, _HOLE_CARDS = range(8)
_SPARE, _TO_BEAT, _KEPT, _NET, _NET_TO_NATURAL, NOW_SIZE = range(8, 14)
_ACE, _TEN, _DECK, _DOLLAR = 0, 9, 52, 100


class Payoffs(NamedTuple):
    """And the other rules that the loop needs."""

    natural: int
    loss: int  # for a stake of one
    surrender: int
    surrender_to_natural: int
    surrender_returns: int  # to the balance, before the round ends
    insurance_won: int
    insurance_lost: int
    natural_takes_every_stake: int
    has_hole_card: int
    max_hands: int


class LoopTable(NamedTuple):
    hands: Sequence[int]
    choices: Sequence[int]
    showdowns: Sequence[int]
    payoffs: Payoffs
    others: int
    spots: int
    sit_out_below: int
    behind_cut: int
    first_running: int
    least_bet: int
    tags: Sequence[int]  # these four are as in `loop.play`
    divisors: Sequence[int]
    rows: Sequence[int]
    tenths: Sequence[int]
    shoe: MutableSequence[int]
    dealt: MutableSequence[int]  # each seat's first two cards, as a hand
    kept: MutableSequence[int]  # the total and the stake of each of the player's hands
    now: MutableSequence[int]
    tally: MutableSequence[int]


def play(noise: Sequence[int], rounds: int, table: LoopTable) -> int:
    """Plays while the random numbers last. Gives the rounds still to play, none once broke."""
    now = table.now
    while rounds and now[USED] + MOST_CARDS <= len(noise):
        if now[LEFT] <= now[BEHIND]:
            now[LEFT] = len(table.shoe)
            draw(noise, table)
            now[RUNNING], now[BEHIND] = table.first_running, table.behind_cut
        now[START] = now[LEFT]
        count = now[RUNNING] * _DECK // table.divisors[now[LEFT] + 1]
        spots = table.spots if count >= table.sit_out_below else 0
        tenth = min(table.tenths[count], now[BALANCE] // (table.spots * _DOLLAR) * BET)
        net = play_round(noise, table, spots, tenth)
        table.tally[table.rows[count] + PUSH + net] += 1
        now[BALANCE] += net * tenth
        rounds = rounds - 1 if now[BALANCE] >= table.spots * table.least_bet else 0
    return rounds


def play_round(noise: Sequence[int], table: LoopTable, spots: int, tenth: int) -> int:
    hands, dealt, now, payoffs = table.hands, table.dealt, table.now, table.payoffs
    seats = table.others + spots
    now[_SPARE] = now[BALANCE] - spots * BET * tenth
    now[_TO_BEAT] = now[_KEPT] = now[_NET] = now[_NET_TO_NATURAL] = 0
    for seat in range(seats):
        dealt[seat] = hands[draw(noise, table)]
    up = draw(noise, table)
    for seat in range(seats):
        dealt[seat] = hands[dealt[seat] + draw(noise, table)]
    dealer = hands[up]
    if payoffs.has_hole_card:
        hole = draw(noise, table)
        dealer = hands[dealer + hole]
        now[_HOLE_TAG], now[_HOLE_CARDS] = table.tags[hole], 1
    if up == _ACE:
        for seat in range(table.others, seats):
            offer_insurance(table, dealt[seat], tenth)

    for seat in range(seats):
        is_own = seat >= table.others
        if hands[dealt[seat] + IS_NATURAL]:
            now[_NET] += is_own * payoffs.natural
        elif hands[dealer + IS_NATURAL]:
            now[_NET_TO_NATURAL] += is_own * BET * payoffs.loss
        else:
            play_seat(noise, table, dealt[seat], up, is_own, tenth)

    now[_HOLE_TAG] = now[_HOLE_CARDS] = 0
    if not payoffs.has_hole_card and (now[_TO_BEAT] or up in (_ACE, _TEN)):
        dealer = hands[dealer + draw(noise, table)]
    if hands[dealer + IS_NATURAL]:
        return now[_NET_TO_NATURAL]
    while now[_TO_BEAT] and hands[dealer + DEALER_DRAWS]:
        dealer = hands[dealer + draw(noise, table)]
    net, against = now[_NET], hands[dealer + TOTAL] * (BUST + 1)
    for at in range(0, now[_KEPT], 2):
        net += table.showdowns[against + table.kept[at]] * table.kept[at + 1]
    return net


def offer_insurance(table: LoopTable, hand: int, tenth: int) -> None:
    now, price = table.now, table.hands[hand + PRICE] * tenth
    if now[_SPARE] >= price and choose(table, table.hands[hand + OFFER]) == INSURE:
        now[_SPARE] -= price
        now[_NET] += table.payoffs.insurance_lost
        now[_NET_TO_NATURAL] += table.payoffs.insurance_won


def play_seat(
    noise: Sequence[int], table: LoopTable, hand: int, up: int, is_own: bool, tenth: int
) -> None:
    hands, now, payoffs = table.hands, table.now, table.payoffs
    price = is_own * BET * tenth
    made, ended, staked, half = 1, 0, 0, 0
    while ended < made:
        stake = BET
        while hands[hand + TOTAL] < 21 and stake == BET:
            way = _NO_ROOM if made == payoffs.max_hands else _FREE
            if not is_own:
                way += _OTHERS
            elif now[_SPARE] < price:
                way = _NO_MONEY
            move = choose(table, hands[hand + CHOICES + up * _WAYS + way])
            if move == STAND:
                break
            if move == SURRENDER:
                now[_NET] += is_own * payoffs.surrender
                now[_NET_TO_NATURAL] += is_own * payoffs.surrender_to_natural
                now[_SPARE] += is_own * payoffs.surrender_returns * tenth
                return
            if move == SPLIT:
                hand = half = hands[hand + HALF]
                made += 1
                now[_SPARE] -= price
            elif move == DOUBLE:
                stake += BET
                now[_SPARE] -= price
            hand = hands[hand + draw(noise, table)]
        now[_TO_BEAT] += hands[hand + TOTAL] < BUST
        if is_own:
            table.kept[now[_KEPT]], table.kept[now[_KEPT] + 1] = hands[hand + TOTAL], stake
            now[_KEPT] += 2
        staked += stake
        ended += 1
        if ended < made:
            hand = hands[half + draw(noise, table)]
    lost = staked if payoffs.natural_takes_every_stake else BET
    now[_NET_TO_NATURAL] += is_own * lost * payoffs.loss


def choose(table: LoopTable, at: int) -> int:
    """By the count of this moment, when the burn card and any hole card are unseen."""
    now = table.now
    running = (now[RUNNING] - now[_HOLE_TAG]) * _DECK
    divisor = table.divisors[now[LEFT] + 1 + now[_HOLE_CARDS]]
    while running < table.choices[at] * divisor:
        at += 2
    return table.choices[at + 1]


def draw(noise: Sequence[int], table: LoopTable) -> int:
    now, shoe = table.now, table.shoe
    if not now[LEFT]:
        refill(table)
    left, at = now[LEFT] - 1, noise[now[USED]] % now[LEFT]
    card = shoe[at]
    shoe[at], shoe[left] = shoe[left], card
    now[LEFT] = left
    now[USED] += 1
    now[RUNNING] += table.tags[card]
    return card


def refill(table: LoopTable) -> None:
    """The discards finish the round: they change places with the cards on the table."""
    now, shoe, size = table.now, table.shoe, len(table.shoe)
    now[RUNNING] = table.first_running
    for _ in range(now[START]):
        card = shoe[0]
        now[RUNNING] += table.tags[card]
        for at in range(size - 2):
            shoe[at] = shoe[at + 1]
        shoe[size - 2] = card
    # With no discards, every card is on the felt, and spare decks are opened.
    now[LEFT] = size - 1 - now[START] or size
    now[START], now[BEHIND] = size - 1, size


STEPS = (play_round, offer_insurance, play_seat, choose, draw, refill)  # to compile with `play`

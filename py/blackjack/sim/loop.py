"""The tight loop for a lone player. Python runs it as it is, and Numba compiles the same function.

A round is a machine that eats cards: `steps[state + card]` is the next state, so most rounds need
no decision at all. A negative state is either the round's result or a fork, for the little that
the cards alone do not settle: the count, the money, and the hands of a split.

The shoe is shuffled as it is dealt (Fisher-Yates). `shoe[:left]` is still to come; after it lie
the cards dealt, the latest first. Results are in tenths of the bet, and cards are values less 1.
"""

from collections.abc import MutableSequence, Sequence

BET = 10
PUSH = -100  # the state that ends a round is this plus its result
FORK = 2 * PUSH  # fork n is the state FORK - n
SHUFFLED, DEAL = 0, 10  # the states that wait for the burn card, and for a round's first card
IF_COUNT, IF_MONEY, IF_ROOM, SPLIT, KEEP, SHOWDOWN, INSURE, BURN = range(8)
IF_COUNT_WITHOUT_HOLE, REFUND = range(8, 10)  # at a table with no hole card
ALL_BUST = 10  # after the last hand of a split, this is looked up in place of the hole card
_DECK, _DOLLAR, _HOLE = 52, 100, 4

Carried = tuple[int, int, int, int, int, int, int, int, int, int, int, int, int, int]


def sit_down(cards: int, balance: int) -> Carried:
    return balance, SHUFFLED, cards, cards, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0


def play(
    noise: Sequence[int],
    rounds: int,
    carried: Carried,
    setting: tuple[int, int, int, int, int],
    steps: Sequence[int],
    forks: Sequence[Sequence[int]],
    tags: Sequence[int],
    divisors: Sequence[int],
    rows: Sequence[int],
    tenths: Sequence[int],
    shoe: MutableSequence[int],
    kept: MutableSequence[int],
    tally: MutableSequence[int],
) -> tuple[int, Carried]:
    """Deals a card for each random number. Gives the rounds still to play, none once broke.

    The count is `running * 52 // divisors[cards unseen]`, which serves for any system.
    `rows` and `tenths` are by count: where `tally` counts a result, and a tenth of the bet.
    `carried` lets the next call go on from any card. In it, `start` is `left` at the deal, `aside`
    the result of insurance and split hands, `staked` what is on the felt beyond the first bet, and
    `again` the state that gives a split hand its second card.
    """
    (balance, state, left, start, running, behind, row, tenth,
     aside, staked, splits, ended, standing, again) = carried  # fmt: skip
    behind_cut, least_bet, most_bet, first_running, first_count = setting
    size = len(shoe)
    for luck in noise:
        if not left:
            # The discards finish the round: they change places with the cards on the table.
            left = size - 1 - start
            running = first_running
            for _ in range(start):
                card = shoe[0]
                running += tags[card]
                for at in range(size - 2):
                    shoe[at] = shoe[at + 1]
                shoe[size - 2] = card
            start, behind = size - 1, size
        at = luck % left
        left -= 1
        card = shoe[at]
        shoe[at] = shoe[left]
        shoe[left] = card
        running += tags[card]
        state = steps[state + card]
        if state >= 0:
            continue

        while state <= FORK:
            kind, value, state, other = forks[FORK - state]
            if kind == IF_MONEY:
                if balance < (BET + staked + value) * tenth:
                    state = other
            elif kind == IF_COUNT:
                # The hole card and the burn card are unseen.
                if (running - tags[shoe[start - _HOLE]]) * _DECK < value * divisors[left + 2]:
                    state = other
            elif kind == KEEP:
                # A split hand has ended, with this total (if bust, its loss) and `other` staked.
                staked += other - BET
                if value > 0:
                    kept[standing] = value
                    kept[standing + 1] = other
                    standing += 2
                else:
                    aside += value
                ended += 1
                if ended <= splits:
                    state = again
                else:
                    state = steps[state + (shoe[start - _HOLE] if standing else ALL_BUST)]
            elif kind == SPLIT:
                splits += 1
                staked += BET
                again = state
            elif kind == IF_ROOM:
                if splits + 1 >= value:
                    state = other
            elif kind == SHOWDOWN:
                for at in range(0, standing, 2):
                    aside += steps[value + kept[at]] * kept[at + 1]
            elif kind == INSURE:
                aside += value
                staked += other
            elif kind == BURN:
                running, behind, start = first_running, behind_cut, left
                row, tenth = rows[first_count], min(tenths[first_count], balance // _DOLLAR * BET)
            elif kind == IF_COUNT_WITHOUT_HOLE:
                if running * _DECK < value * divisors[left + 1]:
                    state = other
            else:
                # A natural takes the first bet only: of what is aside, only insurance stays.
                aside = value
        if state >= 0:
            continue

        state += aside
        tally[row + state] += 1
        balance += (state - PUSH) * tenth
        aside = staked = splits = ended = standing = 0
        if left > behind:
            state, start = DEAL, left
            count = running * _DECK // divisors[left + 1]
            row, tenth = rows[count], tenths[count]
        else:
            state, left = SHUFFLED, size
        rounds -= 1
        if balance < most_bet:
            tenth = min(tenth, balance // _DOLLAR * BET)
            if balance < least_bet:
                rounds = 0
        if not rounds:
            break
    return rounds, (balance, state, left, start, running, behind, row, tenth,
                    aside, staked, splits, ended, standing, again)  # fmt: skip

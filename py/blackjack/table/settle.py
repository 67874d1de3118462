"""Who won, and how much. The engine, the solver and the simulator all take their payoffs here."""

from blackjack.table.frozen import changed
from blackjack.table.hand import Hand
from blackjack.table.round import INSURANCE_SHARE, PlayerHand, Result, Seat
from blackjack.table.rules import HoleCard, Rules

# What each result pays, such as 1 to 1. What a natural pays is one of the table's rules.
_PAYS = {
    Result.WIN: (1, 1),
    Result.PUSH: (0, 1),
    Result.SURRENDER: (-1, 2),
    Result.LOSE: (-1, 1),
    Result.BUST: (-1, 1),
}
_INSURANCE_PAYS = 2

# The same for a stake of one, as the solver needs it.
PAYOFFS = {result: paid / staked for result, (paid, staked) in _PAYS.items()}


def settled(seat: Seat, index: int, dealer: Hand, rules: Rules) -> PlayerHand:
    """One of a seat's hands with its result and its net, once the dealer has played."""
    hand = seat.hands[index]
    if hand.is_surrendered:
        result = surrender_result(rules, dealer.is_natural)
    else:
        result = Result.BUST if hand.is_bust else result_against(hand, dealer)
    stake = hand.stake
    if dealer.is_natural and not natural_takes_every_stake(rules):
        result, stake = (result, seat.bet) if index == 0 else (Result.PUSH, 0)
    return changed(hand, result=result, net=net_of(result, stake, rules))


def result_against(hand: PlayerHand, dealer: Hand) -> Result:
    """For a hand that has neither bust nor surrendered."""
    if hand.is_natural:
        return Result.PUSH if dealer.is_natural else Result.BLACKJACK
    if dealer.is_natural:
        return Result.LOSE
    return showdown(hand.total, dealer.total)


def showdown(total: int, dealer_total: int) -> Result:
    if dealer_total > 21 or total > dealer_total:
        return Result.WIN
    return Result.PUSH if total == dealer_total else Result.LOSE


def natural_takes_every_stake(rules: Rules) -> bool:
    """Or else a dealer's natural takes a seat's first bet only, whatever was doubled or split."""
    return rules.hole_card is HoleCard.ENHC


def surrender_result(rules: Rules, dealer_has_natural: bool) -> Result:
    """Only an early surrender saves half the bet from a natural."""
    is_too_late = dealer_has_natural and not rules.surrender.is_early
    return Result.LOSE if is_too_late else Result.SURRENDER


def net_of(result: Result, stake: int, rules: Rules) -> int:
    """In cents. Exact, since bets are whole dollars."""
    paid, staked = rules.natural_pays if result is Result.BLACKJACK else _PAYS[result]
    return stake * paid // staked


def natural_win(rules: Rules) -> float:
    """What a natural wins for a stake of one."""
    paid, staked = rules.natural_pays
    return paid / staked


def insurance_net(price: int, dealer: Hand) -> int:
    return _INSURANCE_PAYS * price if dealer.is_natural else -price


def average_insurance_net(tens: float, cards: float) -> float:
    """For a first bet of one, when the hole card is one of `cards`, of which `tens` are tens."""
    return INSURANCE_SHARE * ((_INSURANCE_PAYS + 1) * tens / cards - 1)

"""What one way of playing earns in an endless shoe, for many shoes: its moves are asked once."""

from blackjack.odds.endless import USUAL_SHARES, EndlessFollower, EndlessShoe, Shares, deals
from blackjack.odds.player import ByTotal
from blackjack.odds.shoe import VALUES, makes_natural
from blackjack.odds.split import first_moves, most_hands, moves_after_split, split_net
from blackjack.odds.work import finish
from blackjack.table.cards import ACE, TEN
from blackjack.table.decision import Action
from blackjack.table.play import Strategy
from blackjack.table.rules import Rules
from blackjack.table.settle import average_insurance_net, natural_win


class FixedPlay:
    def __init__(self, rules: Rules, strategy: Strategy) -> None:
        self._insures = strategy((TEN, TEN), ACE, (Action.INSURE, Action.DECLINE)) is Action.INSURE
        self._columns = {up: _Column(rules, up, strategy) for up in VALUES}

    def player_ev(self, shares: Shares) -> float:
        insurance = average_insurance_net(shares[TEN - 1], 1) if self._insures else 0.0
        played = sum(shares[up - 1] * column.net(shares) for up, column in self._columns.items())
        return played + shares[ACE - 1] * insurance


class _Column:
    def __init__(self, rules: Rules, up: int, strategy: Strategy) -> None:
        self._rules, self._up = rules, up
        self._hits = ByTotal.of(lambda hand, moves: strategy(hand, up, moves))
        self._moves = {
            hand: strategy(hand, up, first_moves(rules, hand, up))
            for hand, _ in deals(USUAL_SHARES)
            if not makes_natural(*hand)
        }
        self._after_split = {
            pair: {
                card: strategy((pair, card), up, moves_after_split(rules, pair, card))
                for card in VALUES
            }
            for (pair, _), move in self._moves.items()
            if move is Action.SPLIT
        }

    def net(self, shares: Shares) -> float:
        rules, shoe = self._rules, EndlessShoe(self._rules, self._up, shares)
        player, average = EndlessFollower(shoe, self._hits), 0.0
        natural, without_a_move = shoe.no_natural(0) * natural_win(rules), shoe.round_net(0.0, 0)
        for hand, chance in deals(shares):
            move, pair = self._moves.get(hand), hand[0]
            if move is Action.SPLIT:
                moves, hands = self._after_split[pair], most_hands(rules, pair)
                net = without_a_move + finish(split_net(lambda _: player, 0, pair, moves, hands))
            elif move:
                net = without_a_move + player.net(move, 0, sum(hand), ACE in hand)
            else:
                net = natural
            average += chance * net
        return average

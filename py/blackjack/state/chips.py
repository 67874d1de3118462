"""The chips there are, and which of them a table's tray holds."""

from blackjack.table.rules import DOLLAR, Rules

CHIPS = tuple(worth * DOLLAR for worth in (1, 5, 25, 100, 500, 1000, 5000, 25_000, 100_000))
_IN_A_TRAY = 5


def chips_for(rules: Rules) -> tuple[int, ...]:
    """A chip that makes the least bet and the steps above it, then the others from that bet up."""
    parts = (chip for chip in CHIPS if chip < rules.min_bet and rules.min_bet % chip == 0)
    smallest = max(parts, default=DOLLAR)
    nearest = max(chip for chip in CHIPS if chip <= rules.min_bet)
    larger = (chip for chip in CHIPS if chip != smallest and nearest <= chip <= rules.max_bet)
    return (smallest, *larger)[:_IN_A_TRAY]

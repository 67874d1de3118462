"""Where things lie on the felt. Both faces only fit cards into these areas."""

from math import ceil

from blackjack.view.shapes import Area, Places, PlacesByShape

_EDGE = 0.024
_WIDTH = 0.94  # inside the rail
_WIDEST_HAND = 0.62  # on a wide felt, so that a few hands stay together


def places_for(hands: int) -> PlacesByShape:
    hands = max(1, hands)
    return {
        "wide": _in_rows(hands, hands, min(_WIDTH, _WIDEST_HAND + 0.1 * (hands - 1)), dealer=0.7),
        "tall": _in_rows(hands, min(hands, 2), _WIDTH, dealer=0.72),
    }


def _in_rows(hands: int, across: int, width: float, dealer: float) -> Places:
    """The dealer's row and each row of hands are equally high. `dealer` is that row's width."""
    rows = ceil(hands / across)
    middle = 0.19 if rows == 1 else 0.1
    height = (1 - 2 * _EDGE - middle) / (rows + 1)
    areas = []
    for row in range(rows):
        count, each = min(across, hands - row * across), width / across
        top = _EDGE + middle + (row + 1) * height
        areas += [_area(0.5 + (at - count / 2) * each, top, each, height) for at in range(count)]
    return {
        "dealer": _area((1 - dealer) / 2, _EDGE, dealer, height),
        "middle": _area((1 - _WIDTH) / 2, _EDGE + height, _WIDTH, middle),
        "hands": areas,
    }


def _area(left: float, top: float, width: float, height: float) -> Area:
    left, top, width, height = (round(share, 3) for share in (left, top, width, height))
    return {"left": left, "top": top, "width": width, "height": height}

"""Where things lie on the felt. Both faces only fit cards into these areas.

A wide felt seats a table in a half circle. A tall one has no room for that, so the other players
sit in rows above the player's own hands.
"""

from functools import lru_cache
from itertools import product
from math import ceil, sqrt
from typing import NamedTuple

from blackjack.view.shapes import Area, Places, PlacesByShape


class SeatSize(NamedTuple):
    is_other: bool
    hands: int


Sizes = tuple[SeatSize, ...]  # in dealing order
ALONE = (SeatSize(False, 1),)

_EDGE = 0.024
_WIDTH = 0.94  # inside the rail
_WIDEST_HAND = 0.62  # on a wide felt, so that a few hands stay together

_TALL_MIDDLE = 0.085
# Heights of rows on a tall felt, beside a row of other players.
_DEALER_ROW, _OWN_ROW = 1.15, 1.6
_OWN_SCALE = 1.3  # how much larger the player's cards should be
# A hand of three cards with its total just fills an area whose shares of a phone's felt are so.
_WIDTH_TO_HEIGHT = 1.5

_OWN_SEAT = 1.5  # its width in the half circle, beside another player's
_SPLIT_SEAT = 1.8  # and a seat's with two columns of hands
_WIDEST_SEAT = 0.2
_OWN_HEIGHT, _OTHER_HEIGHT = 0.42, 0.34
_RADIUS, _RISE = 0.43, 0.55


def places_for(seats: Sizes) -> PlacesByShape:
    known = _lay_out(seats)
    return {"wide": _copy(known["wide"]), "tall": _copy(known["tall"])}


def _copy(places: Places) -> Places:
    return {
        "dealer": places["dealer"].copy(),
        "middle": places["middle"].copy(),
        "hands": [area.copy() for area in places["hands"]],
    }


@lru_cache(maxsize=64)
def _lay_out(seats: Sizes) -> PlacesByShape:
    if len(seats) > 1:
        return {"wide": _half_circle(seats), "tall": _others_above(seats)}
    hands = seats[0].hands
    return {
        "wide": _alone(hands, hands, min(_WIDTH, _WIDEST_HAND + 0.1 * (hands - 1)), dealer=0.7),
        "tall": _alone(hands, min(hands, 2), _WIDTH, dealer=0.72),
    }


def _alone(hands: int, across: int, width: float, dealer: float) -> Places:
    """The dealer's row and each row of hands are equally high. `dealer` is that row's width."""
    rows = ceil(hands / across)
    middle = 0.19 if rows == 1 else 0.1
    height = (1 - 2 * _EDGE - middle) / (rows + 1)
    return {
        "dealer": _centred(_EDGE, dealer, height),
        "middle": _centred(_EDGE + height, _WIDTH, middle),
        "hands": _grid(hands, across, 0.5, _EDGE + height + middle, width / across, height),
    }


def _others_above(seats: Sizes) -> Places:
    is_other = [seat.is_other for seat in seats for _ in range(seat.hands)]
    others, own = sum(is_other), is_other.count(False)

    def row_height(other_rows: int, own_rows: int) -> float:
        return (1 - 2 * _EDGE - _TALL_MIDDLE) / (_DEALER_ROW + other_rows + _OWN_ROW * own_rows)

    def card_size(rows: tuple[int, int]) -> float:
        """Of the smallest cards, with so many rows of others' hands and of the player's."""
        height = row_height(*rows)
        sizes = [_fit(own, rows[1], _OWN_ROW * height) / _OWN_SCALE]
        return min(sizes + ([_fit(others, rows[0], height)] if others else []))

    other_rows, own_rows = max(product((1, 2, 3, 4) if others else (0,), (1, 2, 3)), key=card_size)
    height = row_height(other_rows, own_rows)
    below_dealer = _EDGE + _DEALER_ROW * height
    top = below_dealer + _TALL_MIDDLE
    across = ceil(own / own_rows)
    own_width = _WIDTH / across
    lower = _grid(own, across, 0.5, top + other_rows * height, own_width, _OWN_ROW * height)
    upper = []
    if others:
        across = ceil(others / other_rows)
        upper = _grid(others, across, 0.5, top, min(_WIDTH / across, own_width), height)
    return {
        "dealer": _centred(_EDGE, 0.72, _DEALER_ROW * height),
        "middle": _centred(below_dealer, _WIDTH, _TALL_MIDDLE),
        "hands": [(upper if other else lower).pop(0) for other in is_other],
    }


def _fit(hands: int, rows: int, height: float) -> float:
    return min(height, _WIDTH / ceil(hands / rows) / _WIDTH_TO_HEIGHT)


def _half_circle(seats: Sizes) -> Places:
    """Each seat has a column of the felt to itself. The dealer's left is the player's right."""
    dealer, middle = _centred(_EDGE, 0.4, 0.3), _centred(_EDGE + 0.3, 0.4, 0.17)
    shares = [
        (1 if seat.is_other else _OWN_SEAT) * (1 if seat.hands == 1 else _SPLIT_SEAT)
        for seat in seats
    ]
    unit = min(_WIDEST_SEAT, _WIDTH / sum(shares))
    right, areas = 0.5 + unit * sum(shares) / 2, []
    for seat, share in zip(seats, shares, strict=True):
        width, height = unit * share, _OTHER_HEIGHT if seat.is_other else _OWN_HEIGHT
        centre = right - width / 2
        aside = abs(centre - 0.5)
        top = 1 - _EDGE - _OWN_HEIGHT - _RISE * (1 - sqrt(max(0, 1 - (aside / _RADIUS) ** 2)))
        if aside - width / 2 < middle["width"] / 2:
            top = max(top, middle["top"] + middle["height"])
        top = max(top, dealer["top"] + dealer["height"] / 2)  # the corners hold the shoe
        across, rows = min(seat.hands, 2), ceil(seat.hands / 2)
        height = min(height, (1 - _EDGE - top) / rows)
        areas += _grid(seat.hands, across, centre, top, width / across, height, step=-1)
        right -= width
    return {"dealer": dealer, "middle": middle, "hands": areas}


def _grid(
    count: int, across: int, centre: float, top: float, width: float, height: float, step: int = 1
) -> list[Area]:
    """Centred rows of equal areas. With a `step` of -1, each runs from right to left."""
    areas = []
    for row in range(ceil(count / across)):
        in_row = min(across, count - row * across)
        lefts = [centre + (at - in_row / 2) * width for at in range(in_row)]
        areas += [_area(left, top + row * height, width, height) for left in lefts[::step]]
    return areas


def _centred(top: float, width: float, height: float) -> Area:
    return _area((1 - width) / 2, top, width, height)


def _area(left: float, top: float, width: float, height: float) -> Area:
    left, top, width, height = (round(share, 3) for share in (left, top, width, height))
    return {"left": left, "top": top, "width": width, "height": height}

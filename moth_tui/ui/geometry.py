"""Where each pane goes, for a terminal's size."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size

SMALLEST = Size(60, 20)


class Scale(NamedTuple):
    needs: Size
    most: Size
    """A larger terminal gets a margin."""
    card: Size
    pile_card: Size
    pile_width: int
    seats_height: int


_SCALES = (
    Scale(Size(100, 30), Size(128, 34), Size(13, 8), Size(15, 9), 56, 5),
    Scale(Size(80, 24), Size(110, 27), Size(9, 6), Size(13, 7), 41, 5),
    Scale(SMALLEST, Size(100, 23), Size(9, 5), Size(11, 5), 31, 4),
)


class Geometry(NamedTuple):
    scale: Scale
    header: Region
    sheet: Region
    banner: Region
    seats: Region
    pile: Region
    log: Region
    status: Region
    hand: Region
    footer: Region


@lru_cache(maxsize=64)
def geometry(size: Size) -> Geometry | None:
    """None when the game does not fit."""
    fitting = (s for s in _SCALES if s.needs.width <= size.width and s.needs.height <= size.height)
    if (scale := next(fitting, None)) is None:
        return None
    width, height = min(size.width, scale.most.width), min(size.height, scale.most.height)
    stage = Region((size.width - width) // 2, (size.height - height) // 2, width, height)
    header, rest = stage.split_horizontal(1)
    sheet, footer = rest.split_horizontal(-1)
    banner, rest = sheet.split_horizontal(1)
    seats, rest = rest.split_horizontal(scale.seats_height)
    rest, hand = rest.split_horizontal(-(scale.card.height + 2))
    middle, status = rest.split_horizontal(-1)
    pile, log = middle.split_vertical(scale.pile_width)
    return Geometry(scale, header, sheet, banner, seats, pile, log, status, hand, footer)

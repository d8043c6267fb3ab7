"""Where each pane of the table goes."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size


class Scale(NamedTuple):
    needs: Size
    card: Size
    pile_card: Size
    pile_width: int
    seats_height: int


_SCALES = (
    Scale(Size(100, 28), Size(13, 8), Size(15, 9), 56, 5),
    Scale(Size(80, 22), Size(9, 6), Size(13, 7), 41, 5),
    Scale(Size(0, 0), Size(9, 5), Size(11, 5), 31, 4),
)


class TableLayout(NamedTuple):
    scale: Scale
    banner: Region
    seats: Region
    pile: Region
    log: Region
    status: Region
    hand: Region


@lru_cache(maxsize=64)
def table_layout(sheet: Region) -> TableLayout:
    scale = next(
        s for s in _SCALES if s.needs.width <= sheet.width and s.needs.height <= sheet.height
    )
    banner, rest = sheet.split_horizontal(1)
    seats, rest = rest.split_horizontal(scale.seats_height)
    rest, hand = rest.split_horizontal(-(scale.card.height + 2))
    middle, status = rest.split_horizontal(-1)
    pile, log = middle.split_vertical(scale.pile_width)
    return TableLayout(scale, banner, seats, pile, log, status, hand)

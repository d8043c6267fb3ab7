"""The frame around every page: where the header, the page and the footer go."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size

SMALLEST = Size(60, 20)
SMALLEST_PORTRAIT = Size(40, 24)
BUTTON_ROWS = 3


class Geometry(NamedTuple):
    header: Region
    sheet: Region
    footer: Region
    is_portrait: bool
    """The window is narrow, as on a phone, and its footer is large buttons."""


@lru_cache(maxsize=64)
def geometry(size: Size) -> Geometry | None:
    """None when the game does not fit."""
    width, height = size
    is_narrow = width < SMALLEST.width or (width < 80 and height >= 0.6 * width)
    least = SMALLEST_PORTRAIT if is_narrow else SMALLEST
    if width < least.width or height < least.height:
        return None
    header, rest = size.region.split_horizontal(1)
    last_rows = 1 + (height >= 28) + (height >= 36)
    sheet, footer = rest.split_horizontal(-(BUTTON_ROWS + last_rows if is_narrow else 1))
    return Geometry(header, sheet, footer, is_narrow)

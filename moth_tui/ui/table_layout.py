"""Where each part of the table goes: round in a large window, and in rows in any other."""

from dataclasses import dataclass
from functools import lru_cache

from textual.geometry import Region, Size

from moth_tui.ui.geometry import Geometry

_ROUND_FROM = Size(120, 34)
_TINY, _SMALL, _MEDIUM, _LARGE = Size(9, 5), Size(9, 6), Size(13, 8), Size(19, 11)


@dataclass(frozen=True, eq=False)
class TableLayout:
    """Compared and hashed by identity, so that it is a cheap key for a cache."""

    is_round: bool
    card: Size
    """In the hand."""
    banner: Region
    felt: Region
    """The plates, the Guard Bug, the pile and the stage all lie on it, and so may the log."""
    plates: tuple[Region, ...]
    """The other players', in playing order."""
    guard_bug: Region
    pile: Region
    top_card: Size
    stage: Region
    """For a cue or a verdict."""
    aside: Region
    """For a race's times or a lesson. Beside a round table it otherwise has the legend."""
    log: Region
    status: Region
    hand: Region
    """Of no height for a spectator."""


@lru_cache(maxsize=256)
def table_layout(frame: Geometry, plates: int, has_hand: bool, open_hands: bool) -> TableLayout:
    width, height = frame.sheet.size
    banner, rest = frame.sheet.split_horizontal(2 if frame.is_portrait else 1)
    if frame.is_portrait:
        card = _MEDIUM if height >= 36 else _SMALL if height >= 24 else _TINY
    elif width >= 170 and height >= 48:
        card = _LARGE
    else:
        card = _MEDIUM if width >= 100 and height >= 28 else _SMALL if height >= 22 else _TINY
    hand_rows = 0
    if has_hand:
        hand_rows = card.height + (1 if frame.is_portrait and height < 21 else 2)
    rest, hand = rest.split_horizontal(rest.height - hand_rows)
    table, status = rest.split_horizontal(-1)
    is_round = not frame.is_portrait and width >= _ROUND_FROM.width and height >= _ROUND_FROM.height
    if frame.is_portrait:
        parts = _portrait(table, plates)
    elif is_round:
        parts = _round(table, plates)
    else:
        parts = _rows(table, plates, open_hands)
    return TableLayout(is_round, card, banner, *parts, status, hand)


def margin_of(width: int) -> int:
    """Of a line of words across a very wide window, so that they stay near the middle."""
    return max(0, width - _ROUND_FROM.width) // 2


_Parts = tuple[Region, tuple[Region, ...], Region, Region, Size, Region, Region, Region]


def _round(table: Region, count: int) -> _Parts:
    felt, log = table.split_vertical(-max(30, table.width * 22 // 100))
    is_large = felt.width >= 140 and felt.height >= 35
    plate, top_card = (Size(36, 9), _LARGE) if is_large else (Size(24, 6), _MEDIUM)
    bug_rows = 10 if is_large else 7
    spare = felt.height - plate.height - bug_rows - top_card.height
    inset = max(0, (felt.width - 2 * plate.width - (76 if is_large else 42)) // 5)
    above = Region(felt.x, felt.y + spare // 7, felt.width, plate.height)
    stage = Region(0, above.bottom + spare // 3, felt.width - 2 * (plate.width + inset), bug_rows)
    stage = _centred(stage, felt)
    pile = _centred(Region(0, stage.bottom + spare // 7, *_pile_size(top_card)), felt)
    across = count - 2 if count > 2 else count
    plates = _spread(above, across, plate.width, felt.width // (4 if count == 2 else 12))
    if count > 2:
        y = stage.y + bug_rows // 2 + 1
        left, right = felt.x + inset, felt.right - inset - plate.width
        plates = (Region(left, y, *plate), *plates, Region(right, y, *plate))
    aside, log = log.split_horizontal(21 if log.height >= 34 and log.width >= 42 else 8)
    return felt, plates, stage, pile, top_card, stage, aside, log


def _rows(felt: Region, count: int, open_hands: bool) -> _Parts:
    is_roomy = felt.height >= 16 and felt.width // count >= 25
    plate_rows = 6 if is_roomy else 5 if felt.height >= (11 if open_hands else 14) else 4
    above, middle = felt.split_horizontal(plate_rows)
    gap = max(1, (middle.height - 11) // 2) if middle.height >= 8 else 0
    middle = middle.split_horizontal(gap)[1]
    if felt.width >= 110 and middle.height >= _LARGE.height:
        top_card = _LARGE
    elif felt.width >= 76 and middle.height >= 7:
        top_card = Size(13, min(8, middle.height))
    else:
        top_card = Size(9, min(6, middle.height))
    pile = Region(
        middle.x + 1, middle.y + (middle.height - top_card.height) // 2, *_pile_size(top_card)
    )
    stage = middle.split_vertical(pile.width + 2)[1]
    bug, log = stage.split_vertical(-max(26, felt.width * 2 // 5))
    plates = _spread(above, count, min(30, (felt.width + 1) // count - 1), 3)
    return felt, plates, bug, pile, top_card, stage, log, log


def _portrait(felt: Region, count: int) -> _Parts:
    width = (felt.width + 1) // count - 1 if count < 4 else felt.width // count
    plate_rows = 6 if felt.height >= 16 and width >= 9 else 5 if felt.height >= 12 else 4
    above, rest = felt.split_horizontal(plate_rows)
    plates = _spread(above, count, width, 1)
    gap = 2 if rest.height >= 11 else 1 if rest.height >= 9 else 0
    rest = rest.split_horizontal(gap)[1]
    top_card = Size(13, 7) if rest.height >= 12 else Size(9, min(6, rest.height - 1))
    middle, log = rest.split_horizontal(top_card.height)
    pile = Region(middle.x, middle.y, *_pile_size(top_card))
    stage = (middle if log.height > 3 else rest).split_vertical(top_card.width + 1)[1]
    aside = log if log.height >= 6 else rest.split_vertical(top_card.width + 1)[1]
    return felt, plates, middle.split_vertical(pile.width)[1], pile, top_card, stage, aside, log


def _pile_size(top_card: Size) -> Size:
    """The draw pile, a gap, and the top card."""
    return Size((10 if top_card.width < _LARGE.width else 16) + 1 + top_card.width, top_card.height)


def _centred(region: Region, within: Region) -> Region:
    return region._replace(x=within.x + (within.width - region.width) // 2)


def _spread(row: Region, count: int, width: int, widest_gap: int) -> tuple[Region, ...]:
    gap = min(widest_gap, (row.width - count * width) // max(1, count - 1))
    left = row.x + (row.width - count * width - (count - 1) * gap) // 2
    return tuple(Region(left + n * (width + gap), row.y, width, row.height) for n in range(count))

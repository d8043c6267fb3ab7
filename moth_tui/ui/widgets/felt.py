"""The table's top, the Guard Bug who stands on it, and the beam of the Guard Bug's lamp.

It is drawn in square pixels, two to a cell, with one role in each byte.
"""

import math
from functools import lru_cache
from itertools import groupby

from msgspec import Struct
from textual.geometry import Region

from moth_tui.contract.terminal import Terminal
from moth_tui.ui.art.drawing import drawn
from moth_tui.ui.art.guard import GUARD, Mood
from moth_tui.ui.art.roles import Role
from moth_tui.ui.art.sprite import PAINTS, fitting
from moth_tui.ui.canvas.palette import ink
from moth_tui.ui.canvas.picture import NO_INK, Picture, shared
from moth_tui.ui.table_layout import TableLayout

_Point = tuple[float, float]
_SOFT_EDGE = 1.35
_EYES = {"w": Role.SHINE}
"""All that shows of the Guard Bug in the dark."""
_MARKS = {Role.RAIL: ("░", ink(Role.RAIL)), Role.BEAM: ("▒", ink(Role.BEAM_EDGE))}
"""What stands for a pixel where there are too few colours to paint with."""


class Lamp(Struct, frozen=True, gc=False):
    aim: float | None
    """Counted in plates, with the viewer one past the last; between two during a swing."""
    mood: Mood
    flight: tuple[int, float] | None = None
    """The plate from which a card is flying to the pile, and how far it has come."""


@shared(384)
def felt(layout: TableLayout, lamp: Lamp, holes: tuple[Region, ...], terminal: Terminal) -> Picture:
    """The holes are where other things lie on it. With no aim, the lamp is out."""
    rows = [bytearray(row) for row in _table_top(layout)]
    if lamp.aim is not None:
        angle, spread = _direction(layout, lamp.aim)
        origin = _middle(layout, layout.guard_bug)
        _shine(rows, origin, angle, spread * _SOFT_EDGE, Role.FELT, Role.HALF_BEAM)
        _shine(rows, origin, angle, spread, Role.HALF_BEAM, Role.BEAM)
    bug = fitting(GUARD[lamp.mood], *layout.guard_bug.size)
    assert bug is not None
    left = layout.guard_bug.x - layout.felt.x + (layout.guard_bug.width - bug.width) // 2
    top = layout.guard_bug.y - layout.felt.y + (layout.guard_bug.height - bug.height) // 2
    if terminal.has_pixels:
        paints = _EYES if lamp.aim is None else PAINTS
        for y, pixels in enumerate(bug.pixels, 2 * top):
            for x, pixel in enumerate(pixels, left):
                rows[y][x] = paints.get(pixel, rows[y][x])
        if lamp.flight is not None:
            _throw(rows, layout, *lamp.flight)
        picture = Picture.of_pixels(rows)
    else:
        picture = _marked(rows)
        picture.paste(left, top, drawn(bug, terminal, tint=Role.ACCENT))
    if lamp.aim is None:
        picture.dim()
    for hole in holes:
        picture.fill(*hole.translate(-layout.felt.offset), NO_INK)
    return picture


@lru_cache(maxsize=32)
def _table_top(layout: TableLayout) -> list[bytes]:
    """An oval whose rail runs under the plates. In rows, only its far end is in sight."""
    width, height = layout.felt.width, 2 * layout.felt.height
    top = min(_middle(layout, plate)[1] for plate in layout.plates) - 2
    if layout.is_round:
        margin, bottom, squareness, rail = 2 + width // 40, height, 3.2, 2 + height // 70
    else:
        margin, bottom, squareness, rail = -2, 2 * height, 8, 2
    rows = [bytearray([Role.PAGE]) * width for _ in range(height)]
    for role, inset in ((Role.RAIL, 0), (Role.FELT, rail)):
        across, down = width / 2 - margin - inset, (bottom - top) / 2 - inset
        for y, row in enumerate(rows):
            if (far := abs(y + 0.5 - (top + bottom) / 2) / down) < 1:
                edge = max(0, round(width / 2 - across * (1 - far**squareness) ** (1 / squareness)))
                row[edge : width - edge] = bytes([role]) * (width - 2 * edge)
    return [bytes(row) for row in rows]


def _middle(layout: TableLayout, region: Region) -> _Point:
    x, y = region.center
    return x - layout.felt.x, 2 * (y - layout.felt.y)


def _direction(layout: TableLayout, aim: float) -> tuple[float, float]:
    """The beam's angle, and half of its width, in radians. Seats follow each other clockwise."""
    places = len(layout.plates) + (1 if layout.hand.height else 0)
    (before, narrow), (after, wide) = (_towards(layout, (int(aim) + n) % places) for n in (0, 1))
    turn = (after - before) % math.tau
    return before + turn * (aim % 1), narrow + (wide - narrow) * (aim % 1)


def _towards(layout: TableLayout, place: int) -> tuple[float, float]:
    if place == len(layout.plates):
        return math.pi / 2, 0.8
    plate = layout.plates[place]
    (x, y), (from_x, from_y) = _middle(layout, plate), _middle(layout, layout.guard_bug)
    angle = math.atan2(y - from_y, x - from_x)
    seen_width = abs(plate.width * math.sin(angle)) + abs(2 * plate.height * math.cos(angle))
    return angle, min(0.5, math.atan(0.4 * seen_width / math.hypot(x - from_x, y - from_y)))


def _shine(
    rows: list[bytearray], origin: _Point, angle: float, spread: float, dark: Role, lit: Role
) -> None:
    """Lights a wedge, which is where two half planes meet, one row at a time."""
    brighten = bytes.maketrans(bytes([dark]), bytes([lit]))
    sides = [
        (-side * math.sin(angle - side * spread), side * math.cos(angle - side * spread))
        for side in (1, -1)
    ]
    for y, row in enumerate(rows):
        left, right = 0.0, float(len(row))
        for across, down in sides:
            reach = down * (y + 0.5 - origin[1])
            crossing = origin[0] - reach / (across or 1e-9)
            if across >= 0:
                left = max(left, crossing)
            else:
                right = min(right, crossing)
        if left < right:
            span = slice(round(left), round(right))
            row[span] = row[span].translate(brighten)


def _throw(rows: list[bytearray], layout: TableLayout, plate: int, done: float) -> None:
    from_x, from_y = _middle(layout, layout.plates[plate])
    to_x, to_y = _middle(layout, layout.pile)
    width = layout.top_card.width // 3
    to_x += (layout.pile.width - layout.top_card.width) / 2
    x = round(from_x + (to_x - from_x) * done - width / 2)
    y = 2 * round((from_y + (to_y - from_y) * done) / 2 - width / 3)
    for row in rows[max(0, y) : y + 2 * (2 * width // 3 + 1)]:
        row[x : x + width] = bytes([Role.CARD]) * width


def _marked(rows: list[bytearray]) -> Picture:
    picture = Picture(len(rows[0]), len(rows) // 2)
    for y, row in enumerate(rows[::2]):
        x = 0
        for role, run in groupby(row):
            char, tone = _MARKS.get(Role(role), (" ", ink()))
            x = picture.put(x, y, char * len(list(run)), tone)
    return picture

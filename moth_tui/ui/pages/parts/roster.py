"""People with their faces, as large as their number and the room allow."""

from collections.abc import Sequence
from typing import NamedTuple

from moth_tui.ui.art import inks
from moth_tui.ui.art.faces import Look, looks
from moth_tui.ui.canvas.palette import ink
from moth_tui.ui.pages.parts.area import Area
from moth_tui.words import text

# The room for a face over a name and a tag, largest first.
_PORTRAITS = ((18, 8), (9, 4), (7, 3))
_BADGE = (7, 2)


class Person(NamedTuple):
    name: str
    """Empty for a free seat."""
    tag: str = ""
    click: str = ""


def name_ink(look: Look) -> int:
    return ink(look.colour, bold=True)


def draw_roster(area: Area, people: Sequence[Person], total: int = 0) -> None:
    """`total` counts those who are not in `people` too."""
    names = tuple(person.name for person in people if person.name)
    look_of = dict(zip(names, looks(names), strict=True))
    if total > len(people):
        people = [*people, Person("", f"+{total - len(people)} more")]
    name_width = max(map(text.width, names), default=0)
    tag_width = max((text.width(person.tag) for person in people), default=0)
    words = max(name_width, tag_width)
    for width, height in _PORTRAITS:
        size = max(width, words) + 1, height + 1 + bool(tag_width)
        if cells := _grid(area, len(people), *size, centred=True):
            for cell, person in zip(cells, people, strict=True):
                _draw(cell, cell.take_top(height), person, look_of.get(person.name))
            return
    if cells := _grid(area, len(people), _BADGE[0] + words + 2, _BADGE[1] + 1):
        for cell, person in zip(cells, people, strict=True):
            _draw(
                cell,
                cell.take_left(_BADGE[0]).take_top(_BADGE[1]),
                person,
                look_of.get(person.name),
            )
    elif cells := _grid(area, len(people), name_width + tag_width + 2, 1) or _grid(
        area, len(people), max(name_width + 1, 8), 1
    ):
        for cell, person in zip(cells, people, strict=True):
            tone = name_ink(look_of[person.name]) if person.name else inks.MUTED
            x = cell.put(0, 0, person.name or person.tag, tone)
            if person.name and x + text.width(person.tag) + 1 < cell.width:
                cell.put(x + 1, 0, person.tag, inks.MUTED)
            cell.spot(person.click)
    else:
        lines = text.some_of(names, max(total, len(names)), area.width, area.height)
        area.lines([(line, inks.TEXT)] for line in lines)


def _grid(area: Area, count: int, width: int, height: int, centred: bool = False) -> list[Area]:
    """Cells of at least this size, or none if so many do not fit."""
    most = (area.width + 1) // width
    if not most or not count or (rows := -(-count // most)) * height > area.height:
        return []
    columns = -(-count // rows) if centred else most
    pitch = min((area.width + 1) // columns, width + 6)
    step = height + (height > 1 and rows * (height + 1) - 1 <= area.height)
    left = max(0, area.width - pitch * columns) // 2 * centred
    top = (area.height - (rows - 1) * step - height) // 2 * centred
    places = (divmod(index, columns) for index in range(count))
    return [area.part(left + x * pitch, top + y * step, pitch, height) for y, x in places]


def _draw(label: Area, face: Area, person: Person, look: Look | None) -> None:
    is_under = label.y > face.y
    if look is None:
        face.middle(2 * face.height + 1, face.height).outline(inks.EDGE)
        lines = [(person.tag, inks.MUTED)]
    else:
        face.sprite(look.face, look.tint)
        lines = [(person.name, name_ink(look)), (person.tag, inks.MUTED)]
    for y, line in enumerate(lines):
        label.centre(y, *line) if is_under else label.put(0, y, *line)
    label.spot(person.click)
    face.spot(person.click)

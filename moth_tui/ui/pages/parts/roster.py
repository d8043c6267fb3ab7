"""People with their faces, as large as their number and the room allow."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from moth_tui.contract.records import Look
from moth_tui.contract.terminal import Terminal
from moth_tui.game.cards import MAX_PLAYERS
from moth_tui.language import tr, trc
from moth_tui.ui.art import inks
from moth_tui.ui.art.faces import Avatar, avatars
from moth_tui.ui.art.roles import Role
from moth_tui.ui.canvas.palette import ink
from moth_tui.ui.canvas.picture import Picture, shared
from moth_tui.ui.pages.parts.area import Area
from moth_tui.words import text

_FACE_SIZES = ((18, 8), (9, 4), (7, 3), (7, 2))
_WIDEST_GAP = 4


class Badge(NamedTuple):
    """One person in a roster."""

    name: str
    """Empty for a free seat."""
    look: Look = Look()
    tag: str = ""
    click: str = ""
    is_away: bool = False


def name_ink(look: Avatar) -> int:
    return ink(look.colour, bold=True)


def draw_roster(area: Area, people: Sequence[Badge], total: int = 0) -> None:
    """`total` counts those who are not in `people` too."""
    picture = _roster(area.width, area.height, tuple(people), total, area.terminal)
    area.paste(picture)
    for x, y, width, height, key in picture.spots:
        area.part(x, y, width, height).spot(key)


@shared(32, has_words=True)
def _roster(
    width: int, height: int, people: tuple[Badge, ...], total: int, terminal: Terminal
) -> Picture:
    area = Area.of(Picture(width, height), terminal, margin=0)
    _draw_best_fit(area, people, total)
    return area.picture


def _draw_best_fit(area: Area, people: Sequence[Badge], total: int) -> None:
    named = [person for person in people if person.name]
    look_of = dict(zip((person.name for person in named), avatars(named), strict=True))
    if total > len(people):
        people = [*people, Badge("", tag=tr("+{number} more", number=total - len(people)))]
    # In a crowd most tags are worth less than the faces that their row would cost.
    untagged = [
        person._replace(tag=trc("under a name", "away") if person.is_away else "")
        if person.name
        else person
        for person in people
    ]
    choices = [people, untagged] if len(people) > MAX_PLAYERS else [people]
    for shown, size in product(choices, _FACE_SIZES):
        if _draw_faces(area, shown, look_of, *size):
            return
    if not any(_draw_names(area, shown, look_of) for shown in choices):
        names = [tr("{name} (away)", name=p.name) if p.is_away else p.name for p in named]
        lines = text.some_of(names, max(total, len(names)), area.width, area.height)
        area.lines([(line, inks.TEXT)] for line in lines)


def _label(person: Badge, look_of: dict[str, Avatar]) -> list[tuple[str, int]]:
    label = []
    if person.name:
        label.append(
            (person.name, inks.MUTED if person.is_away else name_ink(look_of[person.name]))
        )
    if person.tag:
        label.append((person.tag, inks.MUTED))
    return label


def _draw_faces(
    area: Area, people: Sequence[Badge], look_of: dict[str, Avatar], width: int, height: int
) -> bool:
    """In centred rows, each face over its label. Draws nothing unless all of them fit."""
    rows: list[list[tuple[Badge, int]]] = [[]]
    for person in people:
        needs = max(width, text.width(person.name), text.width(person.tag)) + 1
        if sum(cells for _, cells in rows[-1]) + needs > area.width + 1:
            rows.append([])
        rows[-1].append((person, needs))
    step = height + (2 if any(person.name and person.tag for person in people) else 1)
    if not rows[0] or len(rows) * step > area.height:
        return False
    if len(rows) * (step + 1) <= area.height:
        step += 1
    for y, row in enumerate(rows):
        used = sum(cells for _, cells in row)
        gap = min(_WIDEST_GAP, (area.width + 1 - used) // len(row))
        line = area.middle(used + gap * (len(row) - 1) - 1, len(rows) * step)
        line = line.part(0, y * step, line.width, step)
        for person, cells in row:
            cell = line.take_left(cells - 1, gap + 1)
            cell.spot(person.click)
            face = cell.take_top(height)
            if look := look_of.get(person.name):
                face.sprite(look.face, Role.MUTED if person.is_away else look.tint)
            else:
                face.middle(2 * height + 1, height).outline(inks.EDGE)
            for index, span in enumerate(_label(person, look_of)):
                cell.centre(index, *span)
    return True


def _draw_names(area: Area, people: Sequence[Badge], look_of: dict[str, Avatar]) -> bool:
    """In columns. Draws nothing unless all of them fit."""
    labels = [_label(person, look_of) for person in people]
    width = max((sum(text.width(words) + 1 for words, _ in label) for label in labels), default=1)
    columns = area.columns(max(1, (area.width + 1) // width))
    if len(columns) * area.height < len(people):
        return False
    for index, (person, label) in enumerate(zip(people, labels, strict=True)):
        cell = columns[index % len(columns)].take_top(1)
        cell.spans(0, 0, ((f"{words} ", tone) for words, tone in label))
        cell.spot(person.click)
    return True

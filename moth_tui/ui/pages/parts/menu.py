"""A choice among actions, by arrows and Enter or by a click, as a list or as buttons."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from moth_tui.ui.art import inks
from moth_tui.ui.art.roles import Role
from moth_tui.ui.canvas.palette import ink
from moth_tui.ui.pages.parts.area import Area
from moth_tui.words import text

_T = TypeVar("_T")
_THUMB_ROWS = 2
_FULL_BUTTON_ROWS = 3


class Item(NamedTuple):
    label: str
    action: Callable[[], object]
    note: str = ""


class Menu:
    """Holds only the cursor: the items are made anew from the hub's state each time."""

    def __init__(self, back_key: str = "up", on_key: str = "down", name: str = "item") -> None:
        self.cursor = 0
        self._steps = {back_key: -1, on_key: 1, "tab": 1}
        self._click = f"{name}:"

    def press(self, key: str, items: Sequence[Item]) -> bool:
        """Whether the key was the menu's."""
        if not items:
            return False
        if key in self._steps:
            self.cursor = (self.cursor + self._steps[key]) % len(items)
            return True
        if key.startswith(self._click):
            self.cursor = int(key.removeprefix(self._click))
        elif key != "enter":
            return False
        self.chosen(items).action()
        return True

    def chosen(self, items: Sequence[Item]) -> Item:
        self.cursor = min(self.cursor, len(items) - 1)
        return items[self.cursor]

    def draw_list(self, area: Area, items: Sequence[Item], focused: bool = True) -> None:
        """As buttons where there is room for them all."""
        if items and area.height >= _THUMB_ROWS * len(items):
            self.draw_grid(area, items, 1, focused)
            return
        self.cursor = max(0, min(self.cursor, len(items) - 1))
        first = _first_shown(self.cursor, len(items), area.height)
        for y, index in zip(range(area.height), range(first, len(items)), strict=False):
            is_chosen = focused and index == self.cursor
            label = text.pad(f"{'▶' if is_chosen else ' '} {items[index].label}", area.width)
            area.put(0, y, label, inks.CHOSEN if is_chosen else inks.TEXT)
            area.part(0, y, area.width, 1).spot(f"{self._click}{index}")
        _mark_more(area, first, len(items) - first - area.height)

    def draw_grid(
        self, area: Area, items: Sequence[Item], columns: int = 2, focused: bool = True
    ) -> None:
        """Buttons that a thumb can hit. If a row is not full, it is the first."""
        self.cursor = max(0, min(self.cursor, len(items) - 1))
        starts = range(-(-len(items) % columns), len(items), columns)
        rows = [range(max(0, start), start + columns) for start in starts]
        height = _FULL_BUTTON_ROWS if area.height >= _FULL_BUTTON_ROWS * len(rows) else _THUMB_ROWS
        room = area.height // height
        first = _first_shown((self.cursor - starts.start) // columns, len(rows), room)
        for y, row in enumerate(rows[first : first + room]):
            cells = area.part(0, y * height, area.width, height).columns(len(row))
            for index, cell in zip(row, cells, strict=True):
                self._draw_button(cell, items[index].label, index, focused)
        _mark_more(area.part(0, 0, area.width, room * height), first, len(rows) - first - room)

    def draw_row(self, area: Area, items: Sequence[Item]) -> None:
        self.cursor = min(self.cursor, len(items) - 1)
        widths = [text.width(item.label) for item in items]
        padding = max(3, min(4 + 2 * area.height, (area.width - sum(widths)) // len(items) - 1))
        row = area.middle(sum(widths) + (padding + 1) * len(items) - 1, area.height)
        for index, item in enumerate(items):
            self._draw_button(row.take_left(widths[index] + padding), item.label, index, True)

    def _draw_button(self, area: Area, label: str, index: int, focused: bool) -> None:
        is_chosen = focused and index == self.cursor
        ground, tone = (Role.CHOSEN, inks.CHOSEN) if is_chosen else (Role.PANEL, inks.BUTTON)
        face = area.part(0, min(1, area.height - 1), area.width, 1)
        if area.terminal.has_pixels:
            area.put(0, 0, "▄" * area.width, ink(ground))
            area.put(0, 2, "▀" * area.width, ink(ground))
            face.fill(tone)
        elif area.height == _FULL_BUTTON_ROWS:
            area.outline(inks.ACCENT if is_chosen else inks.EDGE)
            face = face.part(1, 0, face.width - 2, 1)
            face.fill(tone)
        else:
            face.put(0, 0, f"[{' ' * (face.width - 2)}]", tone)
        # The label keeps its place when the marker comes, wherever there is room for that.
        x = max(2 * is_chosen, (face.width - text.width(label)) // 2)
        face.put(x - 2 * is_chosen, 0, "▶ " * is_chosen + label, tone)
        area.spot(f"{self._click}{index}")


class Scroll:
    """How far a long list has been scrolled."""

    def __init__(self) -> None:
        self._first = 0
        self._page = 1

    def press(self, key: str) -> bool:
        steps = {"up": -1, "down": 1, "pageup": -self._page, "pagedown": self._page}
        self._first += steps.get(key, 0)
        return key in steps

    def window(self, lines: Sequence[_T], room: int) -> tuple[Sequence[_T], str]:
        """The lines that show, and words for how many more lie below."""
        self._page = max(1, room - 1)
        self._first = max(0, min(self._first, len(lines) - room))
        more = len(lines) - self._first - room
        return lines[self._first : self._first + room], f"↓ {more} more" if more > 0 else ""


def _first_shown(cursor: int, count: int, room: int) -> int:
    return max(0, min(cursor - room // 2, count - room))


def _mark_more(area: Area, above: int, below: int) -> None:
    if above > 0:
        area.right(0, "↑", inks.ACCENT)
    if below > 0:
        area.right(area.height - 1, "↓", inks.ACCENT)


def fitted(label: str, width: int) -> str:
    """Labels of one width line up on their buttons."""
    return (
        text.pad(label, width) if text.width(label) <= width else text.cut(label, width - 1) + "…"
    )


def following(choices: Sequence[_T], current: _T, step: int = 1) -> _T:
    """The next in a cycle, or the first if `current` is not among them."""
    index = choices.index(current) + step if current in choices else 0
    return choices[index % len(choices)]


def on_off(is_on: bool) -> str:
    return "on" if is_on else "off"

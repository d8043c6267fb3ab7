"""A choice among actions, by arrows and Enter or by a click."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from moth_tui.ui.art import inks
from moth_tui.ui.canvas.picture import Picture
from moth_tui.words import text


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

    def draw_list(
        self,
        picture: Picture,
        x: int,
        rows: range,
        width: int,
        items: Sequence[Item],
        focused: bool = True,
    ) -> None:
        self.cursor = max(0, min(self.cursor, len(items) - 1))
        first = max(0, min(self.cursor - len(rows) // 2, len(items) - len(rows)))
        for y, index in zip(rows, range(first, len(items)), strict=False):
            is_chosen = focused and index == self.cursor
            label = text.pad(f"{'▶' if is_chosen else ' '} {items[index].label}", width)
            picture.put(x, y, label, inks.CHOSEN if is_chosen else inks.TEXT)
            picture.spot(x, y, width, 1, f"{self._click}{index}")

    def draw_buttons(self, picture: Picture, y: int, items: Sequence[Item]) -> None:
        self.cursor = min(self.cursor, len(items) - 1)
        x = (picture.width - sum(len(item.label) + 6 for item in items) + 2) // 2
        for index, item in enumerate(items):
            is_chosen = index == self.cursor
            label = f"▶ {item.label}  " if is_chosen else f"  {item.label}  "
            picture.spot(x, y, len(label), 1, f"{self._click}{index}")
            x = picture.put(x, y, label, inks.CHOSEN if is_chosen else inks.BUTTON) + 2


def heading(picture: Picture, x: int, y: int, width: int, title: str) -> None:
    end = picture.put(x, y, title, inks.ACCENT)
    picture.put(end + 1, y, "─" * (x + width - end - 1), inks.EDGE)


def on_off(is_on: bool) -> str:
    return "on" if is_on else "off"

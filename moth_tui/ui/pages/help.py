"""The keys and the rules, over any page."""

from functools import lru_cache

from moth_tui.ui.art import inks
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.pages.at_table import leave
from moth_tui.ui.pages.menu import Item, Menu
from moth_tui.ui.pages.options import OptionsPage
from moth_tui.ui.pages.page import BACK, Host, Page
from moth_tui.ui.pages.table.controls import is_asked
from moth_tui.ui.widgets.footer import Hint
from moth_tui.words import text
from moth_tui.words.rules import CREDIT, SECTIONS

_KEYS = (
    ("← → Enter", "choose a card, and play or give it; or draw"),
    ("Space", "slap a mosquito, or throw on a cockroach"),
    ("↓ or s", "sneak the chosen card. Guard: accuse (also c)"),
    ("↑ or f", "fake a sneak. Guard: swing the lamp (or 1-4)"),
    ("t  5-9  m  q", "chat, taunts, options, leave"),
)
_SCROLL = {"up": -1, "down": 1, "pageup": -5, "pagedown": 5, "space": 15}


class HelpPage(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._first = 0
        self._menu = Menu("left", "right")

    def hints(self) -> tuple[Hint, ...]:
        return Hint("↑↓", "scroll"), Hint("←→", "choose"), Hint("Enter", "go", "enter"), BACK

    def press(self, key: str, at: float) -> None:
        if key in _SCROLL:
            self._first += _SCROLL[key]
        elif key == "?":
            self.close()
        elif not self._menu.press(key, self._items()):
            super().press(key, at)

    def draw(self, picture: Picture) -> None:
        left = max(1, (picture.width - 78) // 2)
        lines, room = _lines(picture.width - 2 * left), picture.height - 2
        self._first = max(0, min(self._first, len(lines) - room))
        for y, spans in enumerate(lines[self._first : self._first + room]):
            picture.spans(left, y, spans)
        if self._first + room < len(lines):
            picture.right(picture.width - left, room, "↓ more", inks.ACCENT)
        table = self.host.session.table
        if table is not None and table.view is not None and is_asked(table.view):
            picture.put(left, room, " The table is waiting for you ", inks.ALARM)
        self._menu.draw_buttons(picture, room + 1, self._items())

    def _items(self) -> list[Item]:
        host, table = self.host, self.host.session.table
        items = [Item("Back", self.close), Item("Options", lambda: host.open(OptionsPage(host)))]
        if table is not None:
            items.append(Item("Leave the table", lambda: leave(host, table)))
        return items


@lru_cache(maxsize=8)
def _lines(width: int) -> list[list[tuple[str, int]]]:
    lines = [[(f"{keys:<13}", inks.ACCENT), (does, inks.TEXT)] for keys, does in _KEYS]
    for title, body in SECTIONS:
        lines.append([])
        for index, line in enumerate(text.wrap(body, width - 13)):
            lines.append([(f"{'' if index else title:<13}", inks.GOOD), (line, inks.TEXT)])
    return [*lines, [], *([(line, inks.MUTED)] for line in text.wrap(CREDIT, width))]

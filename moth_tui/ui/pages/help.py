"""The keys and the rules, over any page."""

from functools import lru_cache

from moth_tui.game import house_rules
from moth_tui.game.house_rules import HouseRule
from moth_tui.ui.art import inks
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.pages.in_room import leave
from moth_tui.ui.pages.options import OptionsPage
from moth_tui.ui.pages.page import BACK, Host, Page
from moth_tui.ui.pages.parts.area import Area, Zoom
from moth_tui.ui.pages.parts.insects import draw_insects
from moth_tui.ui.pages.parts.menu import Item, Menu, Scroll
from moth_tui.ui.pages.parts.titles import take_title
from moth_tui.ui.widgets.footer import Hint
from moth_tui.words import text
from moth_tui.words.rules import CREDIT, SECTIONS

_KEYS = (
    ("← → Enter", "choose a card, and play or give it; or draw"),
    ("Space", "slap a mosquito, or throw on a cockroach"),
    ("↓ or s", "sneak the chosen card. Guard: accuse (also c)"),
    ("↑ or f", "fake a sneak. Guard: swing the lamp (or 1-4)"),
    ("t  5-9  m  q", "chat (then ↑ for its history), taunts, menu, leave"),
    ("h j k l", "the same as ← ↓ ↑ →"),
)
_TAPS = (
    ("A card", "tap it to choose it, and again to play or give it"),
    ("slap, throw", "tap the big button as soon as it comes"),
    ("sneak", "sneak the chosen card. Guard: accuse"),
    ("fake", "fake a sneak. Guard: aim the lamp, or tap a seat"),
    ("chat", "read and write, or send a taunt"),
)
_COLUMN_WIDTH = 58
_MARGIN = 13
_WIDTH_FOR_MARGIN = 70


class HelpPage(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._scroll = Scroll()
        self._menu = Menu("left", "right")

    def hints(self) -> tuple[Hint, ...]:
        if self.host.has_buttons:
            return Hint("PgUp", "earlier", "pageup"), Hint("PgDn", "more", "pagedown"), BACK
        return Hint("↑↓", "scroll"), Hint("←→", "choose"), Hint("Enter", "go", "enter"), BACK

    def press(self, key: str, at: float) -> None:
        if key == "?":
            self.close()
        elif key == "space":
            self._scroll.press("pagedown")
        elif not (self._scroll.press(key) or self._menu.press(key, self._items())):
            super().press(key, at)

    def draw(self, picture: Picture) -> None:
        area = Area.of(picture, self.host.terminal)
        is_large = area.zoom >= Zoom.LARGE
        is_tall = area.zoom is Zoom.HUGE or self.host.has_buttons
        self._menu.draw_row(area.take_bottom(3 if is_tall else 1), self._items())
        status = area.take_bottom(1)
        if is_large:
            draw_insects(area.take_bottom(11 if area.zoom is Zoom.HUGE else 7))
            area.take_bottom(1)
        if area.zoom is Zoom.HUGE:
            take_title(area, "How to play")
        columns = area.columns(max(1, area.width // _COLUMN_WIDTH), 4)
        table = self.host.session.table
        rules = () if table is None else tuple(house_rules.in_force(table.view.options))
        lines = _lines(columns[0].width, self.host.terminal.is_touch, rules)
        height = min(area.height, -(-len(lines) // len(columns)))
        shown, more = self._scroll.window(lines, height * len(columns))
        for index, column in enumerate(columns):
            column.middle(column.width, height).lines(shown[index * height :])
        status.right(0, more, inks.ACCENT)

    def _items(self) -> list[Item]:
        host, room = self.host, self.host.session.room
        items = [Item("Back", self.close), Item("Options", lambda: host.open(OptionsPage(host)))]
        if room is not None:
            items.append(
                Item("Leave" if host.is_portrait else "Leave the table", lambda: leave(host, room))
            )
        return items


@lru_cache(maxsize=8)
def _lines(width: int, is_touch: bool, rules: tuple[HouseRule, ...]) -> list[list[tuple[str, int]]]:
    """Titles hang in a margin where there is width for one, and stand over their text where not."""
    lines: list[list[tuple[str, int]]] = []
    for rule in rules:
        lines.append([(f"House rule: {rule.title}", inks.ACCENT)])
        lines += [*([(line, inks.TEXT)] for line in text.wrap(rule.sentence, width)), []]
    for keys, does in _TAPS if is_touch else _KEYS:
        lines += _hanging(keys, inks.ACCENT, does, width)
    for title, body in SECTIONS:
        lines.append([])
        if width >= _WIDTH_FOR_MARGIN:
            lines += _hanging(title, inks.GOOD, body, width)
        else:
            lines += [
                [(title, inks.GOOD)],
                *([(line, inks.TEXT)] for line in text.wrap(body, width)),
            ]
    return [*lines, [], *([(line, inks.MUTED)] for line in text.wrap(CREDIT, width))]


def _hanging(title: str, tone: int, body: str, width: int) -> list[list[tuple[str, int]]]:
    return [
        [(text.pad("" if index else title, _MARGIN), tone), (line, inks.TEXT)]
        for index, line in enumerate(text.wrap(body, width - _MARGIN))
    ]

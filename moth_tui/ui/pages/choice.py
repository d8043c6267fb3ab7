"""A page that says a few things, and offers a few answers."""

from moth_tui.ui.art import inks
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.pages.page import BACK, Host, Page
from moth_tui.ui.pages.parts.area import Area
from moth_tui.ui.pages.parts.menu import Item, Menu
from moth_tui.ui.widgets.footer import Hint
from moth_tui.words import text

_WIDEST = 64
_BUTTON_ROWS = 3


def menu_hints(host: Host) -> tuple[Hint, ...]:
    """A finger presses the menu's own buttons, and needs no cursor."""
    if host.terminal.is_touch:
        return (BACK,)
    return Hint("↑↓", "choose"), Hint("Enter", "go", "enter"), BACK


class ChoicePage(Page):
    closes_on_deal = True

    def __init__(self, host: Host, question: str, paragraphs: list[str]) -> None:
        super().__init__(host)
        self._question = question
        self._paragraphs = paragraphs
        self._menu = Menu()

    def items(self) -> list[Item]:
        raise NotImplementedError

    def hints(self) -> tuple[Hint, ...]:
        return menu_hints(self.host)

    def press(self, key: str, at: float) -> None:
        if not self._menu.press(key, self.items()):
            super().press(key, at)

    def draw(self, picture: Picture) -> None:
        area, items = Area.of(picture, self.host.terminal), self.items()
        area = area.middle(_WIDEST, area.height)
        frame_rows = area.height - area.inside.height
        text_rows = sum(len(text.wrap(words, area.inside.width)) for words in self._paragraphs)
        rows = frame_rows + text_rows + 1 + _BUTTON_ROWS * len(items)
        area = area.middle(area.width, rows).panel(self._question, is_focused=True)
        for words in self._paragraphs:
            area.write(words, inks.TEXT)
        area.take_top(1)
        fits_one_column = area.height >= max(2, area.button_rows) * len(items)
        self._menu.draw_grid(area, items, 1 if fits_one_column else 2)

"""A room's chat with its history, and the taunts, over any page of the room."""

from functools import partial

from msgspec.structs import replace

from moth_tui.contract.values import TAUNTS
from moth_tui.language import tr, trc
from moth_tui.ui.art import inks
from moth_tui.ui.canvas.picture import Picture, Spans
from moth_tui.ui.keys import TAUNT_KEYS
from moth_tui.ui.pages.page import BACK, CHOOSE, SCROLL, Host, Page
from moth_tui.ui.pages.parts.area import Area
from moth_tui.ui.pages.parts.menu import Item, Menu, Scroll
from moth_tui.ui.pages.parts.titles import draw_listing
from moth_tui.ui.widgets.footer import Hint
from moth_tui.words import text
from moth_tui.words.chat import said_text


class ChatPage(Page):
    closes_on_deal = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._scroll = Scroll(from_end=True)

    def hints(self) -> tuple[Hint, ...]:
        return (
            Hint("Enter", trc("button", "write"), "enter"),
            Hint("Tab", trc("button", "taunts"), "tab"),
            replace(SCROLL, is_minor=True),
            BACK,
        )

    def press(self, key: str, at: float) -> None:
        if key == "enter":
            self.host.bottom_line.open_chat()
        elif key == "tab":
            self.host.open(TauntsPage(self.host, self))
        elif key in TAUNT_KEYS:
            self.host.say(TAUNT_KEYS[key])
        elif not self._scroll.press(key):
            super().press(key, at)

    def draw(self, picture: Picture) -> None:
        area = Area.of(picture, self.host.terminal)
        title, lines = trc("heading", "Chat"), self._lines(area.inside.width)
        draw_listing(area, title, lines, self._scroll, tr("Nobody has said anything yet."))

    def _lines(self, width: int) -> list[Spans]:
        lines: list[Spans] = []
        room = self.host.session.room
        for said in () if room is None else room.chat:
            start = f"{said.name}: "
            for part in text.wrap(said_text(said), width - text.width(start)):
                lines.append(((start, inks.CHAT), (part, inks.TEXT)))
                start = " " * text.width(start)
        return lines


class TauntsPage(Page):
    closes_on_deal = True

    def __init__(self, host: Host, chat: ChatPage) -> None:
        super().__init__(host)
        self._chat = chat
        self._menu = Menu()

    def hints(self) -> tuple[Hint, ...]:
        return (
            CHOOSE,
            Hint("Enter", trc("button", "say it"), "enter"),
            BACK,
        )

    def press(self, key: str, at: float) -> None:
        if key in TAUNT_KEYS:
            self._say(TAUNT_KEYS[key])
        elif not self._menu.press(key, self._items()):
            super().press(key, at)

    def draw(self, picture: Picture) -> None:
        inside = Area.of(picture, self.host.terminal).panel(trc("heading", "Taunts"))
        self._menu.draw_list(inside.middle(40, inside.height), self._items())

    def _items(self) -> list[Item]:
        is_touch = self.host.terminal.is_touch
        return [
            Item(taunt() if is_touch else f"{key}  {taunt()}", partial(self._say, taunt.english))
            for key, taunt in zip(TAUNT_KEYS, TAUNTS, strict=True)
        ]

    def _say(self, words: str) -> None:
        """It goes straight back to the table, where the answer will come."""
        self.host.say(words)
        self.close()
        self._chat.close()

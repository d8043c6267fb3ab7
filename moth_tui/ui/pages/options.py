"""The player's own options; at a table also muting, and the lines to invite and to rejoin."""

from functools import partial

from moth_tui.ui.art import inks
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.keys import TAUNT_KEYS
from moth_tui.ui.pages.menu import Item, Menu, heading, on_off
from moth_tui.ui.pages.page import BACK, Host, Page
from moth_tui.ui.widgets.footer import Hint
from moth_tui.words import text
from moth_tui.words.invitations import invite_line, rejoin_line

_MENU_WIDTH = 28


class OptionsPage(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._menu = Menu()
        # Fixed on opening, so that the row under the cursor cannot become someone else.
        self._people = self._people_here()

    def hints(self) -> tuple[Hint, ...]:
        return Hint("↑↓", "choose"), Hint("Enter", "change", "enter"), BACK

    def press(self, key: str, at: float) -> None:
        if key == "m":
            self.close()
        elif not self._menu.press(key, self._items()):
            super().press(key, at)

    def draw(self, picture: Picture) -> None:
        left = max(1, (picture.width - 78) // 2)
        width, items = picture.width - 2 * left, self._items()
        heading(picture, left, 1, _MENU_WIDTH, "Options")
        self._menu.draw_list(picture, left, range(2, 10), _MENU_WIDTH, items)
        picture.put(left + 2, 10, self._menu.chosen(items).note, inks.MUTED)
        x = left + _MENU_WIDTH + 3
        heading(picture, x, 1, width - _MENU_WIDTH - 3, "Taunts, at a table")
        for y, (key, taunt) in enumerate(TAUNT_KEYS.items(), 2):
            picture.spans(x + 2, y, ((f"{key} ", inks.ACCENT), (taunt, inks.TEXT)))
        table, y = self.host.session.table, 12
        if table is not None and table.info.coaching is None:
            invite = invite_line(table.info.invitation, table.info.code)
            way_back = rejoin_line(table.info.invitation, table.rejoin_code)
            for title, line in (("Invite", invite), ("If you drop out", way_back)):
                if line:
                    heading(picture, left, y, width, title)
                    y = picture.lines(left + 2, y + 1, text.wrap(line, width - 2), inks.STRONG)

    def _people_here(self) -> list[str]:
        session = self.host.session
        seated = (
            [label.name for label in session.table.info.seats if not label.level]
            if session.table
            else []
        )
        return [
            n
            for n in dict.fromkeys([*seated, *self.host.feed.speakers])
            if n != session.account.name
        ]

    def _items(self) -> list[Item]:
        session, change = self.host.session, self.host.change_settings
        settings = session.account.settings
        items = [
            Item(
                f"Bell: {on_off(settings.bell)}",
                partial(change, bell=not settings.bell),
                "Rings when a game starts, and when you are to play.",
            ),
            Item(
                f"ASCII only: {on_off(settings.ascii)}",
                partial(change, ascii=not settings.ascii),
                "For a font that breaks the cards' borders.",
            ),
            Item(
                f"Hints: {on_off(settings.hints)}",
                partial(change, hints=not settings.hints),
                "Advice in the Guard Bug's banner, and easy bots.",
            ),
        ]
        for name in self._people:
            label = f"{'Unmute' if session.is_muted(name) else 'Mute'} {name}"
            items.append(
                Item(label, partial(session.toggle_mute, name), "Hides their chat from you.")
            )
        return [*items, Item("Back", self.close)]

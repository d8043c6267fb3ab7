"""The host's choices in the waiting room. A narrow window gives them a page of their own."""

from functools import partial

from moth_tui.bots.levels import CHARACTER, Level
from moth_tui.contract.room import RoomHandle
from moth_tui.game.cards import MIN_PLAYERS
from moth_tui.ui.art import inks
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.pages.page import BACK, Host, Page
from moth_tui.ui.pages.parts.area import Area
from moth_tui.ui.pages.parts.menu import Item, Menu, following
from moth_tui.ui.widgets.footer import Hint
from moth_tui.words.table_settings import settings_in_force
from moth_tui.words.text import some_of


class SetupPage(Page):
    closes_on_deal = True

    def __init__(self, host: Host, room: RoomHandle) -> None:
        super().__init__(host)
        self._room = room
        self._menu = Menu()

    def hints(self) -> tuple[Hint, ...]:
        return Hint("↑↓", "choose"), Hint("Enter", "change", "enter"), BACK

    def press(self, key: str, at: float) -> None:
        if not self._menu.press(key, self._items()):
            super().press(key, at)

    def draw(self, picture: Picture) -> None:
        area, items = Area.of(picture, self.host.terminal).heading("Set up"), self._items()
        names = [label.name for label in self._room.info.seats]
        area.take_top(2).lines(
            [(line, inks.TEXT)] for line in some_of(names, len(names), area.width, 2)
        )
        area.take_bottom(2).write(self._menu.chosen(items).note, inks.GOOD)
        self._menu.draw_grid(area, items)

    def _items(self) -> list[Item]:
        return [*seat_items(self._room), *rule_items(self._room)]


def start_item(room: RoomHandle) -> Item:
    if room.info.starts_party:
        return Item("Start the party", room.start, "Heats at several tables, then a final.")
    is_short = len(room.info.seats) < MIN_PLAYERS
    note = "Bots fill the table to three." if is_short else "Enter starts the game."
    return Item("Start the game", room.start, note)


def seat_items(room: RoomHandle) -> list[Item]:
    """None for a party, which seats people by itself."""
    if room.info.starts_party or not room.info.seats:
        return []
    seats, oldest = room.info.seats, room.info.oldest
    last_bot = max((seat for seat, label in enumerate(seats) if label.level), default=0)
    name, level = seats[last_bot].name, seats[last_bot].level
    return [
        Item("Add a bot", room.add_bot, "Five can sit at one table."),
        Item("Remove a bot", partial(room.remove_bot, last_bot), "The last one goes."),
        Item(
            f"Last bot: {level or 'none'}",
            partial(change_level, room, last_bot),
            f"{name}: {CHARACTER[level]}." if level else "Add a bot to pick its level.",
        ),
        Item(
            f"Oldest: {seats[oldest].name}",
            partial(room.mark_oldest, (oldest + 1) % len(seats)),
            "The oldest starts as Guard.",
        ),
    ]


def rule_items(room: RoomHandle) -> list[Item]:
    info = room.info
    return [
        Item(
            choice.label,
            partial(room.configure, setting.with_next_choice(info.settings)),
            setting.note,
        )
        for setting, choice in settings_in_force(info)
    ]


def change_level(room: RoomHandle, seat: int) -> None:
    seats = room.info.seats
    level = seats[min(seat, len(seats) - 1)].level or Level.HARD
    room.set_level(seat, following(list(Level), level))

"""The host's choices in the waiting room. A narrow window gives them a page of their own."""

from functools import partial

from msgspec.structs import replace

from moth_tui.bots.levels import CHARACTER, Level
from moth_tui.contract.session import TableHandle
from moth_tui.game.cards import MIN_PLAYERS
from moth_tui.ui.art import inks
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.pages.page import BACK, Host, Page
from moth_tui.ui.pages.parts.area import Area
from moth_tui.ui.pages.parts.menu import Item, Menu, following
from moth_tui.ui.widgets.footer import Hint
from moth_tui.words.text import some_of

_PARTY_LENGTHS = (5, 10, 15, 20, 30, 45, 60)


class SetupPage(Page):
    closes_on_deal = True

    def __init__(self, host: Host, table: TableHandle) -> None:
        super().__init__(host)
        self._table = table
        self._menu = Menu()

    def hints(self) -> tuple[Hint, ...]:
        return Hint("↑↓", "choose"), Hint("Enter", "change", "enter"), BACK

    def press(self, key: str, at: float) -> None:
        if not self._menu.press(key, self._items()):
            super().press(key, at)

    def draw(self, picture: Picture) -> None:
        area, items = Area.of(picture, self.host.terminal).heading("Set up"), self._items()
        names = [*(label.name for label in self._table.info.seats), *self._table.info.queue]
        area.take_top(2).lines(
            [(line, inks.TEXT)] for line in some_of(names, len(names), area.width, 2)
        )
        area.take_bottom(2).write(self._menu.chosen(items).note, inks.GOOD)
        self._menu.draw_grid(area, items)

    def _items(self) -> list[Item]:
        return [*seat_items(self._table), *rule_items(self._table)]


def start_item(table: TableHandle) -> Item:
    if table.info.starts_party:
        return Item("Start the party", table.start, "Heats at several tables, then a final.")
    is_short = len(table.info.seats) < MIN_PLAYERS
    note = "Bots fill the table to three." if is_short else "Enter starts the game."
    return Item("Start the game", table.start, note)


def seat_items(table: TableHandle) -> list[Item]:
    """None for a party, which seats people by itself."""
    if table.info.starts_party:
        return []
    seats, oldest = table.info.seats, table.info.oldest
    last_bot = max((seat for seat, label in enumerate(seats) if label.level), default=0)
    name, level = seats[last_bot].name, seats[last_bot].level
    return [
        Item("Add a bot", table.add_bot, "Five can sit at one table."),
        Item("Remove a bot", partial(table.remove_bot, last_bot), "The last one goes."),
        Item(
            f"Last bot: {level or 'none'}",
            partial(change_level, table, last_bot),
            f"{name}: {CHARACTER[level]}." if level else "Add a bot to pick its level.",
        ),
        Item(
            f"Oldest: {seats[oldest].name}",
            partial(table.mark_oldest, (oldest + 1) % len(seats)),
            "The oldest starts as Guard.",
        ),
    ]


def rule_items(table: TableHandle) -> list[Item]:
    settings = table.info.settings

    def change(**rule: object) -> partial[None]:
        return partial(table.configure, replace(settings, **rule))

    if table.info.starts_party:
        minutes = settings.party_minutes
        longer = next((length for length in _PARTY_LENGTHS if length > minutes), _PARTY_LENGTHS[0])
        length = Item(f"Length: {minutes} min", change(party_minutes=longer), "With the final.")
    else:
        length = Item(
            f"Length: {'one round' if settings.single_round else 'full game'}",
            change(single_round=not settings.single_round),
            "A full game is one round for each player, of about two minutes.",
        )
    return [
        length,
        Item(
            f"Timers: {'relaxed' if settings.relaxed else 'normal'}",
            change(relaxed=not settings.relaxed),
            "Relaxed timers are four times as long.",
        ),
        Item(
            f"Table: {'public' if settings.public else 'private'}",
            change(public=not settings.public),
            "A public table is listed in the lobby.",
        ),
        Item(
            f"Programs: {'yes' if settings.programs else 'no'}",
            change(programs=not settings.programs),
            "Whether players' own programs may sit down.",
        ),
    ]


def change_level(table: TableHandle, seat: int) -> None:
    seats = table.info.seats
    level = seats[min(seat, len(seats) - 1)].level or Level.HARD
    table.set_level(seat, following(list(Level), level))

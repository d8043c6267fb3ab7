"""The waiting room: the invite line, the seats, and the host's choices."""

from functools import partial

from msgspec.structs import replace

from moth_tui.bots.levels import CHARACTER, Level
from moth_tui.contract.session import TableHandle
from moth_tui.contract.values import SeatLabel, TableInfo
from moth_tui.game.cards import MAX_PLAYERS, MIN_PLAYERS
from moth_tui.ui.art import inks
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.pages.at_table import CHAT, LEAVE, AtTablePage
from moth_tui.ui.pages.menu import Item, Menu, heading
from moth_tui.ui.pages.page import HELP, Host
from moth_tui.ui.widgets.footer import Hint
from moth_tui.words import text
from moth_tui.words.invitations import invite_line

_MENU_WIDTH = 25
_PRIMER = (
    "Play one higher or lower than the pile, with ← → and Enter.",
    "Space slaps. ↓ sneaks a card away when the Guard is not looking.",
)


class WaitingPage(AtTablePage):
    def __init__(self, host: Host, table: TableHandle) -> None:
        super().__init__(host, table)
        self._menu = Menu()

    @property
    def _is_host(self) -> bool:
        return self.table.seat == self.table.info.host

    def hints(self) -> tuple[Hint, ...]:
        if self._is_host:
            go = Hint("Enter", "change" if self._menu.cursor else "start", "enter")
            return Hint("↑↓", "choose"), go, CHAT, HELP, LEAVE
        return *(Hint("Enter", "sit down", "enter"),) * (self.table.seat is None), CHAT, HELP, LEAVE

    def press(self, key: str, at: float) -> None:
        if self._is_host and key.startswith("seat:"):
            self._next_level(int(key.removeprefix("seat:")))
        elif self._is_host and self._menu.press(key, self._items()):
            pass
        elif key == "enter" and self.table.seat is None:
            self.table.ask_for_seat()
        elif key == "enter":
            self.table.start()  # Refused, with the host's name.
        else:
            super().press(key, at)

    def draw(self, picture: Picture) -> None:
        info, is_tall = self.table.info, picture.height > 20
        left = max(1, (picture.width - 78) // 2)
        width, y = picture.width - 2 * left, int(is_tall)
        if line := invite_line(info.invitation, info.code):
            heading(picture, left, y, width, "Invite: paste this into your chat")
            invite = text.wrap(line, width - 2)
            y = picture.lines(left + 2, y + 1, invite, inks.STRONG) + 1

        seats_width = width - _MENU_WIDTH - 2
        heading(picture, left, y, seats_width, "Seats")
        for seat in range(MAX_PLAYERS):
            self._draw_seat(picture, left + 2, y + 1 + seat, seats_width - 2, info, seat)
        x, items = left + seats_width + 2, self._items()
        heading(picture, x, y, _MENU_WIDTH, "You are the host" if self._is_host else "The table")
        if self._is_host:
            self._menu.draw_list(picture, x, range(y + 1, y + 9), _MENU_WIDTH, items)
            note = self._menu.chosen(items).note
        else:
            picture.lines(x + 2, y + 1, (item.label for item in items[4:]), inks.MUTED)
            note = f"Waiting for {info.seats[info.host].name} to start."
        if info.starts_in_s is not None:
            note = f"Dealing in {info.starts_in_s} s. Others can still sit down."
        picture.lines(left + 2, y + 7, text.wrap(note, seats_width - 2), inks.GOOD)

        y += 9 + is_tall
        if is_tall and self.host.session.account.settings.hints:
            heading(picture, left, y, width, "How to play")
            y = picture.lines(left + 2, y + 1, _PRIMER, inks.MUTED)
        heading(picture, left, y, width, "Chat")
        self.draw_talk(picture, left + 2, range(y + 1, picture.height))

    def _draw_seat(
        self, picture: Picture, x: int, y: int, width: int, info: TableInfo, seat: int
    ) -> None:
        if seat >= len(info.seats):
            picture.put(x, y, f"{seat + 1} empty", inks.EDGE)
            return
        label = info.seats[seat]
        tone = inks.ACCENT if seat == self.table.seat else inks.STRONG
        end = picture.spans(x, y, ((f"{seat + 1} ", inks.MUTED), (text.pad(label.name, 13), tone)))
        tags = [*["host"] * (seat == info.host), *["oldest"] * (seat == info.oldest), _kind(label)]
        picture.put(end, y, text.cut(", ".join(filter(None, tags)), x + width - end), inks.MUTED)
        picture.spot(x, y, width, 1, f"seat:{seat}")

    def _items(self) -> list[Item]:
        table, info = self.table, self.table.info
        seats = info.seats
        bots = [seat for seat, label in enumerate(seats) if label.level is not None]
        last_bot = bots[-1] if bots else 0
        level = seats[last_bot].level
        settings = info.settings

        def flip(rule: str) -> None:
            table.configure(replace(settings, **{rule: not getattr(settings, rule)}))

        fill = "; bots fill it to three" * (len(seats) < MIN_PLAYERS)
        return [
            Item("Start the game", table.start, f"Enter starts the game{fill}."),
            Item("Add a bot", table.add_bot, "Five can sit here."),
            Item("Remove a bot", partial(table.remove_bot, last_bot), "The last one goes."),
            Item(
                f"Last bot: {level or 'none'}",
                partial(self._next_level, last_bot),
                f"{seats[last_bot].name}: {CHARACTER[level]}."
                if level
                else "Add a bot to pick its level.",
            ),
            Item(
                f"Oldest: {seats[info.oldest].name}",
                partial(table.mark_oldest, (info.oldest + 1) % len(seats)),
                "The oldest starts as Guard.",
            ),
            Item(
                f"Length: {'one round' if settings.single_round else 'full game'}",
                partial(flip, "single_round"),
                "A full game is one round for each player, of two or three minutes.",
            ),
            Item(
                f"Timers: {'relaxed' if settings.relaxed else 'normal'}",
                partial(flip, "relaxed"),
                "Relaxed timers are four times as long.",
            ),
            Item(
                f"Table: {'public' if settings.public else 'private'}",
                partial(flip, "public"),
                "A public table is listed in the lobby.",
            ),
        ]

    def _next_level(self, seat: int) -> None:
        levels, seats = list(Level), self.table.info.seats
        level = seats[min(seat, len(seats) - 1)].level or Level.HARD
        self.table.set_level(seat, levels[(levels.index(level) + 1) % len(levels)])


def _kind(label: SeatLabel) -> str:
    return f"{label.level} bot" if label.level else "guest" * label.guest

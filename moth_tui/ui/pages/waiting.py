"""The waiting room: the invite line, the seats, and the host's choices."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from moth_tui import text
from moth_tui.bots.levels import CHARACTER, Level
from moth_tui.contract import Chair, Place, Room
from moth_tui.game.cards import MAX_PLAYERS, MIN_PLAYERS
from moth_tui.ui import palette
from moth_tui.ui.pages.menu import Item, Menu, heading
from moth_tui.ui.pages.page import CHAT, HELP, LEAVE, PlacePage
from moth_tui.ui.picture import Picture
from moth_tui.ui.widgets.bars import Hint

if TYPE_CHECKING:
    from moth_tui.ui.desk import Desk

_MENU_WIDTH = 25
_PRIMER = (
    "Play one higher or lower than the pile, with ← → and Enter.",
    "Space slaps. ↓ sneaks a card away when the Guard is not looking.",
)


class WaitingPage(PlacePage):
    def __init__(self, desk: Desk, place: Place) -> None:
        super().__init__(desk, place)
        self._menu = Menu()

    @property
    def _is_host(self) -> bool:
        return self.place.seat == self.place.room.host

    def hints(self) -> tuple[Hint, ...]:
        if self._is_host:
            go = Hint("Enter", "change" if self._menu.cursor else "start", "enter")
            return Hint("↑↓", "choose"), go, CHAT, HELP, LEAVE
        return *(Hint("Enter", "sit down", "enter"),) * (self.place.seat is None), CHAT, HELP, LEAVE

    def press(self, key: str, at: float) -> None:
        if self._is_host and key.startswith("seat:"):
            self._next_level(int(key.removeprefix("seat:")))
        elif self._is_host and self._menu.press(key, self._items()):
            pass
        elif key == "enter" and self.place.seat is None:
            self.place.ask_for_seat()
        elif key == "enter":
            self.place.start()  # Refused, with the host's name.
        else:
            super().press(key, at)

    def draw(self, picture: Picture) -> None:
        room, is_tall = self.place.room, picture.height > 20
        left = max(1, (picture.width - 78) // 2)
        width, y = picture.width - 2 * left, int(is_tall)
        if room.invite:
            heading(picture, left, y, width, "Invite: paste this into your chat")
            invite = text.wrap(room.invite, width - 2)
            y = picture.lines(left + 2, y + 1, invite, palette.STRONG) + 1

        seats_width = width - _MENU_WIDTH - 2
        heading(picture, left, y, seats_width, "Seats")
        for seat in range(MAX_PLAYERS):
            self._draw_seat(picture, left + 2, y + 1 + seat, seats_width - 2, room, seat)
        x, items = left + seats_width + 2, self._items()
        heading(picture, x, y, _MENU_WIDTH, "You are the host" if self._is_host else "The table")
        if self._is_host:
            self._menu.draw_list(picture, x, range(y + 1, y + 9), _MENU_WIDTH, items)
            note = self._menu.chosen(items).note
        else:
            picture.lines(x + 2, y + 1, (item.label for item in items[4:]), palette.MUTED)
            note = f"Waiting for {room.chairs[room.host].name} to start."
        if room.starts_in_s is not None:
            note = f"Dealing in {room.starts_in_s} s. Others can still sit down."
        picture.lines(left + 2, y + 7, text.wrap(note, seats_width - 2), palette.GOOD)

        y += 9 + is_tall
        if is_tall and self.desk.link.account.settings.hints:
            heading(picture, left, y, width, "How to play")
            y = picture.lines(left + 2, y + 1, _PRIMER, palette.MUTED)
        heading(picture, left, y, width, "Chat")
        self.draw_talk(picture, left + 2, range(y + 1, picture.height))

    def _draw_seat(
        self, picture: Picture, x: int, y: int, width: int, room: Room, seat: int
    ) -> None:
        if seat >= len(room.chairs):
            picture.put(x, y, f"{seat + 1} empty", palette.EDGE)
            return
        chair = room.chairs[seat]
        tone = palette.LAMP if seat == self.place.seat else palette.STRONG
        end = picture.spans(
            x, y, ((f"{seat + 1} ", palette.MUTED), (text.pad(chair.name, 13), tone))
        )
        tags = [*["host"] * (seat == room.host), *["oldest"] * (seat == room.oldest), _kind(chair)]
        picture.put(end, y, text.cut(", ".join(filter(None, tags)), x + width - end), palette.MUTED)
        picture.spot(x, y, width, 1, f"seat:{seat}")

    def _items(self) -> list[Item]:
        place, room = self.place, self.place.room
        chairs = room.chairs
        bots = [seat for seat, chair in enumerate(chairs) if chair.level is not None]
        last_bot = bots[-1] if bots else 0
        level = chairs[last_bot].level
        rules = {"public": room.public, "single_round": room.single_round, "relaxed": room.relaxed}

        def flip(rule: str) -> None:
            place.configure(**{**rules, rule: not rules[rule]})

        fill = "; bots fill it to three" * (len(chairs) < MIN_PLAYERS)
        return [
            Item("Start the game", place.start, f"Enter starts the game{fill}."),
            Item("Add a bot", place.add_bot, "Five can sit here."),
            Item("Remove a bot", partial(place.remove_bot, last_bot), "The last one goes."),
            Item(
                f"Last bot: {level or 'none'}",
                partial(self._next_level, last_bot),
                f"{chairs[last_bot].name}: {CHARACTER[level]}."
                if level
                else "Add a bot to pick its level.",
            ),
            Item(
                f"Oldest: {chairs[room.oldest].name}",
                partial(place.mark_oldest, (room.oldest + 1) % len(chairs)),
                "The oldest starts as Guard.",
            ),
            Item(
                f"Length: {'one round' if room.single_round else 'full game'}",
                partial(flip, "single_round"),
                "A full game is one round for each player, of two or three minutes.",
            ),
            Item(
                f"Timers: {'relaxed' if room.relaxed else 'normal'}",
                partial(flip, "relaxed"),
                "Relaxed timers are four times as long.",
            ),
            Item(
                f"Table: {'public' if room.public else 'private'}",
                partial(flip, "public"),
                "A public table is listed in the lobby.",
            ),
        ]

    def _next_level(self, seat: int) -> None:
        levels, chairs = list(Level), self.place.room.chairs
        level = chairs[min(seat, len(chairs) - 1)].level or Level.HARD
        self.place.set_level(seat, levels[(levels.index(level) + 1) % len(levels)])


def _kind(chair: Chair) -> str:
    return f"{chair.level} bot" if chair.level else "guest" * chair.guest

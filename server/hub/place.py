"""One visitor's place at one table. The connection, never a command, says whose seat it is."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from moth_tui.bots.levels import Level
from moth_tui.contract import Refused, Room, Said
from moth_tui.game.cards import MAX_PLAYERS
from moth_tui.game.commands import Move, React, Rejection
from moth_tui.game.phases import Race
from moth_tui.game.story import Story, tell
from moth_tui.game.views import View
from moth_tui.text import CHAT_CHARS, clean
from server.hub import codes
from server.hub.reflex import Reflex
from server.hub.seats import Seats, Sitter

if TYPE_CHECKING:
    from server.hub.table import Table
    from server.hub.visitor import Visitor


class Place:
    def __init__(self, visitor: Visitor, table: Table, wants_seat: bool) -> None:
        self.visitor = visitor
        self.table = table
        self.wants_seat = wants_seat
        self.sitter: Sitter | None = None
        self.rejoin_code: str | None = None
        self._reflex = Reflex()
        self._reflex_game = table.room.game
        visitor.place = self

    def sit(self) -> Sitter:
        account = self.visitor.account
        self.wants_seat = False
        self.sitter = Sitter(account.name, player_id=account.player_id, place=self)
        if account.guest:
            self.rejoin_code = codes.new_secret()
            self.sitter.rejoin_digest = codes.digest(self.rejoin_code)
        return self.sitter

    def detach(self) -> None:
        self.visitor.place = self.sitter = None

    @property
    def room(self) -> Room:
        return self.table.room

    @property
    def seat(self) -> int | None:
        return None if self.sitter is None else self.table.seats.index(self.sitter)

    @property
    def view(self) -> View | None:
        sitting = self.table.sitting
        return None if sitting is None else sitting.game.view(self.seat)

    @property
    def rejoin(self) -> str | None:
        if self.rejoin_code is None or self.room.coaching is not None:
            return None
        return self.table.house.command(f"rejoin {self.rejoin_code}") or None

    def now(self) -> int:
        return self.table.sitting.game.now() if self.table.sitting else 0

    def story(self) -> Story:
        sitting = self.table.sitting
        return tell(sitting.events) if sitting else Story([], [])

    def move(self, move: Move) -> Rejection | None:
        if isinstance(move, React):
            return Rejection.NOT_NOW  # Only `slap` may say how quick someone was.
        return self._move(move)

    def _move(self, move: Move) -> Rejection | None:
        if (seat := self.seat) is None:
            return Rejection.NOT_SEATED
        return self.table.sitting.move(seat, move) if self.table.sitting else Rejection.NOT_NOW

    def cue_written(self) -> None:
        if (view := self.view) is not None and isinstance(view.phase, Race):
            now = self.table.house.clock.now()
            self._current_reflex().cue(view.step, now, self.visitor.ping_ms, view.options)

    def reaction_ms(self, pressed_at: float) -> int | None:
        view = self.view
        return None if view is None else self._current_reflex().reaction_ms(view.step, pressed_at)

    def slap(self, pressed_at: float) -> Rejection | None:
        if (view := self.view) is None:
            return Rejection.NOT_NOW
        reaction = self._current_reflex().press(view.step, pressed_at, view.options)
        return Rejection.NOT_NOW if reaction is None else self._move(reaction)

    def _current_reflex(self) -> Reflex:
        """Steps start again in each game, so an old cue could pass for a new one."""
        if self._reflex_game != self.room.game:
            self._reflex, self._reflex_game = Reflex(), self.room.game
        return self._reflex

    def say(self, text: str) -> None:
        self._check_here()
        if len(text) > CHAT_CHARS:
            raise Refused(f"That is over {CHAT_CHARS} characters.")
        if not (text := clean(text)):
            return
        if not self.visitor.chat_allowance.spend(self.table.house.clock.now()):
            raise Refused("Not so fast. Try again in a moment.")
        said = Said(self.visitor.account.name, text, self.seat)
        for place in self.table.places:
            if not place.visitor.is_muted(said.name):
                place.visitor.tell([said])

    def ask_for_seat(self) -> None:
        self._check_here()
        if self.sitter is not None or self.wants_seat:
            return
        if not self.table.seats.has_room():
            raise Refused("Five people are playing, so there is no seat to take.")
        self.wants_seat = True
        self.table.seat_newcomers()
        self.table.changed()

    def rematch(self) -> None:
        if self.sitter is None:
            self.ask_for_seat()
        elif self.table.sitting is not None and not self.table.playing:
            self.table.vote_for_rematch(self.sitter)

    def leave(self) -> None:
        if self.visitor.place is self:
            self.table.release(self, for_good=True)
            self.visitor.tell([])

    def add_bot(self) -> None:
        with self._arranging() as seats:
            if len(seats) >= MAX_PLAYERS:
                raise Refused("The table is full.")
            seats.append(seats.new_bot(self.table.bot_level))

    def remove_bot(self, seat: int) -> None:
        with self._arranging(seat, bot=True) as seats:
            del seats[seat]

    def set_level(self, seat: int, level: Level) -> None:
        with self._arranging(seat, bot=True) as seats:
            if seats[seat].level is not level:
                seats[seat].name, seats[seat].level = seats.new_bot(level).name, level
            self.table.bot_level = level

    def mark_oldest(self, seat: int) -> None:
        with self._arranging(seat) as seats:
            seats.oldest = seat

    def configure(self, *, public: bool, single_round: bool, relaxed: bool) -> None:
        with self._arranging():
            table = self.table
            table.public, table.single_round, table.relaxed = public, single_round, relaxed

    def start(self) -> None:
        with self._arranging():
            self.table.start()

    def reopen(self) -> None:
        self._check_host()
        self.table.reopen()
        self.table.changed()

    def _check_here(self) -> None:
        if self.visitor.place is not self:
            raise Refused("You are no longer at that table.")

    def _check_host(self) -> None:
        self._check_here()
        seats = self.table.seats
        if self.table.playing:
            raise Refused("The game has begun.")
        if self.seat != seats.host:
            raise Refused(f"Only the host, {seats[seats.host].name}, can do that.")

    @contextmanager
    def _arranging(self, seat: int = 0, bot: bool = False) -> Iterator[Seats]:
        self._check_host()
        seats = self.table.seats
        if self.table.sitting is not None:
            raise Refused("That is for the waiting room.")
        if seat not in (seats.bots() if bot else range(len(seats))):
            raise Refused(f"No {'bot' if bot else 'one'} sits there.")
        yield seats
        self.table.changed()

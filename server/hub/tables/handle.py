"""One person's hold on one table. The connection, never a command, says whose seat it is."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from moth_tui.bots.levels import Level
from moth_tui.contract.notices import Reason, Refused
from moth_tui.contract.party import MOST_IN_A_PARTY, PARTY_MINUTES
from moth_tui.contract.results import League, Result
from moth_tui.contract.values import SeatRequest, TableInfo, TableSettings
from moth_tui.game.cards import MAX_PLAYERS
from moth_tui.game.commands import Move, React, Rejection
from moth_tui.game.phases import Race
from moth_tui.game.story import Story, tell
from moth_tui.game.views import View
from server.hub.people.person import Person
from server.hub.tables.hosted import HostedTable
from server.hub.tables.table import Table
from server.hub.timing.reflex import Reflex


class TableHandle:
    def __init__(self, table: Table, person: Person) -> None:
        self.table = table
        self._person = person
        person.recent_codes.append(table.info.code)

    @property
    def info(self) -> TableInfo:
        return self.table.info

    @property
    def seat(self) -> int | None:
        return self.table.seats.index_of(self._person)

    @property
    def view(self) -> View | None:
        game = self.table.game
        return None if game is None else game.runner.view(self.seat)

    @property
    def rejoin_code(self) -> str | None:
        seat = self.table.seat_of(self._person)
        if seat is None or seat.rejoin_digest is None or self.info.coaching is not None:
            return None
        return self._person.rejoin_code

    @property
    def seat_request(self) -> SeatRequest:
        if isinstance(self.table, HostedTable):
            return self.table.seat_request(self._person)
        return SeatRequest.NONE

    def now(self) -> int:
        return self.table.game.runner.now() if self.table.game else 0

    def story(self) -> Story:
        return tell(self.table.game.events) if self.table.game else Story([], [])

    def results(self) -> Result | None:
        return self._person.services.store.results.latest(self.info.code)

    def league(self) -> League:
        person = self._person
        return person.services.store.results.league(self.info.code, person.player_id, person.name)

    def move(self, move: Move) -> Rejection | None:
        if isinstance(move, React):
            return Rejection.NOT_NOW  # Only `slap` may say how quick someone was.
        return self._move(move)

    def cue_written(self) -> None:
        view, reflex = self.view, self._reflex()
        if view is not None and reflex is not None and isinstance(view.phase, Race):
            reflex.cue(view.step, self._person.seconds(), self._person.ping_ms, view.options)

    def reaction_ms(self, pressed_at: float) -> int | None:
        view, reflex = self.view, self._reflex()
        return None if view is None or reflex is None else reflex.reaction_ms(view.step, pressed_at)

    def slap(self, pressed_at: float) -> Rejection | None:
        view, reflex = self.view, self._reflex()
        if view is None or reflex is None:
            return Rejection.NOT_NOW
        reaction = reflex.press(view.step, pressed_at, view.options)
        return Rejection.NOT_NOW if reaction is None else self._move(reaction)

    def react(self, reaction_ms: int) -> Rejection | None:
        if (view := self.view) is None or not self._person.identity.is_program:
            return Rejection.NOT_NOW
        return self._move(React(view.step, reaction_ms))

    def say(self, text: str) -> None:
        self._check_here()
        self._person.say(text, self.seat, self.table.people)

    def ask_for_seat(self) -> None:
        table = self._hosted()
        if self.seat is None and self._person not in table.queue:
            if table.players >= MOST_IN_A_PARTY:
                raise Refused(Reason.PARTY_FULL)
            table.ask_for_seat(self._person)
            table.changed()

    def rematch(self, level: Level | None = None) -> None:
        table = self._hosted()
        if (seat := table.seat_of(self._person)) is None:
            self.ask_for_seat()
        elif table.game is not None and not table.playing:
            if level is not None:
                self._as_host()
                for index in table.seats.bots():
                    self._level_bot(index, level)
            table.vote_for_rematch(seat)

    def leave(self) -> None:
        if self._person in self.table.people:
            self.table.release(self._person, for_good=True)
            self._person.tell()

    def add_bot(self) -> None:
        with self._arranging() as table:
            if len(table.seats) >= MAX_PLAYERS:
                raise Refused(Reason.TABLE_FULL)
            table.seats.append(table.seats.new_bot(table.settings.bot_level))

    def remove_bot(self, seat: int) -> None:
        with self._arranging(seat, bot=True) as table:
            del table.seats[seat]

    def set_level(self, seat: int, level: Level) -> None:
        with self._arranging(seat, bot=True):
            self._level_bot(seat, level)

    def mark_oldest(self, seat: int) -> None:
        with self._arranging(seat) as table:
            table.seats.oldest = seat

    def configure(self, settings: TableSettings) -> None:
        with self._arranging() as table:
            if settings.party_minutes not in PARTY_MINUTES:
                raise Refused(Reason.BAD_PARTY_LENGTH)
            table.configure(settings)

    def start(self) -> None:
        with self._arranging() as table:
            table.touch(self._person)  # Or a host who had been idle would be left out.
            table.start()

    def reopen(self) -> None:
        self._as_host().reopen()
        self.table.changed()

    def _move(self, move: Move) -> Rejection | None:
        seat = self.seat
        return Rejection.NOT_SEATED if seat is None else self.table.move(seat, move)

    def _reflex(self) -> Reflex | None:
        game, seat = self.table.game, self.seat
        return None if game is None or seat is None else game.reflexes[seat]

    def _level_bot(self, index: int, level: Level) -> None:
        table, seat = self.table, self.table.seats[index]
        if seat.level is not level:
            seat.name, seat.level = table.seats.new_bot(level).name, level
        table.settings = replace(table.settings, bot_level=level)

    def _check_here(self) -> None:
        if self._person not in self.table.people:
            raise Refused(Reason.NOT_AT_TABLE)

    def _hosted(self) -> HostedTable:
        self._check_here()
        if not isinstance(self.table, HostedTable):
            raise Refused(Reason.GAME_BEGUN)
        return self.table

    def _as_host(self) -> HostedTable:
        table = self._hosted()
        if table.playing:
            raise Refused(Reason.GAME_BEGUN)
        if self.seat != table.seats.host:
            raise Refused(Reason.NOT_HOST, table.seats[table.seats.host].name)
        return table

    @contextmanager
    def _arranging(self, seat: int = 0, bot: bool = False) -> Iterator[HostedTable]:
        table = self._as_host()
        if table.game is not None:
            raise Refused(Reason.NOT_IN_WAITING_ROOM)
        if seat not in (table.seats.bots() if bot else range(len(table.seats))):
            raise Refused(Reason.NO_BOT_THERE if bot else Reason.NOBODY_THERE)
        yield table
        table.changed()

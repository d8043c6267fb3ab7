"""What every table does: deal, show each person their share of the game, and cover absences."""

import logging
from typing import Protocol

from moth_tui.contract.notices import Notice, Topic
from moth_tui.contract.values import SeatStatus, TableInfo, TableSettings
from moth_tui.game import events as ev
from moth_tui.game.commands import Move, Rejection
from moth_tui.game.game import Game
from moth_tui.game.options import Options
from server.hub.people.person import Person
from server.hub.services import Services
from server.hub.tables.runner import seen_by
from server.hub.tables.seats import Seat, Seats
from server.hub.tables.table_game import TableGame
from server.hub.timing.clock import Alarm
from server.store import RunningGame, TableRecord

log = logging.getLogger(__name__)

WAIT_FOR_RETURN_S = 15


class TableListener(Protocol):
    """What a table tells the hub."""

    def person_moved(self, person: Person, table: "Table | None") -> None: ...

    def table_changed(self, table: "Table") -> None: ...

    def table_deserted(self, table: "Table") -> None:
        """Its last player has dropped, and its game is paused."""

    def table_closed(self, table: "Table") -> None: ...


class Table:
    _timeouts_until_covered = 2

    def __init__(
        self,
        services: Services,
        listener: TableListener,
        code: str,
        settings: TableSettings,
        seats: Seats | None = None,
    ) -> None:
        """`seats` may be reserved for people who are not here yet."""
        self.services = services
        self.code = code
        self.settings = settings
        self.seats = seats or Seats()
        self.people: list[Person] = []
        """Everyone who is connected, seated or not."""
        self.game: TableGame | None = None
        self.is_closed = False
        self._listener = listener
        self._games_dealt = 0
        self._pause = Alarm(services.clock)
        self._info: TableInfo | None = None

    @property
    def playing(self) -> bool:
        return self.game is not None and not self.game.runner.finished

    @property
    def paused(self) -> bool:
        return self.game is not None and self.game.runner.paused and self.playing

    @property
    def info(self) -> TableInfo:
        if self._info is None:
            self._info = self._describe()
        return self._info

    def seat_of(self, person: Person) -> Seat | None:
        index = self.seats.index_of(person)
        return None if index is None else self.seats[index]

    def record(self) -> TableRecord:
        seats = tuple(seat.record() for seat in self.seats)
        return TableRecord(self.code, self.settings, self.seats.host, seats)

    def changed(self, *notices: Notice) -> None:
        if not self.is_closed:
            self._info = None
            self._listener.table_changed(self)
            for person in self.people:
                person.tell(*notices)

    # The game.

    def deal(self) -> None:
        options, rng = self._options(), self.services.new_rng()
        rounds = 1 if self.settings.single_round else None
        game = Game.start(len(self.seats), options, rng, self.seats.oldest, rounds)
        record = self.record()
        stored_id = self.services.store.journal.begin(record, game.events)
        log.info("game started table=%r players=%r", self.code, [seat.name for seat in self.seats])
        self.play(TableGame(self.services, self.seats, game, self, record, stored_id))

    def play(self, game: TableGame) -> None:
        self.game, self._info = game, None
        self._games_dealt += 1
        game.runner.resume()
        self.changed()

    def restore(self, saved: RunningGame) -> None:
        """The game stays paused until its players return."""
        game = Game(saved.events, self.services.new_rng())
        self.seats.host, self.seats.oldest = saved.table.host, game.state.oldest
        self.game = TableGame(self.services, self.seats, game, self, saved.table, saved.id)
        if game.state.round == 0:
            self.game.skip_wait()  # It stopped before the deal, and screens need cards to show.
        self._await_return()
        self.changed()

    def move(self, index: int, move: Move) -> Rejection | None:
        return self.game.runner.move(index, move) if self.game else Rejection.NOT_NOW

    def game_moved(self, events: list[ev.Event], guard: int) -> None:
        if isinstance(events[0], ev.RustleEnded):
            return  # No screen changes when a rustle stops moving, so none is woken.
        for person in self.people:
            # Those who may see nothing are not even woken, since they could time the redraw.
            if seen := seen_by(self.seats.index_of(person), events, guard):
                person.tell(*seen)
        for event in events:
            if isinstance(event, ev.TimedOut):
                self._note_timeout(self.seats[event.seat])
            elif isinstance(event, ev.RoundEnded):
                self._seats_may_change()

    def game_finished(self) -> None:
        for seat in self.seats.held():
            if seat.person is None:
                seat.give_up()
        self.changed()

    def game_broke(self) -> None:
        """The journal is kept: it explains the fault, and a restart brings the game back."""
        self.close(Topic.GAME_FAULT, keep_game=True)

    # Coming and going.

    def watch(self, person: Person) -> None:
        self._add(person)
        self.changed(Notice(Topic.IS_WATCHING, person.name))

    def readmit(self, person: Person, seat: Seat) -> None:
        """Gives a kept seat to its owner, taking it from any connection that lingers there."""
        if seat.person is not person:
            if seat.person is not None:
                self._remove(seat.person)
            self._add(person)
        seat.person, seat.timeouts = person, 0
        self._set_status(seat, SeatStatus.PRESENT)
        if self.paused:
            self._resume_when_ready()
        self.changed(Notice(Topic.IS_BACK, seat.name))

    def touch(self, person: Person) -> None:
        """They pressed a key."""
        if (seat := self.seat_of(person)) is not None:
            seat.timeouts = 0
            if seat.status is SeatStatus.IDLE:
                self.readmit(person, seat)

    def release(self, person: Person, *, for_good: bool) -> None:
        """Someone left, or their link dropped: then a seat in a running game is kept for them."""
        seat = self.seat_of(person)
        self._remove(person)
        if seat is None or self.is_closed:
            self.changed()
            return
        if for_good or not self.playing:
            self.vacate(seat)
            return
        seat.person = None
        self._set_status(seat, SeatStatus.DROPPED)
        self._seat_emptied(seat)
        self.changed(Notice(Topic.DROPPED_OUT, seat.name))

    def vacate(self, seat: Seat) -> None:
        seat.give_up()
        self._seat_emptied(seat)
        self.changed(Notice(Topic.LEFT, seat.name))

    def close(self, why: Topic | None, keep_game: bool = False) -> None:
        self._info = self.info  # A screen may look once more.
        self.suspend()
        if self.game is not None and not keep_game:
            self.game.close()
        self.game = None
        for person in list(self.people):
            self._remove(person)
            person.tell(*[Notice(why)] if why else [])
        self.seats.clear()

    def suspend(self) -> None:
        """For a restart: nothing more happens here, and the journal keeps the game."""
        self.is_closed = True
        self._pause.cancel()
        self._listener.table_closed(self)
        if self.game is not None:
            self.game.runner.close()

    def _options(self) -> Options:
        return self.services.options(self.settings.relaxed)

    def _describe(self) -> TableInfo:
        return TableInfo(
            self.code,
            self.services.invitation,
            self.settings,
            tuple(seat.label() for seat in self.seats),
            self.seats.host,
            self.seats.oldest,
            len(self.people) - len(self.seats.connected()),
            self._games_dealt,
            self.paused,
        )

    def _add(self, person: Person) -> None:
        self.people.append(person)
        self._listener.person_moved(person, self)

    def _remove(self, person: Person) -> None:
        self.people.remove(person)
        self._listener.person_moved(person, None)

    def _seats_may_change(self) -> None:
        """Called where a table that takes newcomers could seat one."""

    def _seat_emptied(self, seat: Seat) -> None:
        if not self.seats.held():
            self.close(Topic.EVERYONE_LEFT)
        elif self.playing:
            self._replace_leaver(seat)
            if not self.seats.connected():
                self._await_return()
                self._listener.table_deserted(self)

    def _replace_leaver(self, seat: Seat) -> None:
        if self.game is not None and seat.status is SeatStatus.LEFT:
            bot = self.seats.new_bot(self.settings.bot_level)
            self.game.replace_seat(self.seats.index(seat), bot)

    def _set_status(self, seat: Seat, status: SeatStatus) -> None:
        if seat.status is not status:
            seat.status = status
            if self.game is not None:
                self.game.seat_changed(self.seats.index(seat))

    def _note_timeout(self, seat: Seat) -> None:
        seat.timeouts += 1
        if seat.timeouts >= self._timeouts_until_covered and seat.status is SeatStatus.PRESENT:
            self._set_status(seat, SeatStatus.IDLE)
            self.changed(Notice(Topic.IS_AWAY, seat.name))

    def _await_return(self) -> None:
        assert self.game is not None
        self.game.runner.pause()
        until = self.services.clock.now() + self.services.limits.paused_table_s
        self._pause.set(until, lambda: self.close(Topic.NOBODY_CAME_BACK))

    def _resume_when_ready(self) -> None:
        if all(seat.status is not SeatStatus.AWAITED for seat in self.seats):
            self.resume()
        elif len(self.seats.connected()) == 1:
            wait = WAIT_FOR_RETURN_S / self.services.speed
            self._pause.set(self.services.clock.now() + wait, self.resume)

    def resume(self) -> None:
        """Ends a pause. Bots cover for whoever is not back."""
        assert self.game is not None
        self._pause.cancel()
        for seat in self.seats:
            if seat.status is SeatStatus.AWAITED:
                self._set_status(seat, SeatStatus.DROPPED)
        self.game.runner.resume()
        self._seats_may_change()
        self.changed()

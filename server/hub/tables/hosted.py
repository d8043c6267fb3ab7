"""A table that people join: its waiting room, its host, the queue for seats and the rematch."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from moth_tui.contract.notices import Notice, Topic
from moth_tui.contract.party import FEWEST_IN_A_PARTY
from moth_tui.contract.values import SeatRequest, SeatStatus, TableInfo, TableListing, TableSettings
from moth_tui.game.cards import MAX_PLAYERS, MIN_PLAYERS
from server.hub.people.person import Person
from server.hub.tables.seats import Seat
from server.hub.tables.table import Table
from server.hub.timing.countdown import Countdown

_WAIT_FOR_OTHERS_S = 15
_HOST_IDLE_S = 120


class HostedTable(Table):
    def __init__(self, *details: Any, on_crowd: Callable[["HostedTable"], None]) -> None:
        """`on_crowd` takes over from a start that has too many people for one table."""
        super().__init__(*details)
        self.is_quick = False
        """Quick play gathers here, so a crowd is split into single games and is not a party."""
        self._on_crowd = on_crowd
        self.queue: list[Person] = []
        """Those who want a seat and have none yet, in the order in which they asked."""
        self._rematch: list[Seat] = []
        self._countdown = Countdown(self.services.clock)

    @property
    def players(self) -> int:
        """The people who have a seat or want one."""
        return len(self.seats.held()) + len(self.queue)

    @property
    def crowd(self) -> list[Person]:
        """The people, without programs, who are here and want to play. The host is first."""
        seats = [*self.seats[self.seats.host :], *self.seats[: self.seats.host]]
        everyone = (*(seat.person for seat in seats), *self.queue)
        return [person for person in everyone if person and not person.identity.is_program]

    def listing(self) -> TableListing:
        host = self.seats[self.seats.host].name
        return TableListing(self.code, host, self.players, len(self.seats.bots()), self.playing)

    def seat_request(self, person: Person) -> SeatRequest:
        if person not in self.queue:
            return SeatRequest.NONE
        has_more_rounds = self.game is not None and not self.game.is_in_last_round
        if has_more_rounds and self.queue.index(person) < len(self.seats.bots()):
            return SeatRequest.NEXT_ROUND
        return SeatRequest.NEXT_GAME

    def join(self, person: Person) -> None:
        """Seats them if a seat can be had now; otherwise they watch until one can."""
        self._add(person)
        self.ask_for_seat(person)
        topic = Topic.IS_WATCHING if self.game and person in self.queue else Topic.SAT_DOWN
        self.changed(*[Notice(topic, person.name)] * (len(self.people) > 1))
        if self.playing and self.seat_request(person) is SeatRequest.NEXT_GAME:
            person.tell(Notice(Topic.GAME_IS_FULL))

    def configure(self, settings: TableSettings) -> None:
        self.settings = settings
        if not settings.programs:
            for program in [person for person in self.people if person.identity.is_program]:
                self.release(program, for_good=True)
                program.tell(Notice(Topic.PROGRAM_TURNED_AWAY))

    def ask_for_seat(self, person: Person) -> None:
        self.queue.append(person)
        self._seats_may_change()

    def touch(self, person: Person) -> None:
        super().touch(person)
        host = None if self.playing else self.seats[self.seats.host].person
        is_host_idle = host is not None and host.seconds() - host.last_key_at > _HOST_IDLE_S
        if is_host_idle and (index := self.seats.index_of(person)) is not None:
            self.seats.host = index
            self.changed(Notice(Topic.IS_HOST, person.name))

    def release(self, person: Person, *, for_good: bool) -> None:
        super().release(person, for_good=for_good)
        self._start_if_agreed()

    def suspend(self) -> None:
        self._countdown.stop()
        self._rematch.clear()
        super().suspend()

    def start(self) -> None:
        """Deals in only those who agreed: who asked for the rematch, or else who are not idle."""
        for seat in self.seats.connected():
            agreed = seat in self._rematch if self._rematch else seat.status is SeatStatus.PRESENT
            if not agreed and seat.person is not None:
                seat.person.tell(Notice(Topic.NOT_DEALT_IN))
                seat.give_up()
        self.reopen()
        if len(self.crowd) >= FEWEST_IN_A_PARTY:
            self._on_crowd(self)
            return
        self.is_quick = False
        self.seats.fill(MIN_PLAYERS, self.settings.bot_level)
        self.deal()

    def start_soon(self) -> None:
        if self._countdown.seconds_left is None:
            self._countdown.start(
                _WAIT_FOR_OTHERS_S / self.services.speed, self.changed, self.start
            )

    def reopen(self) -> None:
        """Back to the waiting room."""
        self._countdown.stop()
        self._rematch.clear()
        if self.game is not None:
            self.game.close()
            self.game = None
        self.seats[:] = [seat for seat in self.seats if seat.status is not SeatStatus.LEFT]
        self._seats_may_change()

    def vote_for_rematch(self, seat: Seat) -> None:
        if seat not in self._rematch:
            self._rematch.append(seat)
            self.start_soon()
            self.changed()
            self._start_if_agreed()

    def _start_if_agreed(self) -> None:
        if self._rematch and all(seat in self._rematch for seat in self.seats.connected()):
            self.start()

    def _describe(self) -> TableInfo:
        info = super()._describe()
        return replace(
            info,
            watchers=info.watchers - len(self.queue),
            queue=tuple(person.name for person in self.queue),
            starts_party=len(self.crowd) >= FEWEST_IN_A_PARTY and not self.is_quick,
            rematch=tuple(index for index, seat in enumerate(self.seats) if seat in self._rematch),
            starts_in_s=self._countdown.seconds_left,
        )

    def _remove(self, person: Person) -> None:
        super()._remove(person)
        if person in self.queue:
            self.queue.remove(person)

    def _seat_emptied(self, seat: Seat) -> None:
        if self.game is None:
            self.seats.remove(seat)
            self._seats_may_change()
        elif seat in self._rematch:
            self._rematch.remove(seat)
            if not self._rematch:
                self._countdown.stop()
        if self.queue and not self.seats.held():
            self.reopen()
        super()._seat_emptied(seat)
        self._seats_may_change()

    def _seats_may_change(self) -> None:
        """Seats as many of the queue as can sit down now. People displace bots."""
        self._make_programs_give_way()
        while self.queue and (index := self._free_seat()) is not None:
            person = self.queue.pop(0)
            if self.game is None:
                self.seats[index : index + 1] = [Seat.taken_by(person)]
                if person.identity.needs_time:
                    self.settings = replace(self.settings, relaxed=True)
            else:
                self.game.replace_seat(index, Seat.taken_by(person))
                person.tell(Notice(Topic.SAT_DOWN_LATE))
                self.changed()

    def _make_programs_give_way(self) -> None:
        """In the waiting room, a program never keeps a person from a seat."""
        self.queue.sort(key=lambda person: person.identity.is_program)
        people = sum(not person.identity.is_program for person in self.queue)
        for seat in reversed(self.seats.connected()):
            is_crowded = self.game is None and len(self.seats.held()) + people > MAX_PLAYERS
            if is_crowded and seat.is_program and seat.person is not None:
                self.seats.remove(seat)
                self.queue.append(seat.person)

    def _free_seat(self) -> int | None:
        game = self.game
        if game is None and len(self.seats) < MAX_PLAYERS:
            return len(self.seats)
        # A paused game takes nobody, or a newcomer could play on while its own players are away.
        if game is None or (game.is_at_scores and not game.is_in_last_round and not self.paused):
            return max(self.seats.bots(), default=None)
        return None

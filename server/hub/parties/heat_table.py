"""One table of one heat. It plays a single round, and never waits for anyone who is away."""

from typing import Protocol

from msgspec.structs import replace

from moth_tui.contract.notices import Topic
from moth_tui.contract.values import HeatLabel, SeatStatus, TableInfo, TableSettings
from moth_tui.game import events as ev
from moth_tui.game.commands import CallTime
from moth_tui.game.options import Options
from moth_tui.game.story import tell
from server.hub.parties.pacing import LAST_CALL_S, SCORES_S
from server.hub.parties.scoring import Outcome
from server.hub.people.person import Person
from server.hub.services import Services
from server.hub.tables.seats import Seat, Seats
from server.hub.tables.table import Table, TableListener
from server.hub.timing.countdown import Countdown
from server.store import HeatRecord, RunningGame, TableRecord


class HeatListener(Protocol):
    """What a heat's table tells its party."""

    code: str
    stored_id: int | None

    def round_over(self, outcome: Outcome) -> None: ...

    def table_closed(self, table: "HeatTable", idle: list[Person]) -> None: ...

    def release(self, person: Person, *, for_good: bool) -> None: ...


class HeatTable(Table):
    def __init__(
        self,
        services: Services,
        directory: TableListener,
        party: HeatListener,
        plan: HeatRecord,
        number: int,
        settings: TableSettings,
        seats: Seats,
    ) -> None:
        # Nobody can type this code, so the way to the table is through the party.
        super().__init__(services, directory, f"{party.code}/{number}", settings, seats)
        self.plan = plan
        self.number = number
        self._party = party
        self._last_call = Countdown(services.clock)
        if settings.relaxed:
            self._timeouts_until_covered = 1

    @property
    def is_in_play(self) -> bool:
        return self.game is not None and self.playing and not self.game.is_at_scores

    def record(self) -> TableRecord:
        return replace(super().record(), code=self._party.code, party_id=self._party.stored_id)

    def seat_person(self, index: int, person: Person) -> None:
        """Before the deal."""
        self._add(person)
        self.seats[index].person, self.seats[index].status = person, SeatStatus.PRESENT

    def restore(self, saved: RunningGame) -> None:
        super().restore(saved)
        if not self.is_in_play:
            self._report()

    def call_time_soon(self, delay_s: float) -> None:
        if self.is_in_play and self._last_call.seconds_left is None:
            seconds = LAST_CALL_S / self.services.speed + delay_s
            self._last_call.start(seconds, self.changed, self._call_time)

    def game_moved(self, events: list[ev.Event], guard: int) -> None:
        super().game_moved(events, guard)
        if any(isinstance(event, ev.RoundEnded) for event in events):
            self._last_call.stop()
            self.changed()
            self._report()

    def game_finished(self) -> None:
        self.close(None)

    def release(self, person: Person, *, for_good: bool) -> None:
        was_seated = self.seat_of(person) is not None
        super().release(person, for_good=for_good)
        if was_seated and for_good:
            self._party.release(person, for_good=True)

    def close(self, why: Topic | None, keep_game: bool = False) -> None:
        idle = [s.person for s in self.seats if s.person and s.status is SeatStatus.IDLE]
        super().close(why, keep_game)
        self._party.table_closed(self, idle)

    def suspend(self) -> None:
        self._last_call.stop()
        super().suspend()

    def _options(self) -> Options:
        return replace(super()._options(), scores_ms=round(1000 * SCORES_S / self.services.speed))

    def _describe(self) -> TableInfo:
        heat = HeatLabel(
            self.plan.heat, self.number, self.plan.is_final, self._last_call.seconds_left
        )
        return replace(super()._describe(), code=self._party.code, heat=heat)

    def _seat_emptied(self, seat: Seat) -> None:
        self._replace_leaver(seat)

    def _await_return(self) -> None:
        """The party decides when to go on, and when to give up."""

    def _resume_when_ready(self) -> None:
        """The party resumes all its tables together."""

    def _call_time(self) -> None:
        if self.game is not None:
            self.game.runner.move(None, CallTime())

    def _report(self) -> None:
        assert self.game is not None
        story = tell(self.game.events)
        self._party.round_over(Outcome(self.plan, story.rounds[0].points, story))

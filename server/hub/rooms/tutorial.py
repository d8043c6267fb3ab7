"""Runs the tutorial's lessons on the real engine, one stacked deal at a time."""

from collections.abc import Sequence

from msgspec.structs import replace

from moth_tui.bots.levels import Level
from moth_tui.contract.notices import Reason, Refused
from moth_tui.contract.room import Stage
from moth_tui.contract.tutorial import Coaching, Lesson, Outcome
from moth_tui.contract.values import TableInfo, TableSettings
from moth_tui.game import legal
from moth_tui.game.cards import MIN_PLAYERS
from moth_tui.game.commands import Give, Move, Rejection
from moth_tui.game.events import Event
from moth_tui.game.game import Game
from server.hub.activity import Activity, Venue
from server.hub.people.member import Member
from server.hub.people.person import Person
from server.hub.tables.attribution import Attribution
from server.hub.tables.lessons import EXERCISES
from server.hub.tables.puppets import LEARNER, Puppet
from server.hub.tables.seats import filled
from server.hub.tables.table import Table
from server.hub.timing.clock import Alarm

_READING_S = 4.5


class LessonTable(Table):
    coaching: Coaching

    def move(self, index: int, move: Move) -> Rejection | None:
        if self.coaching.outcome is not Outcome.OPEN:
            # The table asks for the penalty card while the catch is being praised.
            return super().move(index, move) if isinstance(move, Give) else None
        if not isinstance(move, EXERCISES[self.coaching.lesson].moves):
            raise Refused(Reason.NOT_IN_LESSON)
        return super().move(index, move)

    def judge(self, outcome: Outcome) -> None:
        self.coaching = replace(self.coaching, outcome=outcome)
        self.changed()

    def _describe(self) -> TableInfo:
        return replace(super()._describe(), coaching=self.coaching)


class Tutorial(Activity):
    """A learner who comes back begins the lesson that they were in afresh."""

    stage = Stage.TUTORIAL

    def __init__(self, venue: Venue, lesson: Lesson = Lesson.PLAY) -> None:
        self.lesson = lesson
        self._venue = venue
        self._table: LessonTable | None = None
        self._next_lesson = Alarm(venue.services.clock)

    @property
    def tables(self) -> Sequence[Table]:
        return () if self._table is None else (self._table,)

    def came(self, member: Member) -> None:
        if self._table is None:
            self._begin(self.lesson)
        else:
            self._table.admit(member)

    def dropped(self, member: Member, person: Person) -> None:
        self.suspend()

    def suspend(self) -> None:
        self._next_lesson.cancel()
        super().suspend()
        self._table = None

    def table_moved(self, table: Table, events: list[Event]) -> None:
        assert isinstance(table, LessonTable)
        if table.coaching.outcome is not Outcome.OPEN:
            return
        if (outcome := EXERCISES[self.lesson].judge(events)) is not Outcome.OPEN:
            table.judge(outcome)
            services = self._venue.services
            self._next_lesson.set(services.clock.now() + _READING_S / services.speed, self._go_on)

    def table_broke(self, table: Table) -> None:
        self.suspend()
        self._venue.activity_ended(None, ())

    def _go_on(self) -> None:
        table = self._table
        assert table is not None
        if table.coaching.outcome is Outcome.FAILED:
            self._begin(self.lesson)
        elif self.lesson < max(Lesson):
            self._begin(Lesson(self.lesson + 1))
        else:
            table.judge(Outcome.GRADUATED)
            # Enter now starts a game, so the table must not still be asking for that card.
            if gift := legal.default_move(table.runner.view(LEARNER)):
                table.move(LEARNER, gift)

    def _begin(self, lesson: Lesson) -> None:
        self.suspend()
        self.lesson, exercise = lesson, EXERCISES[lesson]
        venue, services = self._venue, self._venue.services
        (learner,) = venue.players
        seats = Attribution(filled([learner], MIN_PLAYERS, Level.EASY))
        game = Game(exercise.opening(), services.new_rng())
        table = self._table = LessonTable(services, self, venue.code, TableSettings(), seats, game)
        table.coaching = Coaching(lesson, Outcome.OPEN)
        for seat in table.bots:
            table.runner.seat_bot(seat, Puppet(exercise.script, services.speed))
        table.admit(learner)
        table.resume()
        venue.save()

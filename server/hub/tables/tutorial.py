"""Runs the tutorial's lessons on the real engine, one stacked deal at a time."""

from typing import Any

from msgspec.structs import replace

from moth_tui.bots.levels import Level
from moth_tui.contract.notices import Reason, Refused
from moth_tui.contract.tutorial import Coaching, Lesson, Outcome
from moth_tui.contract.values import TableInfo
from moth_tui.game import legal
from moth_tui.game.cards import MIN_PLAYERS
from moth_tui.game.commands import Give, Move, Rejection
from moth_tui.game.events import Event
from moth_tui.game.game import Game
from server.hub.people.person import Person
from server.hub.tables.lessons import EXERCISES
from server.hub.tables.puppets import LEARNER, Puppet
from server.hub.tables.seats import Seat
from server.hub.tables.table import Table
from server.hub.tables.table_game import TableGame
from server.hub.timing.clock import Alarm

_READING_S = 4.5


class TutorialTable(Table):
    def __init__(self, *details: Any) -> None:
        super().__init__(*details)
        self._lesson = Lesson.PLAY
        self._outcome = Outcome.OPEN
        self._next_lesson = Alarm(self.services.clock)

    def teach(self, person: Person) -> None:
        self._add(person)
        self.seats.append(Seat.taken_by(person))
        self.seats.fill(MIN_PLAYERS, Level.EASY)
        self._begin(Lesson.PLAY)

    def move(self, index: int, move: Move) -> Rejection | None:
        if self._outcome is not Outcome.OPEN:
            # The table asks for the penalty card while the catch is being praised.
            return super().move(index, move) if isinstance(move, Give) else None
        if not isinstance(move, EXERCISES[self._lesson].moves):
            raise Refused(Reason.NOT_IN_LESSON)
        return super().move(index, move)

    def game_moved(self, events: list[Event], guard: int) -> None:
        super().game_moved(events, guard)
        if self._outcome is Outcome.OPEN:
            self._outcome = EXERCISES[self._lesson].judge(events)
            if self._outcome is not Outcome.OPEN:
                self.changed()
                when = self.services.clock.now() + _READING_S / self.services.speed
                self._next_lesson.set(when, self._go_on)

    def release(self, person: Person, *, for_good: bool) -> None:
        """No seat is kept in a tutorial."""
        super().release(person, for_good=True)

    def suspend(self) -> None:
        self._next_lesson.cancel()
        super().suspend()

    def _describe(self) -> TableInfo:
        return replace(super()._describe(), coaching=Coaching(self._lesson, self._outcome))

    def _go_on(self) -> None:
        if self._outcome is Outcome.FAILED:
            self._begin(self._lesson)
        elif self._lesson < max(Lesson):
            self._begin(Lesson(self._lesson + 1))
        else:
            self._outcome = Outcome.GRADUATED
            # Enter now starts a game, so the table must not still be asking for that card.
            if self.game and (gift := legal.default_move(self.game.runner.view(LEARNER))):
                self.move(LEARNER, gift)
            self.changed()

    def _begin(self, lesson: Lesson) -> None:
        if self.game is not None:
            self.game.close()
        self._lesson, self._outcome, exercise = lesson, Outcome.OPEN, EXERCISES[lesson]
        opening = Game(exercise.opening(), self.services.new_rng())
        game = TableGame(self.services, self.seats, opening, self, self.record())
        for seat in set(range(len(self.seats))) - {LEARNER}:
            game.runner.seat_bot(seat, Puppet(exercise.script, self.services.speed))
        self.play(game)

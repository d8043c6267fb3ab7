"""Runs the tutorial's lessons on the real engine, one stacked deal at a time."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from moth_tui.bots.levels import Level
from moth_tui.contract.notices import Reason, Refused, Topic
from moth_tui.contract.values import Coaching, TableInfo
from moth_tui.game.cards import MIN_PLAYERS
from moth_tui.game.commands import Move, Rejection
from moth_tui.game.events import Event
from moth_tui.game.game import Game
from moth_tui.words.lessons import LEARNER, LESSONS, Puppet
from server.hub.people.person import Person
from server.hub.tables.seats import Seat
from server.hub.tables.table import Table
from server.hub.tables.table_game import TableGame
from server.hub.timing.clock import Alarm

_READING_S = 3.0


class TutorialTable(Table):
    def __init__(self, *details: Any) -> None:
        super().__init__(*details)
        self._index = 0
        self._passed: bool | None = None
        """None while the lesson goes on."""
        self._next_lesson = Alarm(self.services.clock)

    def teach(self, person: Person) -> None:
        self._add(person)
        self.seats.append(Seat.taken_by(person))
        self.seats.fill(MIN_PLAYERS, Level.EASY)
        self._begin(0)

    def move(self, index: int, move: Move) -> Rejection | None:
        if self._passed is not None:
            return None
        if not LESSONS[self._index].allows(move):
            raise Refused(Reason.NOT_IN_LESSON)
        return super().move(index, move)

    def game_moved(self, events: list[Event], guard: int) -> None:
        super().game_moved(events, guard)
        if self._passed is None and (passed := LESSONS[self._index].judge(events)) is not None:
            self._passed = passed
            self.changed()
            when = self.services.clock.now() + _READING_S / self.services.speed
            self._next_lesson.set(when, partial(self._begin, self._index + passed))

    def release(self, person: Person, *, for_good: bool) -> None:
        """No seat is kept in a tutorial."""
        super().release(person, for_good=True)

    def suspend(self) -> None:
        self._next_lesson.cancel()
        super().suspend()

    def _describe(self) -> TableInfo:
        lesson = LESSONS[self._index]
        prompt = {None: lesson.prompt, True: lesson.praise, False: lesson.retry}[self._passed]
        coaching = Coaching(self._index + 1, len(LESSONS), prompt, bool(self._passed))
        return replace(super()._describe(), coaching=coaching)

    def _begin(self, index: int) -> None:
        if index == len(LESSONS):
            self.close(Topic.TUTORIAL_DONE)
            return
        if self.game is not None:
            self.game.close()
        self._index, self._passed, lesson = index, None, LESSONS[index]
        opening = Game(lesson.opening(), self.services.new_rng())
        game = TableGame(self.services, self.seats, opening, self, self.record())
        for seat in set(range(len(self.seats))) - {LEARNER}:
            game.runner.seat_bot(seat, Puppet(lesson, self.services.speed))
        self.play(game)

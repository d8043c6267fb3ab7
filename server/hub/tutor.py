"""Runs the tutorial's lessons on the real engine, one stacked deal at a time."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from moth_tui.contract import Coaching, Notice, Refused
from moth_tui.game.commands import Move, Rejection
from moth_tui.game.events import Event
from moth_tui.game.match import Match
from moth_tui.lessons import LEARNER, LESSONS, Puppet
from server.hub.sitting import Sitting

if TYPE_CHECKING:
    from server.hub.table import Table

_READING_S = 3.0


class Tutor(Sitting):
    outlives_a_drop = False

    def __init__(self, table: Table, index: int) -> None:
        self._index = index
        self._lesson = LESSONS[index]
        self._is_over = False
        super().__init__(table, Match(self._lesson.opening(), table.house.new_rng()), None)
        self._coach(self._lesson.prompt)

    def move(self, seat: int, move: Move) -> Rejection | None:
        if self._is_over:
            return None
        if not self._lesson.allows(move):
            raise Refused("That is not part of this lesson")
        return super().move(seat, move)

    def game_moved(self, events: list[Event], guard: int) -> None:
        super().game_moved(events, guard)
        passed = None if self._is_over else self._lesson.judge(events)
        if passed is not None:
            self._is_over = True
            self._coach(self._lesson.praise if passed else self._lesson.retry, passed)
            self.table.changed()
            when = self._house.clock.now() + _READING_S / self._house.speed
            self._alarm.set(when, partial(self._begin, self._index + passed))

    def _assign_bot(self, seat: int) -> None:
        if seat != LEARNER:
            self.game.seat_bot(seat, Puppet(self._lesson, self._house.speed))

    def _coach(self, prompt: str, passed: bool = False) -> None:
        self.coaching = Coaching(self._index + 1, len(LESSONS), prompt, passed)

    def _begin(self, index: int) -> None:
        self.suspend()
        if index < len(LESSONS):
            self.table.play(Tutor(self.table, index))
        else:
            place = self.table.places[0]
            place.leave()
            place.visitor.tell([Notice("That is the whole game. Quick play deals you in.")])

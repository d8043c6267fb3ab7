"""One computer player. It knows only what a person in its seat would."""

from collections.abc import Callable, Sequence
from random import Random

from moth_tui.bots.card_play import CardPlay
from moth_tui.bots.cheating import Cheating
from moth_tui.bots.guarding import Guarding
from moth_tui.bots.memory import Memory
from moth_tui.bots.pace import Pace
from moth_tui.bots.profiles import Profile
from moth_tui.game.commands import Move
from moth_tui.game.events import Event
from moth_tui.game.views import View


class Bot:
    """Call `observe` after each change the seat may know of, and `act` once `wake_at` has come."""

    def __init__(
        self, profile: Profile, rng: Random, is_person: Callable[[int], bool] = lambda seat: False
    ) -> None:
        """It keeps pace with the seats for which `is_person` holds."""
        self.wake_at: int | None = None
        self._memory = Memory()
        self._pace = Pace(profile.turn_ms, is_person)
        self._card_play = CardPlay(profile, rng, self._pace)
        self._cheating = Cheating(profile, rng, self._memory)
        self._guarding = Guarding(profile, rng, self._memory)
        self._step: int | None = None
        self._answered = False

    def observe(self, view: View, events: Sequence[Event], now: int) -> None:
        self._memory.learn(events, view.guard)
        is_new_phase = view.step != self._step
        self._step = view.step
        self._pace.follow(events, view.options)
        self._cheating.plan(view, events, is_new_phase, now)
        # Looking again after an answer retries one that the table refused.
        if is_new_phase or self._answered:
            self._answered = False
            self._card_play.plan(view, now)
        if view.seat == view.guard and view.caught is None:
            if is_new_phase:
                self._guarding.plan(view, now)
            self._guarding.watch(view, now)
        elif self._guarding.due is not None:
            self._guarding.stand_down()
        self._reschedule()

    def overhear(self, events: Sequence[Event], guard: int) -> None:
        """`observe` without the cost of a view, for a seat with nothing new to decide."""
        self._memory.learn(events, guard)

    def act(self, view: View, now: int) -> Move | None:
        """Each call uses up one intention. Another that is also due waits a millisecond."""
        move = None
        if self.wake_at is not None and self.wake_at <= now:
            if view.step != self._step:
                self.observe(view, (), now)
            move = self._first_due_move(view, now)
        self._reschedule()
        if self.wake_at is not None and self.wake_at <= now:
            self.wake_at = now + 1
        return move

    def _first_due_move(self, view: View, now: int) -> Move | None:
        if self._card_play.due is not None and self._card_play.due <= now:
            self._answered = True
            return self._card_play.act(view)
        if self._guarding.due is not None and self._guarding.due <= now:
            return self._guarding.act(view, now)
        if self._cheating.due is not None and self._cheating.due <= now:
            return self._cheating.act(view)
        return None

    def _reschedule(self) -> None:
        wake_at = self._card_play.due
        for due in (self._guarding.due, self._cheating.due):
            if due is not None and (wake_at is None or due < wake_at):
                wake_at = due
        self.wake_at = wake_at

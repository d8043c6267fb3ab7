"""The tutorial's other players, who follow a script where a bot would think."""

from collections.abc import Callable, Sequence

from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game import legal
from moth_tui.game.cards import Card
from moth_tui.game.commands import Move
from moth_tui.game.phases import Race, RaceKind
from moth_tui.game.views import Sight, View

LEARNER = 0

Cue = tuple[int, Move] | None
"""A puppet's next move, and its delay in milliseconds."""
Script = Callable[[View], Cue]


class Puppet:
    def __init__(self, script: Script, speed: float) -> None:
        self.wake_at: int | None = None
        self._script = script
        self._speed = speed
        self._move: Move | None = None

    def observe(self, view: View, events: Sequence[ev.Event], now: int) -> None:
        cue = self._script(view)
        if cue is None or not legal.allows(view, cue[1]):
            self.wake_at = self._move = None
        elif cue[1] != self._move:
            delay, self._move = cue
            # A quick server shortens the waiting, but not a race or a rustle.
            is_reaction = isinstance(view.phase, Race) or view.seats[LEARNER].rustle is not None
            self.wake_at = now + round(delay if is_reaction else delay / self._speed)

    def act(self, view: View, now: int) -> Move | None:
        move, self._move, self.wake_at = self._move, None, None
        return move


def sits_still(view: View) -> Cue:
    return None


def plays(card: Card) -> Script:
    def script(view: View) -> Cue:
        if isinstance(view.phase, Race) and view.phase.kind is RaceKind.SLAP:
            return 2_600, cmd.React(view.step, 2_600)
        return 5_000, cmd.Play(view.step, card)

    return script


def looks_away(view: View) -> Cue:
    """A Guard who catches a sneak under the lamp, and is just too slow for any other."""
    rustle = view.seats[LEARNER].rustle
    if rustle is None:
        return 6_000, cmd.Aim(LEARNER + 1)
    if rustle.sight is Sight.CARD:
        return 600, cmd.Accuse(LEARNER)
    return 820, cmd.Aim(LEARNER)


def accuses_any_rustle(view: View) -> Cue:
    return (1_400, cmd.Accuse(LEARNER)) if view.seats[LEARNER].rustle else None


def sneaks_off_the_lamp(view: View) -> Cue:
    is_quiet = view.guard == LEARNER and not any(seat.rustle for seat in view.seats)
    return (5_000, cmd.Sneak(view.hand[-1])) if is_quiet and view.aim != view.seat else None

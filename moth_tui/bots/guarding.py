"""Being Guard: noticing rustles, swinging the lamp, and calling "Caught!"."""

from dataclasses import dataclass
from random import Random

from moth_tui.bots.memory import USUAL_SNEAKING, Memory
from moth_tui.bots.profiles import Profile
from moth_tui.bots.timing import noticing_ms, thinking_ms
from moth_tui.game import commands as cmd
from moth_tui.game.phases import IN_PLAY, Turn
from moth_tui.game.views import RustleView, Sight, View

_HUNCH_PER_SNEAKING = 4.8
_LAST_MOMENT_MS = 250
_PATROL_MS = 600
_UNANNOUNCED_WATCHFULNESS = 0.85
"""The share of the usual rustles that it notices when it has only the seats to watch."""


@dataclass(slots=True)
class _Case:
    """One rustle. Each time is None once that step is done or given up."""

    began: int
    look_at: int | None = None
    """When to think again about where the lamp should be."""
    decide_at: int | None = None
    sight: Sight | None = None
    awaits_lamp: bool = True
    in_dark: bool = False


class Guarding:
    def __init__(self, profile: Profile, rng: Random, memory: Memory) -> None:
        self._profile = profile
        self._rng = rng
        self._memory = memory
        self._cases: dict[int, _Case] = {}
        self._patrol_at: int | None = None
        self.due: int | None = None

    def stand_down(self) -> None:
        self._cases.clear()
        self._patrol_at = self.due = None

    def plan(self, view: View, now: int) -> None:
        """Now and then, move an idle lamp, so that no seat feels safe."""
        if not isinstance(view.phase, IN_PLAY):
            self._patrol_at = None
        elif isinstance(view.phase, Turn) and self._rng.random() < self._profile.restlessness:
            self._patrol_at = now + thinking_ms(self._rng, _PATROL_MS, view)

    def watch(self, view: View, now: int) -> None:
        cases = self._cases
        for seat, seen in enumerate(view.seats):
            rustle = seen.rustle
            if rustle is None or rustle.accused:
                if seat in cases:
                    del cases[seat]
                continue
            case = cases.get(seat)
            if case is None or case.began != rustle.began:
                case = cases[seat] = self._open_case(view, rustle, now)
            if rustle.sight is not None and case.awaits_lamp:
                self._glimpse(view, case, rustle, now)
        self._reschedule()

    def act(self, view: View, now: int) -> cmd.Move | None:
        move = self._next_move(view, now)
        self._reschedule()
        return move

    def _open_case(self, view: View, rustle: RustleView, now: int) -> _Case:
        watchfulness = self._profile.watchfulness
        if not view.options.announces_rustles:
            watchfulness *= _UNANNOUNCED_WATCHFULNESS
        if self._rng.random() >= watchfulness:
            return _Case(rustle.began)
        noticed_at = now + view.options.allowance_ms + noticing_ms(self._rng, self._profile, view)
        # A hunch waits as long as it can, in case the lamp settles the matter.
        last_moment = rustle.closes_at - thinking_ms(self._rng, _LAST_MOMENT_MS, view)
        decide_at = max(noticed_at, last_moment)
        if rustle.in_dark:
            return _Case(rustle.began, decide_at=decide_at, awaits_lamp=False, in_dark=True)
        return _Case(rustle.began, noticed_at, decide_at)

    def _glimpse(self, view: View, case: _Case, rustle: RustleView, now: int) -> None:
        case.awaits_lamp = False
        if case.decide_at is None or self._rng.random() >= self._profile.sharpness:
            return
        taken_in_at = now + noticing_ms(self._rng, self._profile, view)
        if taken_in_at >= rustle.closes_at:
            return
        case.sight = rustle.sight
        if rustle.sight is Sight.CARD:
            case.look_at, case.decide_at = None, taken_in_at
        else:
            case.look_at, case.decide_at = taken_in_at, max(taken_in_at, case.decide_at)

    def _next_move(self, view: View, now: int) -> cmd.Move | None:
        for seat, case in self._cases.items():
            if case.look_at is not None:
                if case.look_at <= now:
                    case.look_at = None
                    return self._look_further(view)
            elif case.decide_at is not None and case.decide_at <= now:
                case.decide_at = None
                return cmd.Accuse(seat) if self._would_accuse(seat, case) else None
        self._patrol_at = None
        if self._unlit():
            return None
        return cmd.Aim(self._rng.choice([seat for seat in view.opponents if seat != view.aim]))

    def _unlit(self) -> list[int]:
        cases = self._cases.items()
        return [seat for seat, case in cases if case.decide_at is not None and case.awaits_lamp]

    def _look_further(self, view: View) -> cmd.Aim | None:
        """Swing to the newest rustle that it has noticed, unless the lamp is needed where it is."""
        unlit = self._unlit()
        noticed = [seat for seat in unlit if self._cases[seat].look_at is None]
        if not noticed or view.aim in unlit:
            return None
        return cmd.Aim(max(noticed, key=lambda seat: self._cases[seat].began))

    def _would_accuse(self, seat: int, case: _Case) -> bool:
        profile, sight = self._profile, case.sight
        if sight in (Sight.CARD, Sight.EMPTY_HANDS):
            return sight is Sight.CARD and profile.accuses_on_sight
        record = self._memory.sneaking[seat] - USUAL_SNEAKING
        hunch = profile.hunch + profile.dark_hunch if case.in_dark else profile.hunch
        return self._rng.random() < hunch + profile.grudge * _HUNCH_PER_SNEAKING * record

    def _reschedule(self) -> None:
        due = self._patrol_at
        for case in self._cases.values():
            at = case.decide_at if case.look_at is None else case.look_at
            if at is not None and (due is None or at < due):
                due = at
        self.due = due

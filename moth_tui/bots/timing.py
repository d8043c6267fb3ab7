"""Human delays."""

from random import Random

from moth_tui.game.phases import Giving, Race, Turn
from moth_tui.game.views import View


def reaction_ms(rng: Random, typical_ms: float) -> int:
    """Real time. Skewed like people's: never much quicker than usual, sometimes much slower."""
    return round(typical_ms * rng.triangular(0.7, 1.35, 0.95))


def thinking_ms(rng: Random, typical_ms: float, view: View) -> int:
    """Game time, which a table may run faster than life."""
    return max(1, round(reaction_ms(rng, typical_ms) / view.options.speed))


def is_guard_busy(view: View) -> bool:
    """Whether the Guard has cards to think about as well as the lamp."""
    phase = view.phase
    if isinstance(phase, Turn):
        return phase.seat == view.guard
    if isinstance(phase, Giving):
        return view.guard in phase.givers
    return isinstance(phase, Race) and phase.player != view.guard

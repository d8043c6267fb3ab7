"""Human delays."""

from random import Random

from moth_tui.bots.profiles import Profile
from moth_tui.game import legal
from moth_tui.game.phases import Giving, Race, RaceKind, Turn
from moth_tui.game.views import View

_FINDING_A_MATCH_MS = 250
_PICKING_A_MATCH_MS = 500
_LAPSE_MS = 900
_UNANNOUNCED_SLOWNESS = 1.15


def reaction_ms(rng: Random, typical_ms: float) -> int:
    """Real time. Skewed like people's: never much quicker than usual, sometimes much slower."""
    return round(typical_ms * rng.triangular(0.7, 1.35, 0.95))


def thinking_ms(rng: Random, typical_ms: float, view: View) -> int:
    """Game time, which a table may run faster than life."""
    return max(1, round(reaction_ms(rng, typical_ms) / view.options.speed))


def race_ms(rng: Random, profile: Profile, view: View) -> int:
    """From a race's cue to the slap or the throw."""
    typical = profile.reflex_ms
    if isinstance(view.phase, Race) and view.phase.kind is RaceKind.THROW:
        typical += _FINDING_A_MATCH_MS
    if legal.must_pick_throw(view):
        typical += _PICKING_A_MATCH_MS
    if rng.random() < profile.lapse:
        typical += _LAPSE_MS
    return reaction_ms(rng, typical)


def noticing_ms(rng: Random, profile: Profile, view: View) -> int:
    """From seeing something as Guard to aiming or accusing."""
    slowness = profile.distraction if is_guard_busy(view) else 1
    if not view.options.announces_rustles:
        slowness *= _UNANNOUNCED_SLOWNESS
    return thinking_ms(rng, profile.notice_ms * slowness, view)


def is_guard_busy(view: View) -> bool:
    """Whether the Guard has cards to think about as well as the lamp."""
    phase = view.phase
    if isinstance(phase, Turn):
        return phase.seat == view.guard
    if isinstance(phase, Giving):
        return view.guard in phase.givers
    return isinstance(phase, Race) and phase.player != view.guard

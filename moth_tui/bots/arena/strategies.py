"""Ways to play, by name: the levels, the rivals, a newcomer, and skilled play with a habit."""

from msgspec.structs import replace

from moth_tui.bots.levels import Level
from moth_tui.bots.profiles import PROFILES, Profile
from moth_tui.bots.rivals import RIVALS

SKILLED = "skilled"
_skilled = PROFILES[Level.HARD]

_HABITS = {
    "never-cheat": replace(_skilled, nerve=0.0, impatience=0.0),
    "always-cheat": replace(
        _skilled, nerve=1.0, impatience=1.0, wariness=0.0, caution=0.0, bluff=0.0, cunning=0.0
    ),
    "never-fake": replace(_skilled, bluff=0.0, cunning=0.0),
    "never-accuse": replace(_skilled, hunch=0.0, grudge=0.0, accuses_on_sight=False),
    "always-accuse": replace(_skilled, hunch=1.0, grudge=0.0),
    "never-guess": replace(_skilled, hunch=0.0, grudge=0.0),
    "never-look": replace(_skilled, sharpness=0.0),
    "ignore-hints": replace(
        _skilled, nerve=0.3, impatience=0.3, wariness=0.0, caution=0.0, cunning=0.0
    ),
    "sharp": replace(_skilled, notice_ms=300),
    "dull": replace(_skilled, notice_ms=700),
}
_OWN_PACE = {"hurry": replace(_skilled, turn_ms=500), "dawdle": replace(_skilled, turn_ms=6_000)}

_NEWCOMER = Profile(
    turn_ms=4_000,
    reflex_ms=600,
    notice_ms=700,
    distraction=1.7,
    lapse=0.2,
    carelessness=0.15,
    nerve=0.4,
    impatience=0.2,
    wariness=0.8,
    caution=0.0,
    bluff=0.15,
    cunning=0.0,
    watchfulness=0.7,
    sharpness=0.8,
    hunch=0.1,
    grudge=0.0,
    restlessness=0.05,
)
"""Does what the tutorial teaches, slowly, and misses many chances."""

STRATEGIES: dict[str, Profile] = {
    SKILLED: _skilled,
    **{level.value: profile for level, profile in PROFILES.items()},
    **{rival.key: rival.profile for rival in RIVALS},
    "newcomer": _NEWCOMER,
    **_HABITS,
    **_OWN_PACE,
}


def profile_of(strategy: str, turn_ms: int | None) -> Profile:
    """At the table's pace, if one is given and the strategy is not itself a pace."""
    profile = STRATEGIES[strategy]
    if turn_ms is None or strategy in _OWN_PACE:
        return profile
    return replace(profile, turn_ms=turn_ms)

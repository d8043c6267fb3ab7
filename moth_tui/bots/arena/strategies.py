"""Ways to play, by name: the three levels, and skilled play with one habit changed."""

from msgspec.structs import replace

from moth_tui.bots.levels import Level
from moth_tui.bots.profiles import PROFILES, Profile

SKILLED = "skilled"
_skilled = PROFILES[Level.HARD]

STRATEGIES: dict[str, Profile] = {
    SKILLED: _skilled,
    **{level.value: profile for level, profile in PROFILES.items()},
    "never-cheat": replace(_skilled, nerve=0.0, impatience=0.0),
    "always-cheat": replace(_skilled, nerve=1.0, impatience=1.0, bluff=0.0, cunning=0.0),
    "never-fake": replace(_skilled, nerve=1.0, bluff=0.0, cunning=0.0),
    "never-accuse": replace(_skilled, hunch=0.0, grudge=0.0, accuses_on_sight=False),
    "always-accuse": replace(_skilled, hunch=1.0, grudge=0.0),
    "never-guess": replace(_skilled, hunch=0.0, grudge=0.0),
    "never-look": replace(_skilled, sharpness=0.0),
    "hurry": replace(_skilled, turn_ms=_skilled.turn_ms // 2),
}

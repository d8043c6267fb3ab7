"""The numbers that make a bot's character. Times are typical values in ms; the rest are chances."""

from msgspec import Struct
from msgspec.structs import replace

from moth_tui.bots.levels import Level


class Profile(Struct, frozen=True, kw_only=True):
    turn_ms: int
    reflex_ms: int
    """For a slap; a throw takes longer."""
    notice_ms: int
    """From seeing something to pressing the key for it."""
    lapse: float
    """Looking away as a race is cued."""
    carelessness: float
    """Picking any legal card instead of the best."""

    nerve: float
    """Rustling in the Guard's turn."""
    impatience: float
    """Rustling in any other turn, with the lamp on."""
    bluff: float
    """That a rustle is only a fake, with a cheap hand and an unknown Guard."""
    cunning: float
    """How far the stakes and the Guard's record move `bluff`; 0 for not at all."""

    watchfulness: float
    """Noticing a rustle as Guard."""
    sharpness: float
    """Taking in what the lamp shows of a rustle that was noticed."""
    hunch: float
    """Accusing an unknown player whose rustle the lamp never showed."""
    grudge: float
    """How far that player's record moves `hunch`; 0 for not at all."""
    accuses_on_sight: bool = True


PROFILES: dict[Level, Profile] = {
    Level.EASY: Profile(
        turn_ms=3_600,
        reflex_ms=620,
        notice_ms=850,
        lapse=0.2,
        carelessness=0.5,
        nerve=0.3,
        impatience=0.1,
        bluff=0.15,
        cunning=0.0,
        watchfulness=0.4,
        sharpness=0.7,
        hunch=0.15,
        grudge=0.0,
    ),
    Level.NORMAL: Profile(
        turn_ms=3_400,
        reflex_ms=470,
        notice_ms=600,
        lapse=0.1,
        carelessness=0.15,
        nerve=0.75,
        impatience=0.02,
        bluff=0.25,
        cunning=0.4,
        watchfulness=0.75,
        sharpness=0.85,
        hunch=0.25,
        grudge=0.4,
    ),
    Level.HARD: Profile(
        turn_ms=3_300,
        reflex_ms=360,
        notice_ms=430,
        lapse=0.04,
        carelessness=0.0,
        nerve=0.95,
        impatience=0.0,
        bluff=0.7,
        cunning=1.0,
        watchfulness=0.92,
        sharpness=0.95,
        hunch=0.47,
        grudge=1.0,
    ),
}

STAND_IN = replace(
    PROFILES[Level.NORMAL], carelessness=0.0, nerve=0.0, impatience=0.0, hunch=0.0, grudge=0.0
)
"""Covers for a person who dropped, and so takes no risk in their name."""

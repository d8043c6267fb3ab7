"""The numbers that make a bot's character. Times are typical values in ms; the rest are chances."""

from msgspec import Struct
from msgspec.structs import replace

from moth_tui.bots.levels import Level


class Profile(Struct, frozen=True, kw_only=True):
    turn_ms: int
    """At a table with quicker people it keeps up with them."""
    reflex_ms: int
    """For a slap; a throw takes longer."""
    notice_ms: int
    """From seeing something to pressing the key for it."""
    distraction: float
    """How many times longer that takes a Guard who also has cards to play."""
    lapse: float
    """Looking away as a race is cued."""
    carelessness: float
    """Picking any legal card instead of the best."""

    nerve: float
    """Taking an opening: the lamp is out or lured away, or the Guard has cards to play."""
    impatience: float
    """Rustling at any other time. A cunning bot does less of both at a larger table."""
    wariness: float
    """Holding back while the lamp is on its own seat."""
    caution: float
    """How far it prefers a quick card when the lamp could reach a slow one; 0 for not at all."""
    bluff: float
    """That a rustle is only a fake, with a cheap hand and an unknown Guard."""
    cunning: float
    """How far the stakes, the Guard's record and its own move `bluff`; 0 for not at all."""
    dark_bluff: float = 0.0
    """Added to `bluff` while the lamp is out."""
    fakes_every: int | None = None
    """So many rustles, starting with its first, in place of any `bluff`."""

    watchfulness: float
    """Noticing a rustle as Guard."""
    sharpness: float
    """Taking in what the lamp shows of a rustle that was noticed."""
    hunch: float
    """Accusing an unknown player without having seen the card. Below 0, it takes a bad record."""
    dark_hunch: float = 0.0
    """Added to `hunch` for a rustle that began in the dark."""
    grudge: float
    """How far that player's record moves `hunch`; 0 for not at all."""
    restlessness: float
    """Moving an idle lamp as a turn begins."""
    accuses_on_sight: bool = True


PROFILES: dict[Level, Profile] = {
    Level.EASY: Profile(
        turn_ms=3_600,
        reflex_ms=620,
        notice_ms=850,
        distraction=1.7,
        lapse=0.2,
        carelessness=0.5,
        nerve=0.08,
        impatience=0.05,
        wariness=0.3,
        caution=0.0,
        bluff=0.15,
        cunning=0.0,
        watchfulness=0.4,
        sharpness=0.7,
        hunch=0.15,
        grudge=0.0,
        restlessness=0.2,
    ),
    Level.NORMAL: Profile(
        turn_ms=3_400,
        reflex_ms=470,
        notice_ms=600,
        distraction=1.5,
        lapse=0.1,
        carelessness=0.15,
        nerve=0.5,
        impatience=0.1,
        wariness=0.85,
        caution=0.1,
        bluff=0.3,
        cunning=0.3,
        watchfulness=0.75,
        sharpness=0.85,
        hunch=0.1,
        grudge=0.2,
        restlessness=0.15,
    ),
    Level.HARD: Profile(
        turn_ms=3_300,
        reflex_ms=360,
        notice_ms=430,
        distraction=1.3,
        lapse=0.04,
        carelessness=0.0,
        nerve=0.88,
        impatience=0.3,
        wariness=1.0,
        caution=0.3,
        bluff=0.5,
        cunning=1.0,
        watchfulness=0.97,
        sharpness=0.98,
        hunch=-0.32,
        grudge=1.0,
        restlessness=0.08,
    ),
}

STAND_IN = replace(
    PROFILES[Level.NORMAL], carelessness=0.0, nerve=0.0, impatience=0.0, hunch=0.0, grudge=0.0
)
"""Covers for a person who dropped, and so takes no risk in their name."""

"""Named opponents to beat in order. Each has one habit that can be read and punished."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec.structs import replace

from moth_tui.bots.levels import Level
from moth_tui.bots.profiles import PROFILES, Profile
from moth_tui.language import Phrase

_EASY, _NORMAL, _HARD = PROFILES[Level.EASY], PROFILES[Level.NORMAL], PROFILES[Level.HARD]


class Rival(NamedTuple):
    key: str
    """Stored with a player's progress, so it never changes."""
    name: str
    face: str
    """The animal, as the screen's faces name it."""
    companion: str
    """Takes the third seat and shares the habit, so that it shows twice as often."""
    introduction_phrase: Phrase
    hint_phrase: Phrase
    """Gives the habit away, so it is for someone who has lost to them."""
    profile: Profile
    players: int = 3
    rounds: int = 3

    @property
    def introduction(self) -> str:
        return self.introduction_phrase()

    @property
    def hint(self) -> str:
        return self.hint_phrase()


RIVALS = (
    Rival(
        "pip",
        "Pip",
        "chick",
        "Squeak",
        Phrase("Pip hatched this morning, and it is long past bedtime."),
        Phrase("Pip sleeps on guard. Sneak a card after every turn, the moths first."),
        replace(_EASY, watchfulness=0.1, nerve=0.03, impatience=0.02),
    ),
    Rival(
        "bruno",
        "Bruno",
        "bear",
        "Grumble",
        Phrase("Bruno has never met anyone who looked innocent."),
        Phrase(
            "Bruno accuses nearly every rustle. Fake at every chance, and sneak only for a moth."
        ),
        replace(_EASY, watchfulness=0.9, sharpness=0.0, hunch=1.0),
    ),
    Rival(
        "hazel",
        "Hazel",
        "rabbit",
        "Burrow",
        Phrase("Hazel cheats like anyone else, but she cannot tell a lie."),
        Phrase("Hazel never fakes. As Guard, accuse every rustle without waiting for the lamp."),
        replace(
            _EASY,
            bluff=0.0,
            nerve=0.7,
            impatience=0.6,
            wariness=1.0,
            caution=1.0,
            watchfulness=0.15,
            carelessness=1.0,
            reflex_ms=800,
        ),
    ),
    Rival(
        "vesper",
        "Vesper",
        "bat",
        "Dusk",
        Phrase("Vesper finds your lamp terribly bright."),
        Phrase(
            "Vesper sneaks in the dark and only fakes in the light. Accuse when the lamp is out."
        ),
        replace(
            _NORMAL,
            bluff=1.0,
            dark_bluff=-1.0,
            cunning=0.0,
            nerve=1.0,
            notice_ms=500,
            watchfulness=0.9,
        ),
    ),
    Rival(
        "reynard",
        "Reynard",
        "fox",
        "Brush",
        Phrase("Reynard hardly needs a lamp: he is sure that he knows your sort."),
        Phrase("Reynard expects you to do what you did last time. Fake and sneak by turns."),
        replace(_NORMAL, hunch=0.5, grudge=1.5, sharpness=0.3, watchfulness=0.95),
    ),
    Rival(
        "olive",
        "Olive",
        "owl",
        "Tawny",
        Phrase("Olive misses nothing, as long as she does one thing at a time."),
        Phrase("Olive forgets the lamp while she has a card to play. Sneak as her turn begins."),
        replace(_HARD, distraction=8.0, nerve=0.6),
    ),
    Rival(
        "pincer",
        "Pincer",
        "crab",
        "Barnacle",
        Phrase("Pincer has a quick lamp, and believes only what it shows."),
        Phrase("Pincer never guesses. Do not fake, and sneak whenever the lamp is out or busy."),
        replace(_HARD, hunch=0.0, grudge=0.0, notice_ms=400, nerve=0.6, reflex_ms=420),
    ),
    Rival(
        "wisp",
        "Wisp",
        "ghost",
        "Shiver",
        Phrase("Wisp has haunted this table for a century, always in the same rhythm."),
        Phrase("Wisp fakes once and then sneaks twice. After a fake, accuse the next two."),
        replace(
            _HARD,
            fakes_every=3,
            nerve=1.0,
            impatience=0.6,
            notice_ms=260,
            reflex_ms=240,
            distraction=1.1,
            lapse=0.0,
            hunch=0.2,
            grudge=0.0,
        ),
    ),
)
RIVALS_BY_KEY = {rival.key: rival for rival in RIVALS}


def next_rival(beaten: Collection[str]) -> Rival:
    """The first who is not beaten, or else the last."""
    return next((rival for rival in RIVALS if rival.key not in beaten), RIVALS[-1])

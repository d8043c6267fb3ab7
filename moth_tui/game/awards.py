"""The awards and the best cheat of one game, or of all the heats of a party."""

from collections import Counter
from collections.abc import Container, Sequence
from enum import StrEnum

from msgspec import Struct

from moth_tui.game.cards import Card
from moth_tui.game.story import Fate, Story

NamedStory = tuple[Story, Sequence[str]]
"""A game's story, and the name in each seat. The same name in two games is the same player."""


class AwardKind(StrEnum):
    BEST_CHEAT = "best_cheat"
    SHARPEST_GUARD = "sharpest_guard"
    FASTEST_SLAP = "fastest_slap"


class Award(Struct, frozen=True):
    """Stored by field name."""

    kind: AwardKind
    holders: tuple[str, ...]
    amount: int
    """Points smuggled, cheats caught or milliseconds, according to the kind."""


class Cheat(Struct, frozen=True):
    """A sneak that was caught or got away. Stored by field name."""

    cheater: str
    guard: str
    card: Card
    caught: bool
    in_dark: bool


def awards(games: Sequence[NamedStory], among: Container[str] | None = None) -> tuple[Award, ...]:
    """Only those that somebody earned; a tie is shared. `among` limits who may hold one."""
    smuggled: Counter[str] = Counter()
    catches: Counter[str] = Counter()
    slaps: dict[str, int] = {}
    for story, names in games:
        for name, feats in zip(names, story.feats, strict=True):
            if among is None or name in among:
                smuggled[name] += feats.points_smuggled
                catches[name] += feats.catches
                for slap_ms in feats.slaps_ms:
                    slaps[name] = min(slap_ms, slaps.get(name, slap_ms))
    contests = (
        (AwardKind.BEST_CHEAT, smuggled, max(smuggled.values(), default=0)),
        (AwardKind.SHARPEST_GUARD, catches, max(catches.values(), default=0)),
        (AwardKind.FASTEST_SLAP, slaps, min(slaps.values(), default=0)),
    )
    return tuple(
        Award(kind, tuple(name for name, score in scores.items() if score == best), best)
        for kind, scores, best in contests
        if best
    )


def best_cheat(games: Sequence[NamedStory], among: Container[str] | None = None) -> Cheat | None:
    """The dearest card, and of those the boldest sneak. `among` limits who the cheater may be."""
    cheats = (
        Cheat(names[r.seat], names[r.guard], r.card, r.fate is Fate.CAUGHT, r.in_dark)
        for story, names in games
        for round_story in story.rounds
        for r in round_story.rustles
        if r.card is not None and r.fate in (Fate.CAUGHT, Fate.GOT_AWAY) and not r.by_stand_in
    )
    return max(
        (cheat for cheat in cheats if among is None or cheat.cheater in among),
        key=lambda cheat: (cheat.card.cost, not cheat.in_dark, not cheat.caught),
        default=None,
    )

"""What is told once it can no longer matter: a round's rustles and a game's awards."""

from collections.abc import Sequence
from typing import NamedTuple

from moth_tui.game.story import Fate, RoundStory, RustleStory, Story
from moth_tui.words.sentences import card_name, closeness, listed, plural


class Award(NamedTuple):
    title: str
    who: str
    deed: str


def rustle_sentence(rustle: RustleStory, names: Sequence[str]) -> str:
    who, guard = names[rustle.seat], names[rustle.guard]
    if rustle.card is None:
        fell_for_it = rustle.fate is Fate.FOOLED_GUARD
        return f"{who} faked, and {guard} {'fell for it' if fell_for_it else 'let it go'}"
    card = card_name(rustle.card)
    if rustle.fate is Fate.CAUGHT:
        return f"{who} tried to sneak {card}, and {guard} caught it"
    if rustle.fate is Fate.KEPT:
        return f"{who} began to sneak {card}, but it never left"
    how = "in the dark" if rustle.in_dark else "with the lamp lit"
    return f"{who} sneaked {card} past {guard} {how}"


def closest_call(story: RoundStory, names: Sequence[str]) -> str | None:
    rustle = story.closest_call
    if rustle is None or rustle.card is None:
        return None
    deed = f"{names[rustle.seat]} sneaking {card_name(rustle.card)}"
    return f"Closest call: {deed}, and {closeness(rustle.late_ms)}"


def awards(story: Story, names: Sequence[str]) -> list[Award]:
    """Only those that somebody earned. A tie is shared."""

    def holders(scores: list[int], best: int) -> str:
        return listed([name for name, score in zip(names, scores, strict=True) if score == best])

    given = []
    smuggled = [feats.points_smuggled for feats in story.feats]
    if most := max(smuggled):
        given.append(Award("Best cheat", holders(smuggled, most), f"{plural(most, 'point')} gone"))
    catches = [feats.catches for feats in story.feats]
    if most := max(catches):
        given.append(Award("Sharpest Guard", holders(catches, most), f"caught {most}"))
    slaps = [min(feats.slaps_ms, default=0) for feats in story.feats]
    if quickest := min(filter(None, slaps), default=0):
        given.append(Award("Fastest slap", holders(slaps, quickest), f"in {quickest} ms"))
    return given

"""What is told once it can no longer matter: a round's rustles."""

from collections.abc import Sequence

from moth_tui.game.awards import Cheat
from moth_tui.game.story import Fate, RoundStory, RustleStory
from moth_tui.language import tr
from moth_tui.words.results import cheat_sentence
from moth_tui.words.sentences import card_name


def rustle_sentence(rustle: RustleStory, names: Sequence[str]) -> str:
    who, guard = names[rustle.seat], names[rustle.guard]
    if rustle.card is None:
        if rustle.fate is Fate.FOOLED_GUARD:
            return tr("{name} faked, and {guard} fell for it", name=who, guard=guard)
        return tr("{name} faked, and {guard} let it go", name=who, guard=guard)
    if rustle.fate is Fate.KEPT:
        card = card_name(rustle.card)
        return tr("{name} began to sneak {card}, but it never left", name=who, card=card)
    caught = rustle.fate is Fate.CAUGHT
    return cheat_sentence(Cheat(who, guard, rustle.card, caught, rustle.in_dark))


def closest_call(story: RoundStory, names: Sequence[str]) -> str | None:
    rustle = story.closest_call
    if rustle is None or rustle.card is None or rustle.late_ms is None:
        return None
    values = {"name": names[rustle.seat], "card": card_name(rustle.card), "ms": abs(rustle.late_ms)}
    if rustle.late_ms > 0:
        return tr("Closest call: {name} sneaking {card}, and the lamp was {ms} ms late", **values)
    return tr("Closest call: {name} sneaking {card}, and the lamp had {ms} ms to spare", **values)

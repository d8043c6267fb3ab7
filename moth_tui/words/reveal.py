"""What is told once it can no longer matter: a round's rustles and a game's awards."""

from collections.abc import Sequence

from moth_tui.game.awards import Cheat
from moth_tui.game.awards import awards as awards_of
from moth_tui.game.story import Fate, RoundStory, RustleStory, Story
from moth_tui.words.results import AwardWords, award_words, cheat_sentence
from moth_tui.words.sentences import card_name, closeness


def rustle_sentence(rustle: RustleStory, names: Sequence[str]) -> str:
    who, guard = names[rustle.seat], names[rustle.guard]
    if rustle.card is None:
        fell_for_it = rustle.fate is Fate.FOOLED_GUARD
        return f"{who} faked, and {guard} {'fell for it' if fell_for_it else 'let it go'}"
    if rustle.fate is Fate.KEPT:
        return f"{who} began to sneak {card_name(rustle.card)}, but it never left"
    caught = rustle.fate is Fate.CAUGHT
    return cheat_sentence(Cheat(who, guard, rustle.card, caught, rustle.in_dark))


def closest_call(story: RoundStory, names: Sequence[str]) -> str | None:
    rustle = story.closest_call
    if rustle is None or rustle.card is None:
        return None
    deed = f"{names[rustle.seat]} sneaking {card_name(rustle.card)}"
    return f"Closest call: {deed}, and {closeness(rustle.late_ms)}"


def awards(story: Story, names: Sequence[str]) -> list[AwardWords]:
    return [award_words(award) for award in awards_of([(story, names)])]

"""One sentence after a round, on what would have helped a player most.

It rests on the player's own deeds and on what they saw as Guard. Another player's cards, and what
the lamp showed another Guard, play no part.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from moth_tui.game.cards import COST, Kind
from moth_tui.game.lamp import Risk
from moth_tui.game.story import Fate, RoundStory, RustleStory
from moth_tui.game.views import Sight
from moth_tui.language import tr

_Remark = tuple[str, int]
"""A sentence, and roughly the points that its mistake cost. Those of equal sentences add up."""

_CAUGHT = 8
_MISSED_CATCH = 9
_LOST_SLAP = 7
_FALSE_ALARM = 4
_WASTED_CHARGE = 3
_UNSEEN_SNEAK = 2


def advice(story: RoundStory, seat: int, names: Sequence[str]) -> str:
    if story.points[seat] == 0:
        return tr("You ended with an empty hand, and nothing could have gone better.")
    costs: Counter[str] = Counter()
    for sentence, cost in _remarks(story, seat, names):
        costs[sentence] += cost
    sentence, cost = costs.most_common(1)[0]
    return sentence if cost else tr("No clear mistake cost you this round.")


def _remarks(story: RoundStory, seat: int, names: Sequence[str]) -> Iterator[_Remark]:
    for rustle in story.rustles:
        if rustle.seat == seat and not rustle.by_stand_in:
            yield from _as_cheat(rustle, names[rustle.guard])
        elif rustle.guard == seat:
            yield from _as_guard(rustle, names[rustle.seat])
    lapses = story.lapses[seat]
    yield (
        tr("Slapping last got you a card from everyone, so keep a finger ready for mosquitoes."),
        _LOST_SLAP * lapses.lost_slaps,
    )
    yield (
        tr("Each false alarm cost you a card, so let the lamp show a sneak before you accuse."),
        _FALSE_ALARM * lapses.false_alarms,
    )
    yield (
        tr("You let a chance to cheat go unused: each turn earns one, and they do not add up."),
        _WASTED_CHARGE * lapses.wasted_charges,
    )
    # The moths that are left count for little, so that a mistake which kept them there comes first.
    yield (
        tr(
            "Each moth left in your hand cost 10 points, so sneak those first when the lamp is out."
        ),
        story.tallies[seat].moths * COST[Kind.MOTH] // 4,
    )


def _as_cheat(rustle: RustleStory, guard: str) -> Iterator[_Remark]:
    if rustle.fate is Fate.IGNORED:
        yield (
            tr("{guard} let your fake go by, so a real sneak might have worked.", guard=guard),
            _UNSEEN_SNEAK,
        )
    if rustle.fate is not Fate.CAUGHT or rustle.card is None:
        return
    if rustle.sight is not Sight.CARD:
        sentence = tr(
            "{guard} caught you on a guess, so fake more often to make guessing costly.",
            guard=guard,
        )
    elif rustle.risk is Risk.WATCHED:
        sentence = tr(
            "You sneaked with {guard}'s lamp on you, so wait until it is away or out.", guard=guard
        )
    elif rustle.card.kind is Kind.MOTH:
        sentence = tr(
            "{guard}'s lamp caught your moth, which slips slowly: save moths for the dark.",
            guard=guard,
        )
    else:
        sentence = tr(
            "{guard}'s lamp was too quick for your card, so sneak when it is out or busy.",
            guard=guard,
        )
    yield sentence, _CAUGHT


def _as_guard(rustle: RustleStory, cheat: str) -> Iterator[_Remark]:
    if rustle.fate is not Fate.GOT_AWAY:
        return
    if rustle.sight is Sight.CARD:
        yield (
            tr("Your lamp showed {name}'s card, and accusing at once would have paid.", name=cheat),
            _MISSED_CATCH,
        )
    elif rustle.in_dark:
        yield (
            tr("{name} sneaked in the dark, where only a guess can catch a cheat.", name=cheat),
            _UNSEEN_SNEAK,
        )
    else:
        yield (
            tr(
                "{name} got a card past your lamp, so swing it the moment a seat rustles.",
                name=cheat,
            ),
            _UNSEEN_SNEAK,
        )

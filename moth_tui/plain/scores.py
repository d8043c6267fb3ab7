"""A round's scores with its reveal, and a game's with its awards."""

from collections.abc import Sequence

from moth_tui.contract.results import Result
from moth_tui.game.phases import Scoring
from moth_tui.game.story import Fate, RoundStory
from moth_tui.game.views import View
from moth_tui.words import sentences
from moth_tui.words.results import award_words, winners_of
from moth_tui.words.reveal import closest_call, rustle_sentence

_HIGHLIGHTS = 2


def round_scores(view: View, phase: Scoring, story: RoundStory, names: Sequence[str]) -> list[str]:
    lines = [f"Round {view.round} scores."]
    for seat in _ranked(view):
        points = sentences.plural(phase.tallies[seat].points, "point")
        if view.round > 1:
            lines.append(f"{names[seat]}: {points}, total {view.seats[seat].total}.")
        else:
            lines.append(f"{names[seat]}: {points}.")
    if (closest := closest_call(story, names)) is not None:
        lines.append(f"{closest}.")
    return lines + _highlights(story, names)


def totals(view: View, names: Sequence[str]) -> list[str]:
    return [f"{names[s]}: {sentences.plural(view.seats[s].total, 'point')}." for s in _ranked(view)]


def placings(result: Result) -> list[str]:
    return [f"{p.name}: {sentences.plural(p.points, 'point')}." for p in result.standings]


def final_scores(result: Result) -> list[str]:
    awards = map(award_words, result.awards)
    return [
        f"Final scores. {winners_of(result)}!",
        *placings(result),
        *(f"{award.title}: {award.who}, {award.deed}." for award in awards),
    ]


def reveal(story: RoundStory, names: Sequence[str]) -> list[str]:
    told = [f"{rustle_sentence(rustle, names)}." for rustle in story.rustles]
    return told or ["Nobody so much as rustled."]


def _highlights(story: RoundStory, names: Sequence[str]) -> list[str]:
    """A whole reveal can take a minute to hear, so it is told only when asked for."""
    if len(story.rustles) <= _HIGHLIGHTS:
        return reveal(story, names)
    missed = [rustle for rustle in story.rustles if rustle.fate is Fate.GOT_AWAY]
    missed.sort(key=lambda rustle: -rustle.card.cost if rustle.card else 0)
    return [
        *(f"{rustle_sentence(rustle, names)}." for rustle in missed[:_HIGHLIGHTS]),
        f"The Guard missed {sentences.plural(len(missed), 'card')}. Type reveal to hear it all.",
    ]


def _ranked(view: View) -> list[int]:
    return sorted(range(len(view.seats)), key=lambda seat: view.seats[seat].total)

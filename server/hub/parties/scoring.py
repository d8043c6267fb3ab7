"""A party's points, from the outcomes of its tables."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from moth_tui.contract.results import places
from moth_tui.game.story import Story
from server.store import HeatRecord

POINTS_FOR_A_WIN = 12
"""It divides evenly among the two, three or four rivals that a table can have."""


class Outcome(NamedTuple):
    table: HeatRecord
    totals: Sequence[int]
    """By seat: the points left in hand."""
    story: Story


def points_won(outcome: Outcome) -> dict[int, int]:
    """By member. First place is worth the same at any table, last place nothing.

    A finalist gets a win's points for being there, so none can be passed from another table.
    """
    totals, won = outcome.totals, {}
    if len(outcome.table.members) > 1:  # Bots and programs are rivals only to someone alone.
        totals = totals[: len(outcome.table.members)]
    for member, own in zip(outcome.table.members, totals, strict=False):
        beaten = sum(total > own for total in totals) + (totals.count(own) - 1) / 2
        points = math.ceil(POINTS_FOR_A_WIN * beaten / (len(totals) - 1))  # A half rounds up.
        won[member] = POINTS_FOR_A_WIN + 2 * points if outcome.table.is_final else points
    return won


def total_points(outcomes: Iterable[Outcome]) -> Counter[int]:
    points: Counter[int] = Counter()
    for outcome in outcomes:
        points.update(points_won(outcome))
    return points


def ranked(members: Iterable[int], outcomes: Sequence[Outcome]) -> list[tuple[int, int, int]]:
    """Place, member and points, best first.

    Equals share a place. Whoever was left holding less in an average heat is listed first.
    """
    points, held, heats = total_points(outcomes), Counter[int](), Counter[int]()
    for outcome in outcomes:
        held.update(dict(zip(outcome.table.members, outcome.totals, strict=False)))
        heats.update(outcome.table.members)

    def merit(member: int) -> tuple[int, float]:
        return -points[member], held[member] / heats[member] if heats[member] else math.inf

    order = sorted(members, key=merit)
    scores = [points[member] for member in order]
    return list(zip(places(scores, highest_wins=True), order, scores, strict=True))

"""Adds up finished games into the figures by which the balance is judged."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from moth_tui.bots.arena.estimates import Estimate, Ratio, median
from moth_tui.game.cards import COST, Kind
from moth_tui.game.lamp import Risk
from moth_tui.game.story import Fate, Story
from moth_tui.game.views import Sight

_KINDS = {COST[Kind.NUMBER]: "number", COST[Kind.ANT]: "action", COST[Kind.MOTH]: "moth"}


class Standing(Struct, frozen=True):
    """How one seat playing a strategy fared."""

    points: Estimate
    """A round."""
    extra_points: Estimate
    """A round, over the seats that played other strategies. More is worse."""
    win_share: Estimate
    """Of whole games; a shared win is split."""
    sneaks_caught: Estimate
    first_sneak_caught: Estimate
    """The seat's first of each game."""
    caught_as_guard: Estimate
    """Of the sneaks that were tried while the seat was Guard."""


class Figures(Struct, frozen=True):
    caught: Estimate
    """Of all sneaks."""
    caught_by_sight: Estimate
    """Of all catches."""
    caught_in_dark: Estimate
    caught_in_light: Estimate
    fakes_accused: Estimate
    guard_changes: Estimate
    median_round_s: Estimate
    gone_out: Estimate
    """Of all rounds. The others ended when the draw pile ran out."""
    caught_by_hint: dict[str, dict[str, Estimate]]
    """Of the sneaks with one kind of card, begun under one hint."""
    standings: dict[str, Standing]


class _StandingTotals:
    def __init__(self) -> None:
        self.points = Ratio()
        self.extra_points = Ratio()
        self.win_share = Ratio()
        self.sneaks_caught = Ratio()
        self.first_sneak_caught = Ratio()
        self.caught_as_guard = Ratio()

    def add(self, story: Story, seats: list[int]) -> None:
        rounds = len(story.rounds)
        totals = [sum(points) for points in zip(*(r.points for r in story.rounds), strict=True)]
        own = sum(totals[seat] for seat in seats) / len(seats)
        self.points.add(own, rounds)
        if rivals := [total for seat, total in enumerate(totals) if seat not in seats]:
            self.extra_points.add(own - sum(rivals) / len(rivals), rounds)
        if rounds == len(totals):
            wins = sum(totals[seat] == min(totals) for seat in seats) / totals.count(min(totals))
            self.win_share.add(wins, len(seats))
        sneaks = [c for r in story.rounds for c in r.rustles if c.card and c.seat in seats]
        self.sneaks_caught.add(sum(c.fate is Fate.CAUGHT for c in sneaks), len(sneaks))
        firsts = list({c.seat: c.fate for c in reversed(sneaks)}.values())
        self.first_sneak_caught.add(firsts.count(Fate.CAUGHT), len(firsts))
        faced = [c.fate for r in story.rounds for c in r.rustles if c.card and c.guard in seats]
        self.caught_as_guard.add(faced.count(Fate.CAUGHT), len(faced))

    def standing(self) -> Standing:
        return Standing(
            self.points.estimate(),
            self.extra_points.estimate(),
            self.win_share.estimate(),
            self.sneaks_caught.estimate(),
            self.first_sneak_caught.estimate(),
            self.caught_as_guard.estimate(),
        )


class Scorekeeper:
    def __init__(self) -> None:
        self._caught = Ratio()
        self._caught_by_sight = Ratio()
        self._caught_in_dark = Ratio()
        self._caught_in_light = Ratio()
        self._fakes_accused = Ratio()
        self._guard_changes = Ratio()
        self._gone_out = Ratio()
        self._caught_by_hint = {(cost, risk): Ratio() for cost in _KINDS for risk in Risk}
        self._round_lengths_s: list[float] = []
        self._standings: dict[str, _StandingTotals] = defaultdict(_StandingTotals)

    def add(self, story: Story, seating: Sequence[str]) -> None:
        """One game, with the name of the strategy in each seat."""
        rustles = [rustle for told in story.rounds for rustle in told.rustles]
        dark = [rustle.fate for rustle in rustles if rustle.card and rustle.in_dark]
        light = [rustle.fate for rustle in rustles if rustle.card and not rustle.in_dark]
        fakes = [rustle.fate for rustle in rustles if rustle.card is None]
        catches = [rustle.sight for rustle in rustles if rustle.fate is Fate.CAUGHT]
        self._caught.add(len(catches), len(dark) + len(light))
        self._caught_by_sight.add(catches.count(Sight.CARD), len(catches))
        self._caught_in_dark.add(dark.count(Fate.CAUGHT), len(dark))
        self._caught_in_light.add(light.count(Fate.CAUGHT), len(light))
        self._fakes_accused.add(fakes.count(Fate.FOOLED_GUARD), len(fakes))
        self._guard_changes.add(sum(told.guard_changes for told in story.rounds), len(story.rounds))
        finishers = [told.finisher for told in story.rounds]
        self._gone_out.add(len(finishers) - finishers.count(None), len(finishers))
        by_hint = defaultdict(list)
        for rustle in rustles:
            if rustle.card and rustle.risk:
                by_hint[rustle.card.cost, rustle.risk].append(rustle.fate)
        for hint, fates in by_hint.items():
            self._caught_by_hint[hint].add(fates.count(Fate.CAUGHT), len(fates))
        self._round_lengths_s += [told.length_ms / 1000 for told in story.rounds]
        for name in set(seating):
            self._standings[name].add(
                story, [i for i, other in enumerate(seating) if other == name]
            )

    def figures(self) -> Figures:
        return Figures(
            self._caught.estimate(),
            self._caught_by_sight.estimate(),
            self._caught_in_dark.estimate(),
            self._caught_in_light.estimate(),
            self._fakes_accused.estimate(),
            self._guard_changes.estimate(),
            median(self._round_lengths_s),
            self._gone_out.estimate(),
            {
                kind: {risk.value: self._caught_by_hint[cost, risk].estimate() for risk in Risk}
                for cost, kind in _KINDS.items()
            },
            {name: totals.standing() for name, totals in sorted(self._standings.items())},
        )

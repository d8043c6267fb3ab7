"""Estimates with 95% confidence intervals."""

import math
import statistics
from collections.abc import Sequence

from msgspec import Struct

_Z = statistics.NormalDist().inv_cdf(0.975)
_FEWEST_SAMPLES = 10
"""With fewer, the normal approximation would promise too much."""


class Estimate(Struct, frozen=True):
    value: float | None
    """None when there was nothing to measure."""
    interval: tuple[float, float] | None = None


class Ratio:
    """A total over a count, added a game at a time.

    Bots remember, so what happens within a game is not independent. Games are, and the
    interval comes from the spread between them.
    """

    def __init__(self) -> None:
        self._games: list[tuple[float, int]] = []

    def add(self, total: float, count: int) -> None:
        if count:
            self._games.append((total, count))

    def estimate(self) -> Estimate:
        games = len(self._games)
        if not games:
            return Estimate(None)
        counted = sum(count for _, count in self._games)
        ratio = sum(total for total, _ in self._games) / counted
        squares = sum((total - ratio * count) ** 2 for total, count in self._games)
        # Games that all came out alike say nothing of how far the next might differ.
        if games < _FEWEST_SAMPLES or math.isclose(squares, 0, abs_tol=1e-9):
            return Estimate(ratio)
        margin = _Z * math.sqrt(squares * games / (games - 1)) / counted
        return Estimate(ratio, (ratio - margin, ratio + margin))


def median(samples: Sequence[float]) -> Estimate:
    """The interval runs between two of the samples, so it assumes nothing about their shape."""
    size = len(samples)
    if size < _FEWEST_SAMPLES:
        return Estimate(statistics.median(samples) if samples else None)
    ordered = sorted(samples)
    low = math.floor((size - _Z * math.sqrt(size)) / 2) - 1
    return Estimate(statistics.median(ordered), (ordered[low], ordered[size - 1 - low]))

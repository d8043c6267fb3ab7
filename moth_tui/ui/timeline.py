"""When a screen next changes by itself. It is redrawn at that time, and never at a fixed rate."""

import math
from typing import Generic, TypeVar

_T = TypeVar("_T")
_SHORTEST_WAIT_S = 0.001
_PATIENCE_S = 0.25
"""Too short to notice in something that was shown for seconds."""
_PATIENCE_UNDER_STRAIN_S = 1.5


class Timed(Generic[_T]):
    """A value that is shown for a few moments."""

    __slots__ = ("began", "lasts_s", "until", "value")

    def __init__(self, lasts_s: float) -> None:
        self.lasts_s = lasts_s
        self.value: _T | None = None
        self.began = self.until = 0.0

    def begin(self, value: _T, now: float) -> None:
        self.value, self.began, self.until = value, now, now + self.lasts_s

    def end(self) -> None:
        self.value = None


class Timeline:
    """While a frame is made, its parts ask here for the next one. The earliest request wins."""

    def __init__(self, now: float) -> None:
        self.now = now
        self._redraw_at = math.inf
        self._patience_s = 0.0

    def begin_frame(self, is_short_of_time: bool) -> None:
        self._redraw_at = math.inf
        self._patience_s = _PATIENCE_UNDER_STRAIN_S if is_short_of_time else _PATIENCE_S

    def redraw_at(self, when: float) -> None:
        if when < self._redraw_at:
            self._redraw_at = when

    def tidy_at(self, when: float) -> None:
        """For a change that nobody waits for. It goes with the next frame, if one comes soon."""
        self.redraw_at(when + self._patience_s)

    def showing(self, timed: Timed[_T]) -> _T | None:
        """The value if its time is not over, with a redraw for when it is."""
        if timed.value is None or self.now >= timed.until:
            return None
        self.tidy_at(timed.until)
        return timed.value

    def next_frame_at(self) -> float:
        """Infinity if nothing has asked for one."""
        return max(self._redraw_at, self.now + _SHORTEST_WAIT_S)

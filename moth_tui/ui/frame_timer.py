"""Wakes a screen when it next changes by itself.

Every frame asks for a new time, and a move usually comes before that time does. So a timer that is
too early is left to ring and be set again, which is less work than replacing it on each frame.
"""

import math
from collections.abc import Callable

from moth_tui.contract.session import Session, Timer


class FrameTimer:
    __slots__ = ("_due", "_rings_at", "_session", "_timer", "_wake")

    def __init__(self, session: Session, wake: Callable[[], None]) -> None:
        self._session = session
        self._wake = wake
        self._timer: Timer | None = None
        self._due = self._rings_at = math.inf

    def set(self, due: float) -> None:
        """Infinity is never."""
        self._due = due
        if due < self._rings_at:
            self.cancel()
            self._rings_at = due
            self._timer = self._session.call_later(due - self._session.seconds(), self._ring)

    def cancel(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer, self._rings_at = None, math.inf

    def _ring(self) -> None:
        is_early = self._rings_at < self._due
        self._timer, self._rings_at = None, math.inf
        if is_early:
            self.set(self._due)
        else:
            self._wake()

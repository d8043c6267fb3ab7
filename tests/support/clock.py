"""A clock that moves only when a test says so."""

import heapq
from itertools import count


class FakeTimer:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class FakeClock:
    def __init__(self, start=1000.0):
        self._now = start
        self._timers = []
        self._order = count()

    def now(self):
        return self._now

    def call_at(self, when, callback):
        timer = FakeTimer(callback)
        heapq.heappush(self._timers, (when, next(self._order), timer))
        return timer

    def advance(self, seconds):
        """Every timer that falls due runs, in order and on time."""
        end = self._now + seconds
        while self._timers and self._timers[0][0] <= end:
            when, _, timer = heapq.heappop(self._timers)
            callback, timer.callback = timer.callback, None
            if callback is not None:
                self._now = max(self._now, when)
                callback()
        self._now = max(self._now, end)

    def stall(self, seconds):
        """Time passes and no timer runs, as in a blocked event loop."""
        self._now += seconds

    @property
    def pending(self):
        return sum(timer.callback is not None for _, _, timer in self._timers)

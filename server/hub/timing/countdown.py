"""A countdown that players watch, second by second."""

import math
from collections.abc import Callable
from functools import partial

from server.hub.timing.clock import Alarm, Clock


class Countdown:
    def __init__(self, clock: Clock) -> None:
        self.seconds_left: int | None = None
        """None while it is not running."""
        self._clock = clock
        self._alarm = Alarm(clock)

    def start(
        self, seconds: float, on_tick: Callable[[], None], on_zero: Callable[[], None]
    ) -> None:
        self._count(self._clock.now() + seconds, math.ceil(seconds), on_tick, on_zero)

    def stop(self) -> None:
        self._alarm.cancel()
        self.seconds_left = None

    def _count(
        self, ends_at: float, left: int, on_tick: Callable[[], None], on_zero: Callable[[], None]
    ) -> None:
        self.seconds_left = left or None
        if left:
            self._alarm.set(
                ends_at - left + 1, partial(self._count, ends_at, left - 1, on_tick, on_zero)
            )
            on_tick()
        else:
            on_zero()

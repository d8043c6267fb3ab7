"""Keeps full garbage collections, which stall a busy server for half a second, out of play.

Closed connections and games break their own cycles, so they need no collection. Young collections
stay on. A full one only sweeps up the few short-lived cycles that a young one happened to promote.
"""

import gc
from collections.abc import Callable

from server.hub.clock import Alarm, Clock
from server.hub.stalls import Stalls

_NEVER = 2**31 - 1
_LOOK_EVERY_S = 5.0
_FEW_CONNECTIONS = 20
# In collections of the middle generation, each of which may have promoted a cycle or two.
_WORTH_A_SHORT_PAUSE = 200
_WORTH_ANY_PAUSE = 200_000


def _is_due(promotions: int, connections: int, open_races: int) -> bool:
    needed = _WORTH_A_SHORT_PAUSE if connections <= _FEW_CONNECTIONS else _WORTH_ANY_PAUSE
    return promotions >= needed and not open_races


class Collector:
    def __init__(self, clock: Clock, stalls: Stalls, connections: Callable[[], int]) -> None:
        self._clock = clock
        self._stalls = stalls
        self._connections = connections
        self._alarm = Alarm(clock)
        self._thresholds = gc.get_threshold()
        gc.collect()
        gc.freeze()  # Modules and classes never need looking at again.
        gc.set_threshold(*self._thresholds[:2], _NEVER)
        self._look()

    def close(self) -> None:
        self._alarm.cancel()
        gc.set_threshold(*self._thresholds)
        gc.unfreeze()

    def _look(self) -> None:
        if _is_due(gc.get_count()[2], self._connections(), self._stalls.open_races):
            gc.collect()
        self._alarm.set(self._clock.now() + _LOOK_EVERY_S, self._look)

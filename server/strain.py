"""Tells the screens when the server is short of time, so that decoration goes before speed does."""

import logging
import time
from collections.abc import Callable

from server.hub.clock import Alarm
from server.hub.house import House

log = logging.getLogger(__name__)

_LOOK_EVERY_S = 1.0
# Shares of one core. Animations are a quarter of the work, so that much lies between the two.
_STRAINED_ABOVE = 0.75
_EASY_BELOW = 0.52


class Strain:
    def __init__(self, house: House, cpu_seconds: Callable[[], float] = time.thread_time) -> None:
        self._house = house
        self._cpu_seconds = cpu_seconds
        self._alarm = Alarm(house.clock)
        self._since, self._cpu = house.clock.now(), cpu_seconds()
        self._alarm.set(self._since + _LOOK_EVERY_S, self._look)

    def close(self) -> None:
        self._alarm.cancel()

    def _look(self) -> None:
        house, now, cpu = self._house, self._house.clock.now(), self._cpu_seconds()
        share = (cpu - self._cpu) / (now - self._since)
        self._since, self._cpu = now, cpu
        animates = share < (_STRAINED_ABOVE if house.animates else _EASY_BELOW)
        if animates != house.animates:
            house.animates = animates
            log.info("animations %s cpu=%.0f%%", "on" if animates else "off", 100 * share)
        self._alarm.set(now + _LOOK_EVERY_S, self._look)

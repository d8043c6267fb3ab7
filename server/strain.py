"""Tells the screens when the server is short of time, so that decoration goes before speed does."""

import logging
import time
from collections.abc import Callable

from server.hub.services import Services
from server.hub.timing.clock import Alarm

log = logging.getLogger(__name__)

_LOOK_EVERY_S = 1.0
# Shares of one core. Animations are a quarter of the work, so that much lies between the two.
_STRAINED_ABOVE = 0.75
_EASY_BELOW = 0.52


class Strain:
    def __init__(
        self, services: Services, cpu_seconds: Callable[[], float] = time.thread_time
    ) -> None:
        self._services = services
        self._cpu_seconds = cpu_seconds
        self._alarm = Alarm(services.clock)
        self._since, self._cpu = services.clock.now(), cpu_seconds()
        self._alarm.set(self._since + _LOOK_EVERY_S, self._look)

    def close(self) -> None:
        self._alarm.cancel()

    def _look(self) -> None:
        services, now, cpu = self._services, self._services.clock.now(), self._cpu_seconds()
        share = (cpu - self._cpu) / (now - self._since)
        self._since, self._cpu = now, cpu
        animates = share < (_STRAINED_ABOVE if services.animates else _EASY_BELOW)
        if animates != services.animates:
            services.animates = animates
            log.info("animations %s cpu=%.0f%%", "on" if animates else "off", 100 * share)
        self._alarm.set(now + _LOOK_EVERY_S, self._look)

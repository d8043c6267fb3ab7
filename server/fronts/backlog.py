"""What a front that works line by line has yet to do, and its sleep between jobs."""

import asyncio
from collections import deque
from collections.abc import Callable

from server.hub.timing.clock import Alarm, Clock


class Backlog:
    """Jobs run one to each turn of the event loop, so that other sessions get their turn."""

    def __init__(self, clock: Clock) -> None:
        self._jobs: deque[Callable[[], None]] = deque()
        self._has_work = asyncio.Event()
        self._alarm = Alarm(clock)

    @property
    def is_empty(self) -> bool:
        return not self._jobs

    def add(self, job: Callable[[], None]) -> None:
        self._jobs.append(job)
        self.wake()

    def wake(self) -> None:
        self._has_work.set()

    def clear(self) -> None:
        self._jobs.clear()
        self._alarm.cancel()
        self.wake()

    async def work(self, until: float | None) -> None:
        """Does one job. With none, it sleeps until one comes, it is woken, or that time."""
        if until is None:
            self._alarm.cancel()
        else:
            self._alarm.set(until, self.wake)
        await (asyncio.sleep(0) if self._jobs else self._has_work.wait())
        if self._jobs:
            self._jobs.popleft()()
        self._has_work.clear()

"""Shares one value, such as the lobby, among many readers, and wakes them when it changes."""

from collections.abc import Callable
from itertools import islice
from typing import Generic, TypeVar

from server.hub.people.person import Person
from server.hub.timing.clock import Alarm, Clock

# A few screens are redrawn at a time, so that the cost does not grow with the crowd.
_REDRAW_GAP_S = 0.05
_REDRAWS_AT_ONCE = 3

_T = TypeVar("_T")


class Broadcast(Generic[_T]):
    def __init__(self, clock: Clock, describe: Callable[[], _T]) -> None:
        self._clock = clock
        self._describe = describe
        self._value: _T | None = None
        self._current: dict[Person, None] = {}
        self._outdated: dict[Person, None] = {}
        self._alarm = Alarm(clock)

    def read(self, reader: Person) -> _T:
        """The reader is woken once, after the next change."""
        self._outdated.pop(reader, None)
        self._current[reader] = None
        if self._value is None:
            self._value = self._describe()
        return self._value

    def forget(self, reader: Person) -> None:
        self._current.pop(reader, None)
        self._outdated.pop(reader, None)

    def changed(self) -> None:
        self._value = None
        self._outdated |= self._current
        self._current.clear()
        self._schedule_redraws()

    def close(self) -> None:
        """The last value can still be read. Its source is let go, since that points back here."""
        last = self._describe()
        self._describe = lambda: last
        self._alarm.cancel()

    def _schedule_redraws(self) -> None:
        if self._outdated and self._alarm.when is None:
            self._alarm.set(self._clock.now() + _REDRAW_GAP_S, self._redraw_some)

    def _redraw_some(self) -> None:
        for reader in list(islice(self._outdated, _REDRAWS_AT_ONCE)):
            del self._outdated[reader]
            reader.tell()
        self._schedule_redraws()

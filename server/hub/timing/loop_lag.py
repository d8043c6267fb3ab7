"""Notices when the event loop ran late, because a stall can decide a race."""

from collections import deque

from server.hub.timing.clock import Alarm, Clock

_RACE_BEAT_S = 0.01
_QUIET_BEAT_S = 0.25
_NOISE_S = 0.02
"""Anything shorter is a busy loop's ordinary work, and within the timing's own error."""
_LONG_S = 0.1
_FROZEN_S = 1.0
"""A stall this long is a pause of the whole server, as when its machine is suspended."""


class LoopLag:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._alarm = Alarm(clock)
        self._due = clock.now()
        self._recent: deque[tuple[float, float]] = deque(maxlen=256)
        self.open_races = 0
        self.longest_s = 0.0
        self.longest_in_race_s = 0.0
        self.over_100_ms = 0
        self._frozen_s = 0.0
        self._listen()

    def race_opened(self) -> None:
        self.open_races += 1
        if self.open_races == 1:
            self._listen()

    def race_closed(self) -> None:
        self.open_races -= 1

    def worst_ms_since(self, start: float) -> int:
        # A stall that has only just ended has not reached the heartbeat yet.
        now = self._clock.now()
        stalls = [*self._recent, (now, now - self._due)]
        worst = max((min(late, end - start) for end, late in stalls if end > start), default=0)
        return round(worst * 1000) if worst >= _NOISE_S else 0

    def frozen_s(self) -> float:
        """All the time lost to freezes so far, which must count against no player."""
        if self._clock.now() - self._due >= _FROZEN_S:
            self._beat()
        return self._frozen_s

    def close(self) -> None:
        self._alarm.cancel()

    def _listen(self) -> None:
        self._due = self._clock.now() + (_RACE_BEAT_S if self.open_races else _QUIET_BEAT_S)
        self._alarm.set(self._due, self._beat)

    def _beat(self) -> None:
        now = self._clock.now()
        late = now - self._due
        self.longest_s = max(self.longest_s, late)
        if self.open_races:
            self.longest_in_race_s = max(self.longest_in_race_s, late)
        if late >= _NOISE_S:
            self._recent.append((now, late))
        if late > _LONG_S:
            self.over_100_ms += 1
        if late >= _FROZEN_S:
            self._frozen_s += late
        self._listen()

"""When a room meets."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from msgspec import Struct


class Schedule(Struct, frozen=True):
    """Stored by field name."""

    days: tuple[int, ...]
    """In order, and never empty. Monday is 0."""
    time: time
    """On the clocks of that zone."""
    zone: str
    """An IANA name, such as "Europe/Berlin"."""

    def next_start(self, after: float) -> int:
        """The first start that is later than `after`. Both are Unix seconds.

        As in a calendar program, a time that the clocks skip comes that much later, and a time
        that they show twice counts the first time.
        """
        zone = ZoneInfo(self.zone)
        today = datetime.fromtimestamp(after, zone).date()
        # Yesterday's start is today if the clocks skipped it just before midnight.
        dates = (today + timedelta(days) for days in range(-1, 9))
        starts = (
            datetime.combine(date, self.time, zone).timestamp()
            for date in dates
            if date.weekday() in self.days
        )
        return int(next(start for start in starts if start > after))

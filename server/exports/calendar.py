"""A room's schedule as one repeating event."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from icalendar import Calendar, Event

from moth_tui.contract.schedule import Schedule
from moth_tui.contract.values import Invitation
from moth_tui.language import tr
from moth_tui.words.invitations import invite_line, invite_link, ways_in

_DAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_LENGTH = timedelta(minutes=30)
_YEARS_OF_ZONE_RULES = 20


def calendar_file(code: str, schedule: Schedule, invitation: Invitation, now: float) -> str:
    zone = ZoneInfo(schedule.zone)
    # A lunch that is under way stays in the calendar of someone who subscribes.
    first = datetime.fromtimestamp(schedule.next_start(now - _LENGTH.total_seconds()), zone).date()
    if first.weekday() not in schedule.days:  # The clocks skipped from the start past midnight.
        first -= timedelta(days=1)
    title, link = tr("Cheating Moth at {code}", code=code), invite_link(invitation, code)
    event = Event()
    # With the same UID and a higher sequence, a second import replaces the first.
    event.add("uid", f"cheating-moth-{code}@{invitation.host}")
    event.add("sequence", int(now // 60))
    event.add("dtstamp", datetime.fromtimestamp(now, UTC))
    event.add("summary", title)
    event.add("dtstart", datetime.combine(first, schedule.time, zone))
    event.add("duration", _LENGTH)
    event.add("rrule", {"freq": "weekly", "byday": [_DAYS[day] for day in schedule.days]})
    event.add("description", "\n".join(ways_in(invitation, code)))
    event.add("location", link or invite_line(invitation, code))
    if link is not None:
        event.add("url", link)
    calendar = Calendar()
    calendar.add("prodid", "-//Cheating Moth//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", title)
    calendar.add_component(event)
    calendar.add_missing_timezones(
        date(first.year - 1, 1, 1), date(first.year + _YEARS_OF_ZONE_RULES, 1, 1)
    )
    return str(calendar.to_ical(), "utf-8")

"""Reading a schedule as people type one, and saying it and its next start."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import datetime, time
from functools import cache
from importlib.resources import files
from math import ceil
from zoneinfo import ZoneInfo

from moth_tui.contract.schedule import Schedule
from moth_tui.language import Phrase, listed, tr, trc, trn, weekday
from moth_tui.words.notices import BadInput
from moth_tui.words.text import inert

EXAMPLE = "mon-fri 12:30 Europe/Berlin"
AWAITS_SECOND = Phrase("It starts when a second person comes.")
_DAY_NAMES = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_NAMES_IN_A_LINE = 4
_EVERY_DAY = tuple(range(7))
_DAY_GROUPS = {
    **dict.fromkeys(("weekday", "weekdays", "workday", "workdays"), _EVERY_DAY[:5]),
    **dict.fromkeys(("weekend", "weekends"), _EVERY_DAY[5:]),
    **dict.fromkeys(("day", "daily", "everyday"), _EVERY_DAY),
}
_FILLERS = ("every", "each", "on", "at", "and")
_THROUGH = re.compile(r"\s*(?:[-–—]|\.\.|\b(?:to|through|thru)\b)\s*")
_TIME = re.compile(
    r"(?<![^\s,])(?:(?P<noon>noon|midday)|(?P<hour>\d\d?)(?:[:.h]?(?P<minute>\d\d))?h?"
    r"(?:\s*(?P<half>[ap])\.?m)?)\.?(?![^\s,])",
    re.IGNORECASE,
)
# These are IANA names, but they never change to summer time, as those who type them expect.
_MISLEADING_ZONES = ("EST", "MST", "GMT", "Factory")


def read_schedule(typed: str, usual_zone: str, example: str = EXAMPLE) -> Schedule | None:
    """DAYS, a time and perhaps a zone; None for "off". Raises `BadInput`, with the example."""
    typed = unicodedata.normalize("NFKC", typed).strip()
    if typed.lower() == "off":
        return None
    found = list(_TIME.finditer(typed))
    if len(found) != 1 or (start := _read_time(found[0])) is None:
        raise BadInput(
            tr("Give one time of day, such as 12:30 or 1pm, as in: {example}", example=example)
        )
    words = _TIME.sub(" ", typed).replace(",", " ").split()
    for count in range(len(words), 0, -1):
        if days := _read_days(words[:count]):
            break
    else:
        # Translators: weekdays and tue,thu are typed in English, so keep them.
        raise BadInput(
            tr("Give the days, such as weekdays or tue,thu, as in: {example}", example=example)
        )
    if count == len(words):
        return Schedule(days, start, usual_zone)
    if (zone := zone_named("_".join(words[count:]).strip("()."))) is None:
        raise BadInput(
            tr(
                "Give the days, the time and perhaps a city's time zone, as in: {example}",
                example=example,
            )
        )
    return Schedule(days, start, zone)


def zone_named(typed: str) -> str | None:
    """The IANA name for one typed in any case, or for its city alone."""
    return _zones().get(typed.lower())


@cache
def _zones() -> dict[str, str]:
    # `zoneinfo.available_timezones` opens every file, which would hold up all tables.
    listing = (files("tzdata") / "zones").read_text("utf-8").split()
    names = sorted(name for name in listing if name not in _MISLEADING_ZONES)
    in_cities = [name for name in names if not name.startswith(("Etc/", "US/", "Canada/"))]
    cities = {name.rpartition("/")[2].lower(): name for name in in_cities}
    return cities | {name.lower(): name for name in names}


def _read_time(found: re.Match[str]) -> time | None:
    if found["noon"]:
        return time(12)
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    if found["half"]:
        if not 1 <= hour <= 12:
            return None
        hour = hour % 12 + (12 if found["half"].lower() == "p" else 0)
    elif len(found["hour"]) == 1 and not found["minute"]:
        return None  # Someone who types 1 hardly means the small hours.
    return time(hour, minute) if hour < 24 and minute < 60 else None


def _read_days(words: Sequence[str]) -> tuple[int, ...]:
    """Empty unless every word is about days."""
    days: set[int] = set()
    for part in re.findall(r"[^\s/&+;]+", _THROUGH.sub("-", " ".join(words).lower())):
        if part in _DAY_GROUPS:
            days.update(_DAY_GROUPS[part])
        elif part not in _FILLERS:
            ends = [_day_named(name) for name in part.split("-")]
            first, last = ends[0], ends[-1]
            if first is None or last is None or len(ends) > 2:
                return ()
            days.update((first + step) % 7 for step in range((last - first) % 7 + 1))
    return tuple(sorted(days))


def _day_named(typed: str) -> int | None:
    stem = typed.removesuffix(".").removesuffix("s")
    for day, name in enumerate(_DAY_NAMES):
        if len(stem) > 1 and name.lower().startswith(stem):
            return day
    return None


def _is_run(days: Sequence[int]) -> bool:
    return len(days) > 2 and days[-1] - days[0] == len(days) - 1


def short_days(schedule: Schedule) -> list[str]:
    return [_DAY_NAMES[day][:3].lower() for day in schedule.days]


def as_typed(schedule: Schedule) -> str:
    """What `read_schedule` reads back, and short enough for a phone."""
    names = short_days(schedule)
    days = f"{names[0]}-{names[-1]}" if _is_run(schedule.days) else ",".join(names)
    return f"{days} {schedule.time:%H:%M} {schedule.zone}"


def schedule_sentence(schedule: Schedule) -> str:
    names = [weekday(day) for day in schedule.days]
    when = {"time": f"{schedule.time:%H:%M}", "zone": schedule.zone}
    if schedule.days == _EVERY_DAY:
        return tr("We play every day at {time} ({zone}).", **when)
    if _is_run(schedule.days):
        first, last = names[0], names[-1]
        return tr("We play {first} to {last} at {time} ({zone}).", first=first, last=last, **when)
    return tr("We play every {weekdays} at {time} ({zone}).", weekdays=listed(names), **when)


def no_schedule(code: str) -> str:
    return tr(
        "{code} has no schedule. Its organiser can set one, as in: {example}",
        code=code,
        example=f"schedule {code} {EXAMPLE}",
    )


def start_words(schedule: Schedule, now: float, viewers_zone: str = "") -> str:
    """The next start, such as "Today at 12:30 CET", in the viewer's zone if that is a known one."""
    clocks = ZoneInfo(zone_named(viewers_zone) or schedule.zone)
    starts_at = schedule.next_start(now)
    start, today = datetime.fromtimestamp(starts_at, clocks), datetime.fromtimestamp(now, clocks)
    at = f"{start:%H:%M %Z}"
    match (start.date() - today.date()).days:
        case 0:
            return tr("Today at {time}", time=at)
        case 1:
            return tr("Tomorrow at {time}", time=at)
    return tr("{weekday} at {time}", weekday=weekday(start.weekday()), time=at)


def next_start_line(schedule: Schedule, now: float) -> str:
    # Translators: {when} is such as "Today at 12:30 CET".
    return tr("Next start: {when}", when=start_words(schedule, now))


def room_line(code: str, people: Sequence[str], is_playing: bool) -> str:
    """For a status bar, which may read signs in a name as commands of its own."""
    names = [inert(name) for name in people[:_NAMES_IN_A_LINE]]
    if len(people) > len(names):
        names.append(trc("ends a list of names", "{count} more", count=len(people) - len(names)))
    who = {"code": code, "names": listed(names)}
    if not people:
        return tr("{code}: nobody is here.", code=code)
    if is_playing:
        return trn(
            "{code}: {names} is playing.", "{code}: {names} are playing.", len(people), **who
        )
    return trn("{code}: {names} is waiting.", "{code}: {names} are waiting.", len(people), **who)


def countdown_words(seconds: float) -> str:
    """It changes every second during the last minute, and before that once a minute at most."""
    if seconds <= 60:
        return tr("Starts in {seconds} s", seconds=max(0, ceil(seconds)))
    hours, minutes = divmod(ceil(seconds / 60), 60)
    if hours >= 48:
        return trn("Starts in {count} day", "Starts in {count} days", round(hours / 24))
    if hours:
        return tr("Starts in {hours} h {minutes} min", hours=hours, minutes=minutes)
    return tr("Starts in {minutes} min", minutes=minutes)


def countdown_changes_in(seconds: float) -> float:
    """How long a page may leave `countdown_words` as it is."""
    step = 1 if seconds <= 60 else 60
    return seconds % step or step

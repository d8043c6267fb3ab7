"""Lists, places and dates, as the reader's language writes them."""

from collections.abc import Sequence
from datetime import date, datetime

from babel.dates import format_date, format_skeleton, get_day_names
from babel.lists import format_list

from moth_tui.language.messages import cached_per_language, trc
from moth_tui.language.translator import current


def listed(names: Sequence[str], *, either: bool = False) -> str:
    return format_list(names, "or" if either else "standard", current().locale)


@cached_per_language(512)
def ordinal(place: int) -> str:
    # Translators: a place in a ranking. Most languages only ever use the form "other".
    forms = {
        "one": trc("place, form one", "{place}st", place=place),
        "two": trc("place, form two", "{place}nd", place=place),
        "few": trc("place, form few", "{place}rd", place=place),
    }
    other = trc("place, form other", "{place}th", place=place)
    return forms.get(current().locale.ordinal_form(place), other)


def long_date(day: date) -> str:
    return format_date(day, "long", current().locale)


def month_and_year(season: str) -> str:
    """For a month such as "2026-01"."""
    return format_skeleton("yMMMM", datetime.strptime(season, "%Y-%m"), locale=current().locale)


def weekday(number: int) -> str:
    """Monday is 0."""
    return str(get_day_names("wide", locale=current().locale)[number])

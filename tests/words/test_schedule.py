from datetime import datetime, time
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moth_tui.contract.schedule import Schedule
from moth_tui.words.notices import BadInput
from moth_tui.words.schedule import (
    EXAMPLE,
    as_typed,
    countdown_changes_in,
    countdown_words,
    read_schedule,
    schedule_sentence,
    start_words,
)

ZONES = ["Europe/Berlin", "America/Santiago", "America/Nuuk", "Australia/Lord_Howe", "Asia/Kolkata"]
SCHEDULES = st.builds(
    Schedule,
    st.sets(st.integers(0, 6), min_size=1).map(sorted).map(tuple),
    st.builds(time, st.integers(0, 23), st.integers(0, 59)),
    st.sampled_from(ZONES),
)
seeded = settings(derandomize=True, deadline=None, database=None)


def at(iso):
    return datetime.fromisoformat(iso).timestamp()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("mon-fri 12:30 Europe/Berlin", "mon-fri 12:30 Europe/Berlin"),
        ("weekdays 12.30", "mon-fri 12:30 UTC"),
        ("Mon-Fri 1pm", "mon-fri 13:00 UTC"),
        ("tue,thu 12:30", "tue,thu 12:30 UTC"),
        ("Tues, Thurs at 1:15 PM europe/london", "tue,thu 13:15 Europe/London"),
        ("every Monday and Wednesday, 12h30, new york", "mon,wed 12:30 America/New_York"),
        ("Monday to Friday at noon (Asia/Tokyo)", "mon-fri 12:00 Asia/Tokyo"),
        ("mon – wed,fri 12 a.m.", "mon,tue,wed,fri 00:00 UTC"),
        ("fri-mon 12pm", "mon,fri,sat,sun 12:00 UTC"),
        ("every day 0930 Etc/GMT+1", "mon-sun 09:30 Etc/GMT+1"),
        ("12:30 Fridays Berlin", "fri 12:30 Europe/Berlin"),
        ("mo/we/fr 13", "mon,wed,fri 13:00 UTC"),
        ("weekends １２：３０ utc\r\n", "sat,sun 12:30 UTC"),
    ],
)
def test_the_ways_in_which_people_type_a_schedule(typed, meant):
    assert as_typed(read_schedule(typed, "UTC")) == meant


def test_off_is_no_schedule():
    assert read_schedule(" OFF ", "UTC") is None


@pytest.mark.parametrize(
    "typed",
    [
        *("", "mon-fri", "12:30", "mon 24:00", "mon 12:60", "mon 13pm", "mon 0am", "mon 12.5"),
        *("mon 1", "mon 12:30 13:30", "t 12:30", "mon- 12:30", "mon-wed-fri 12:30", "every 12:30"),
        *("mon,tue,wde 12:30", "mon 12:30 Europe/Berln", "mon 12:30 EST", "mon 12:30 UTC+2"),
        *("mon 12:30 ../../etc/passwd", "mon 12:30 Europe", "mon 12:30 Eastern"),
    ],
)
def test_bad_input_shows_a_right_example(typed):
    with pytest.raises(BadInput) as refusal:
        read_schedule(typed, "UTC")
    assert str(refusal.value).endswith(f"as in: {EXAMPLE}")


@seeded
@given(SCHEDULES)
def test_a_schedule_reads_back(schedule):
    assert read_schedule(as_typed(schedule), "UTC") == schedule


@pytest.mark.parametrize(
    ("typed", "after", "start"),
    [
        ("mon-fri 12:30 Berlin", "2027-03-26T12:29:59+01:00", "2027-03-26T12:30+01:00"),
        ("mon-fri 12:30 Berlin", "2027-03-26T12:30+01:00", "2027-03-29T12:30+02:00"),
        ("fri 12:30 Berlin", "2027-10-29T12:30+02:00", "2027-11-05T12:30+01:00"),
        ("sun 02:30 Berlin", "2027-03-27T12:00+01:00", "2027-03-28T03:30+02:00"),
        ("sun 02:30 Berlin", "2027-10-31T01:00+02:00", "2027-10-31T02:30+02:00"),
        ("sun 02:30 Berlin", "2027-10-31T02:10+01:00", "2027-11-07T02:30+01:00"),
        ("sat 23:30 Nuuk", "2027-03-28T00:10-01:00", "2027-03-28T00:30-01:00"),
        ("mon 12:30 Auckland", "2027-01-03T23:00Z", "2027-01-04T12:30+13:00"),
    ],
)
def test_the_next_start_across_daylight_saving(typed, after, start):
    assert read_schedule(typed, "UTC").next_start(at(after)) == at(start)


@settings(seeded, max_examples=30)
@given(SCHEDULES)
def test_a_year_has_one_start_for_each_of_its_days(schedule):
    moment = datetime(2027, 1, 4, tzinfo=ZoneInfo(schedule.zone)).timestamp() - 1
    end, count = moment + 52 * 7 * 86400, 0
    while (moment := schedule.next_start(moment)) <= end:
        count += 1
    assert count == 52 * len(schedule.days)


def test_the_sentences():
    schedule = read_schedule("tue,thu 12:30 Berlin", "UTC")
    now = at("2027-01-04T23:30+01:00")
    start = schedule.next_start(now)
    assert schedule_sentence(schedule) == (
        "We play every Tuesday and Thursday at 12:30 (Europe/Berlin)."
    )
    assert start_words(schedule, now, "../nowhere") == "Tomorrow at 12:30 CET"
    assert start_words(schedule, now, "Asia/Tokyo") == "Today at 20:30 JST"
    assert countdown_words(start - now) == "Starts in 13 h 0 min"


@pytest.mark.parametrize("seconds", [0.5, 1, 59.5, 60, 61, 120, 3599.25])
def test_the_countdown_changes_when_it_says(seconds):
    then = seconds - countdown_changes_in(seconds)
    assert countdown_words(then + 0.01) == countdown_words(seconds) != countdown_words(then)

import csv
import io
from datetime import datetime
from itertools import islice

import pytest
from dateutil.rrule import rrulestr
from dateutil.tz import tzical
from icalendar import Calendar

from moth_tui.contract.results import League, LeaguePlacing, Placing, Result
from moth_tui.contract.values import Invitation
from moth_tui.words.schedule import read_schedule
from server.exports.calendar import calendar_file
from server.exports.spreadsheet import history_rows, league_csv

SITE = Invitation("moth.example.org", 2222, "https://moth.example.org")
NOW = datetime.fromisoformat("2027-03-20T09:00Z").timestamp()


def league_of(*names, guests=()):
    placings = [LeaguePlacing(1, name, 20, 1) for name in names]
    placings += [LeaguePlacing(1, name, 20, 1, guest=True) for name in guests]
    return league_csv(League("lunch", "2027-03", tuple(placings)))


def names_in(table):
    return [row["name"] for row in csv.DictReader(io.StringIO(table.removeprefix("\ufeff")))]


@pytest.mark.parametrize(
    "typed", ["mon-fri 12:30 Berlin", "tue,sun 1pm Sydney", "daily 09:00 Kolkata", "sat noon UTC"]
)
def test_another_library_reads_the_same_starts_from_the_calendar(typed):
    schedule = read_schedule(typed, "UTC")
    text = calendar_file("lunch", schedule, SITE, NOW)
    (event,) = Calendar.from_ical(text).events
    first = event.start
    if "VTIMEZONE" in text:  # By the file's own rules, as Outlook goes.
        rules = text[text.index("BEGIN:VTIMEZONE") : text.index("END:VTIMEZONE") + 13]
        first = first.replace(tzinfo=tzical(io.StringIO(rules)).get())
    else:
        assert schedule.zone == "UTC"
    start = NOW
    for occurrence in islice(rrulestr(event["rrule"].to_ical().decode(), dtstart=first), 200):
        start = schedule.next_start(start)
        assert occurrence.timestamp() == start


def test_the_event_has_the_invitation_and_replaces_an_earlier_one():
    old, new = (
        Calendar.from_ical(calendar_file("café", read_schedule(typed, "UTC"), SITE, now)).events[0]
        for typed, now in (("mon 12:30", NOW), ("tue 13:00", NOW + 600))
    )
    assert "ssh -t -p 2222 moth.example.org join café" in new["description"]
    assert new["url"] == "https://moth.example.org/join/caf%C3%A9"
    assert old["uid"] == new["uid"] and old["sequence"] < new["sequence"]


def test_names_are_whole_in_a_spreadsheet():
    names = ["ann", "a,b", 'say "hi"', "O'Neil", "R2-D2", "a;b", "Eve"]
    assert league_of(*names).startswith("place,name,points,played\n")
    assert names_in(league_of(*names)) == names
    table = league_of("José", "李 🦋")
    assert table.encode().startswith(b"\xef\xbb\xbfplace,")
    assert names_in(table) == ["José", "李 🦋"]


@pytest.mark.parametrize(
    "name", ["=1+1", "+A1", "-A1", "@SUM(1)", "＝A1", "007", "1e5", "1/2", "TRUE"]
)
def test_no_name_is_a_formula_a_number_or_a_date(name):
    assert names_in(league_of(name)) == [f"'{name}"]
    assert f",'{name}," in history_rows(Result("lunch", 0, (Placing(1, name, 0),)))


def test_no_name_is_a_formula_where_cells_end_at_semicolons():
    assert names_in(league_of("a;=A1")) == ["a;'=A1"]


def test_a_guest_is_told_from_the_player_of_that_name():
    assert names_in(league_of("bo", guests=["bo", "cy"])) == ["bo", "bo (guest)", "cy"]

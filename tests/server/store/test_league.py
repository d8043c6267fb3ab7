import time
from contextlib import contextmanager

from msgspec.structs import astuple

from moth_tui.contract.results import Champion, Rival
from server.store import DEPARTED, SeatRecord
from tests.server.store.support import DAY, program, record, scripted, table

FEBRUARY = 1_769_904_000  # 2026-02-01 00:00 UTC


def play(store, *order, code="lunch"):
    """A game that ends in this order, ahead of any bots."""
    record(store, table(*order, code=code), scripted(range(max(3, len(order)))))


def standings(store):
    return [astuple(placing) for placing in store.results.league("lunch").standings]


def test_only_placings_against_people_count(store, ann, bob):
    play(store, ann)
    play(store, program(bob), ann)
    play(store, ann, bob, code="other")
    assert standings(store) == []
    record(store, table(ann, bob, program(bob), code="lunch"), scripted((8, 9, 0)))
    assert standings(store) == [(1, "Ann", 50, 1), (2, "Bob", 0, 1)]


def test_a_tie_is_worth_half_and_shares_a_place(store, ann, bob):
    record(store, table(ann, bob, SeatRecord("cy"), code="lunch"), scripted((3, 3, 0)))
    assert standings(store) == [(1, "cy", 50, 1), (2, "Ann", 13, 1), (2, "Bob", 13, 1)]
    assert store.results.league("lunch", ann.id).rivals == (
        Rival("Bob", 0, 0, 1),
        Rival("cy", 0, 1, 0),
    )


def test_neither_playing_often_nor_one_lucky_game_wins(store):
    keen, lucky, good, other = map(SeatRecord, ("keen", "lucky", "good", "other"))
    for _ in range(20):
        play(store, keen, other)
        play(store, other, keen)
    play(store, lucky, other)
    for order in [(good, other)] * 3 + [(other, good)]:
        play(store, *order)
    assert [row[1:3] for row in standings(store)][:3] == [("good", 60), ("lucky", 50), ("keen", 49)]


def test_a_guest_counts_under_any_form_of_their_name(store, ann):
    play(store, SeatRecord("zoe"), ann)
    play(store, SeatRecord("Zoë"), ann)
    assert standings(store)[0] == (1, "Zoë", 67, 2)
    assert store.results.league("LUNCH", None, "ZOE").rivals == (Rival("Ann", 2, 0, 0),)
    assert store.results.league("lunch", None, "Ann").rivals == ()


def test_past_seasons_leave_champions_and_rivalries(store, ann, bob, clock):
    play(store, ann, bob)
    clock.time += 62 * DAY
    play(store, ann, bob)
    play(store, bob, ann)
    clock.time += 31 * DAY
    league = store.results.league("lunch", bob.id)
    assert (league.season, league.standings) == ("2026-04", ())
    assert league.champions == (
        Champion("2026-03", ("Ann", "Bob"), 33),
        Champion("2026-01", ("Ann",), 50),
    )
    assert league.rivals == (Rival("Ann", 1, 2, 0),)


@contextmanager
def time_zone(monkeypatch, zone):
    try:
        with monkeypatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            yield
    finally:
        time.tzset()


def test_a_season_turns_at_the_servers_midnight(store, ann, bob, clock, monkeypatch):
    with time_zone(monkeypatch, "JST-9"):
        clock.time = FEBRUARY - 9 * 3600 - 1
        play(store, ann, bob)
        assert len(standings(store)) == 2
        clock.time += 1
        assert (store.results.league("lunch").season, standings(store)) == ("2026-02", [])


def test_renaming_and_deleting_reach_the_league(store, ann, bob, clock):
    play(store, ann, bob)
    store.players.rename(ann.id, "Nan")
    assert standings(store)[0] == (1, "Nan", 50, 1)
    store.players.delete(ann.id)
    assert standings(store) == [(1, "Bob", 0, 1)]
    clock.time += 31 * DAY
    league = store.results.league("lunch", bob.id)
    assert (league.champions[0].names, league.rivals) == ((DEPARTED,), ())

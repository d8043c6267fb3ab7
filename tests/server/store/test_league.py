import pytest
from msgspec.structs import astuple

from moth_tui.contract.results import Champion, Rival
from server.store import DEPARTED
from tests.server.store.support import (
    DAY,
    guest,
    program,
    record,
    record_party,
    scripted,
    table,
    time_zone,
)

FEBRUARY = 1_769_904_000  # 2026-02-01 00:00 UTC


def play(store, *order, code="lunch", rounds=1):
    """A game that ends in this order, ahead of any bots."""
    record(store, table(*order, code=code), scripted(range(max(3, len(order))), rounds=rounds))


def play_game(store, *order):
    play(store, *order, rounds=3)


def standings(store, season=None):
    league = store.results.league("lunch", season=season)
    return [astuple(placing)[:4] for placing in league.standings]


def test_only_placings_against_people_count(store, ann, bob):
    play(store, ann)
    play(store, program(bob), ann)
    play(store, ann, bob, code="other")
    assert standings(store) == []
    record(store, table(ann, bob, program(bob), code="lunch"), scripted((8, 9, 0)))
    assert standings(store) == [(1, "Ann", 20, 1), (2, "Bob", 0, 1)]


def test_a_tie_is_worth_half_and_shares_a_place(store, ann, bob):
    record(store, table(ann, bob, guest("cy"), code="lunch"), scripted((3, 3, 0)))
    assert standings(store) == [(1, "cy", 20, 1), (2, "Ann", 5, 1), (2, "Bob", 5, 1)]
    assert store.results.league("lunch", ann.id).rivals == (
        Rival("cy", 0, 1, 0, guest=True),
        Rival("Bob", 0, 0, 1),
    )


def test_a_party_weighs_more_than_a_game_and_a_game_more_than_a_round(store, ann, bob):
    cy = guest("cy")
    play(store, cy, guest("di"))
    play_game(store, bob, guest("di"))
    record_party(store, ann, guest("di"))
    assert standings(store)[:3] == [(1, "Ann", 43, 1), (2, "Bob", 33, 1), (3, "cy", 20, 1)]


@pytest.mark.parametrize("regulars_play", [play, play_game, record_party])
def test_one_win_of_any_kind_does_not_pass_a_regular_who_wins_half_of_forty(store, regulars_play):
    keen, other = guest("keen"), guest("other")
    for _ in range(20):
        regulars_play(store, keen, other)
        regulars_play(store, other, keen)
    for name, lucky_plays in (("round", play), ("game", play_game), ("party", record_party)):
        lucky_plays(store, guest(name), guest("loser"))
    assert [row[:2] for row in standings(store)][:3] == [(1, "keen"), (1, "other"), (3, "party")]


def test_playing_well_beats_playing_often(store):
    keen, good, other = map(guest, ("keen", "good", "other"))
    for _ in range(20):
        play_game(store, keen, other)
        play_game(store, other, keen)
    for order in [(good, other)] * 3 + [(other, good)]:
        play_game(store, *order)
    assert standings(store)[:2] == [(1, "good", 50, 4), (2, "keen", 48, 40)]


def test_a_guest_is_known_by_their_name_in_any_case(store, ann):
    play(store, guest("zoe"), ann)
    play(store, guest("Ｚoe"), ann)
    play(store, guest("Zoe"), ann)
    assert standings(store)[0] == (1, "Zoe", 43, 3)
    assert store.results.league("ＬUNCH", None, "ZOE").rivals == (Rival("Ann", 3, 0, 0),)
    assert store.results.league("lunch", None, "Ann").rivals == ()


def test_guests_whose_names_only_look_alike_are_two_people(store, ann):
    play(store, guest("Ali"), ann)
    play(store, ann, guest("All"))
    record_party(store, guest("Ali"), guest("All"))
    assert standings(store) == [(1, "Ali", 50, 2), (2, "Ann", 17, 2), (3, "All", 0, 2)]


def test_a_guest_is_marked_and_takes_nothing_from_the_player_of_that_name(store, ann, clock):
    play(store, guest("bo"), ann)
    bo = store.players.register("key-bo", "bo")
    play(store, bo, ann)
    league = store.results.league("lunch", ann.id)
    assert [(p.name, p.points, p.guest) for p in league.standings][:2] == [
        ("bo", 20, True),
        ("bo", 20, False),
    ]
    assert league.rivals == (Rival("bo", 0, 1, 0, guest=True), Rival("bo", 0, 1, 0))
    clock.time += 31 * DAY
    assert store.results.league("lunch").champions[0].holders == (("bo", False), ("bo", True))


def test_past_seasons_leave_champions_and_rivalries(store, ann, bob, clock):
    play(store, ann, bob)
    clock.time += 62 * DAY
    play(store, ann, bob)
    play(store, bob, ann)
    clock.time += 31 * DAY
    league = store.results.league("lunch", bob.id)
    assert (league.season, league.standings) == ("2026-04", ())
    assert league.champions == (
        Champion("2026-03", ("Ann", "Bob"), 17),
        Champion("2026-01", ("Ann",), 20),
    )
    assert league.rivals == (Rival("Ann", 1, 2, 0),)
    assert league.seasons == ("2026-03", "2026-01")
    assert standings(store, "2026-01") == [(1, "Ann", 20, 1), (2, "Bob", 0, 1)]
    assert standings(store, "2026-02") == []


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
    assert standings(store)[0] == (1, "Nan", 20, 1)
    store.players.delete(ann.id)
    assert standings(store) == [(1, "Bob", 0, 1)]
    clock.time += 31 * DAY
    league = store.results.league("lunch", bob.id)
    assert (league.champions[0].names, league.rivals) == (("Bob",), ())


def test_a_finished_month_keeps_its_table_when_its_champion_deletes_their_record(
    store, ann, bob, clock
):
    play(store, ann, bob)
    clock.time += 31 * DAY
    store.players.delete(ann.id)
    assert store.results.league("lunch").champions == (Champion("2026-01", (DEPARTED,), 20),)
    assert standings(store, "2026-01") == [(1, DEPARTED, 20, 1), (2, "Bob", 0, 1)]

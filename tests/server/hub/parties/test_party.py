"""Parties on a fake clock, among players who take a few seconds over each move."""

import gc
import logging
import weakref
from random import Random

import pytest

from moth_tui.contract.party import PartyStage, Presence
from moth_tui.contract.values import TableSettings
from moth_tui.game import legal
from server.hub.people.person import Identity
from server.hub.session import Session
from tests.server.hub.club import Club, answer, chat, names_at, notices, refused


def play_until(club, people, condition, pace_s=2.0):
    """Returns the seconds that each spent with no round to play."""
    rng, waited, step_s = Random(1), dict.fromkeys(people, 0), 0.5
    for _ in range(20_000):
        if condition():
            return waited
        for person in people:
            waited[person] += step_s * (person.room.presence is not Presence.PLAYING)
            if rng.random() < step_s / pace_s:
                answer(person)
            if person.table and legal.must_react(person.table.view):
                person.table.cue_written()
                person.table.slap(club.clock.now() + rng.uniform(0.2, 0.5))
        club.clock.advance(step_s)
    raise AssertionError("it never came true")


def finish(club, people):
    return play_until(club, people, lambda: people[0].room.is_reading)


def reach_heat(club, people, number):
    play_until(club, people, lambda: people[0].room.party.heat == number)
    club.clock.advance(0.5)


def reach_break(club, people):
    play_until(club, people, lambda: people[0].room.party.stage is PartyStage.BREAK)


def standing(person, name):
    return next(each for each in person.room.party.standings if each.name == name)


def ranked_names(club):
    return sorted(placing.name for placing in club.store.results.latest("lunch").standings)


def test_forty_share_one_waiting_room_and_its_chat_and_the_next_is_told_why_not(club):
    people = club.gather(*(f"p{n}?" for n in range(40)))
    people[-1].room.say("hello")
    assert all(chat(person) == ["hello"] for person in people)
    info = people[0].table.info
    assert (len(info.seats) + len(info.queue), info.watchers, info.starts_party) == (40, 0, True)
    with refused("has 40 players"):
        club.gather("late")


def test_five_play_a_game_and_six_a_party(club):
    assert club.deal("a", "b", "c", "d", "e", code="five")[0].party is None
    assert sorted(len(names_at(person)) for person in club.party(11)) == [3] * 3 + [4] * 8


@pytest.mark.parametrize("minutes", [0, 4, 61])
def test_a_length_out_of_range_is_refused(club, minutes):
    with refused("5 to 60 minutes"):
        club.gather("ann")[0].room.configure(TableSettings(party_minutes=minutes))


@pytest.mark.parametrize(("count", "minutes"), [(6, 10), (11, 20)])
def test_a_party_lasts_about_as_long_as_chosen_and_ranks_everyone_once(club, count, minutes):
    began, people = club.clock.now(), club.party(count, minutes, guests=[1])
    waited = finish(club, people)
    seconds = club.clock.now() - began
    assert seconds == pytest.approx(60 * minutes, abs=150)
    assert sorted(waited.values())[count // 2] < seconds / 4
    assert ranked_names(club) == sorted(person.name for person in people)
    result = people[0].room.is_reading
    assert result == club.store.results.latest("lunch")
    assert result.awards
    assert (club.rooms, club.store.journal.running(), club.store.parties.running()) == ({}, [], {})
    assert {row.played for row in club.store.results.league("lunch", None, "").standings} == {1}


def test_speed_shortens_a_party():
    club = Club(speed=10)
    began, people = club.clock.now(), club.party(6)
    play_until(club, people, lambda: people[0].room.is_reading, pace_s=0.5)
    assert club.clock.now() - began == pytest.approx(120, abs=30)


def test_it_ends_with_a_final_for_the_leaders_while_the_rest_play_on(club):
    people = club.party(11, minutes=10)
    play_until(club, people, lambda: people[0].room.party.is_final)
    points = {each.name: each.points for each in people[0].room.party.standings}
    club.clock.advance(10)
    finalists = {person.name for person in people if person.table.info.heat.is_final}
    assert len(finalists) == 4
    assert min(map(points.get, finalists)) >= max(points[n] for n in points.keys() - finalists)


def test_time_is_called_on_a_slow_table_and_an_early_finisher_can_watch_it(club):
    people = club.party(6)
    quick = [person for person in people if person.table.table is people[0].table.table]
    slow = [person for person in people if person not in quick]
    for person in slow:
        person.listen(person.touch)
    play_until(club, quick, lambda: quick[0].table is None, pace_s=1)
    assert standing(quick[0], quick[0].name).gained is not None
    quick[0].room.watch_table()
    assert (set(names_at(quick[0])), quick[0].table.view.hand) == ({p.name for p in slow}, ())
    club.wait_until(lambda: slow[0].table.info.heat.ends_in_s)
    club.clock.advance(15)
    assert slow[0].table.view.phase.ending == "time_up"
    club.clock.advance(10)
    assert all(person.table.seat is not None for person in people)


def test_a_latecomer_is_in_the_next_heat(club):
    people = club.party(6)
    (late,) = club.gather("late?")
    assert (late.table, late.room.presence) == (None, Presence.WAITING)
    reach_heat(club, people, 2)
    assert "late" in names_at(late)


def test_a_spectator_is_not_dealt_in_until_they_ask(club):
    people, eve = club.party(6), club.guest("eve")
    eve.watch("lunch")
    reach_heat(club, people, 2)
    assert (eve.table, eve.room.presence) == (None, None)
    eve.room.rematch()
    reach_heat(club, people, 3)
    assert eve.table.seat is not None


@pytest.mark.parametrize("go", [lambda host: host.room.leave(), lambda host: host.disconnect()])
def test_a_leaver_is_covered_and_then_left_out_even_if_they_were_the_host(club, go):
    host, *people = club.party(7, minutes=10)
    go(host)
    assert host.party is None
    reach_heat(club, people, 2)
    assert {name for person in people for name in names_at(person)} == {p.name for p in people}
    finish(club, people)
    assert len(ranked_names(club)) == 7


def test_someone_who_idles_is_left_out_until_their_next_key(club):
    *people, idler = club.party(7)
    reach_heat(club, people, 2)
    assert (idler.table, idler.room.presence) == (None, Presence.AWAY)
    idler.touch()
    reach_heat(club, people, 3)
    assert idler.table.seat is not None


def test_a_key_or_a_code_gets_the_seat_back_and_a_name_only_the_points(club):
    player, coded, named, *people = club.party(6, minutes=10, guests=[1, 2])
    hands, code = [player.table.view.hand, coded.table.view.hand], coded.room.rejoin_code
    for person in (player, coded, named):
        person.disconnect()
    player, coded, (named,) = club.player("p0"), club.guest("other"), club.gather("p2?")
    coded.rejoin(code)
    assert [player.table.view.hand, coded.table.view.hand, named.table] == [*hands, None]
    assert any("rejoin code" in notice for notice in notices(named))
    people += [player, coded, named]
    reach_heat(club, people, 2)
    assert named.room.rejoin_code
    finish(club, people)
    assert ranked_names(club) == [f"p{n}" for n in range(6)]


def test_a_second_connection_takes_over_between_heats(club):
    old, *people = club.party(6)
    reach_break(club, [old, *people])
    new = club.player("p0")
    reach_heat(club, people, 2)
    assert (old.is_online, new.table.seat is not None) == (False, True)


@pytest.mark.parametrize("seed", range(6))
def test_a_party_outlives_restarts_at_any_moment(seed):
    club, rng = Club(seed), Random(seed)
    people = club.party(11, minutes=8)
    while True:
        until = club.clock.now() + rng.choice([0, 0.05, 3, 40, 90])
        play_until(
            club, people, lambda t=until, p=people[0]: club.clock.now() >= t or p.room.is_reading
        )
        if people[0].room.is_reading:
            break
        hands = {p.name: p.table.view.hand for p in people if p.table}
        points = {each.name: each.points for each in people[0].room.party.standings}
        club.start()
        people = [club.player(person.name) for person in people[:-1]] + people[-1:]
        assert people[0].room.party.stage is PartyStage.PAUSED
        assert {each.name: each.points for each in people[0].room.party.standings} == points
        assert all(p.table.view.hand == hands[p.name] for p in people[:-1] if p.name in hands)
        people[-1] = club.player(people[-1].name)
        assert people[0].room.party.stage is not PartyStage.PAUSED
    assert ranked_names(club) == sorted(person.name for person in people)
    club.start()
    assert (club.hub.parties.running, club.rooms) == ({}, {})
    assert club.store.database.row("SELECT count(*) FROM results") == (1,)


def test_a_stop_between_two_tables_deals_loses_neither(club):
    club.gather(*(f"p{n}" for n in range(11)))[0].room.start()
    club.start()
    people = [club.player(f"p{n}") for n in range(11)]
    club.clock.advance(1)
    assert all(person.table.seat is not None for person in people)


def test_a_table_that_was_dealt_but_not_yet_noted_by_its_party_is_dealt_again(club):
    club.party(6)
    ((party_id, record),) = club.store.parties.running().items()
    record.heats[1].game_id = None
    club.store.parties.save(party_id, record)
    club.start()
    people = [club.player(f"p{n}") for n in range(6)]
    assert all(person.table.seat is not None for person in people)
    assert len(club.store.journal.running()) == 2


def test_after_a_restart_it_goes_on_without_those_who_are_not_back(club):
    club.party(6)
    club.start()
    ann = club.player("p0")
    club.clock.advance(14)
    assert ann.table.info.paused
    club.clock.advance(1)
    assert not ann.table.info.paused


def test_a_party_that_everyone_has_dropped_from_waits_and_then_ends_as_it_stands(club):
    for person in club.party(6):
        person.disconnect()
    club.wait_until(lambda: club.hub.parties.running["lunch"].stage is PartyStage.PAUSED)
    club.clock.advance(601)
    assert (club.hub.parties.running, len(ranked_names(club))) == ({}, 6)


def test_a_party_that_everyone_leaves_at_once_leaves_nothing_behind(club, caplog):
    gc.disable()
    try:
        people = club.party(6)
        party = weakref.ref(people[0].party.party)
        while people:
            people[-1].room.leave()
            people.pop().disconnect()
        assert party() is None
    finally:
        gc.enable()
    assert (club.store.parties.running(), club.store.results.latest("lunch")) == ({}, None)
    assert (club.rooms, club.store.journal.running()) == ({}, [])
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]


def test_after_the_results_the_same_code_is_a_new_waiting_room(club):
    ann, bob, *others = people = club.party(6, minutes=5)
    finish(club, people)
    ann.room.rematch()
    bob.room.rematch()
    assert (names_at(bob), bob.party, bob.table.info.settings.party_minutes) == (
        ["p0", "p1"],
        None,
        5,
    )
    assert others[0].room.is_reading


def test_a_result_that_the_disk_would_not_take_is_written_later(club, caplog):
    people = club.party(6, minutes=5)
    reach_heat(club, people, 2)
    club.store.database.connection.execute("PRAGMA query_only = ON")
    finish(club, people)
    club.store.database.connection.execute("PRAGMA query_only = OFF")
    club.clock.advance(10)
    assert len(ranked_names(club)) == 6
    caplog.clear()


def test_a_full_game_says_so_and_its_rematch_is_a_party(club):
    people = club.deal("a", "b", "c", "d", "e")
    (late,) = club.gather("f")
    assert "This game is full" in notices(late)[-1]
    club.finish(*people)
    for person in people:
        person.room.rematch()
    club.clock.advance(1)
    assert (len(names_at(late)), late.room.presence) == (3, Presence.PLAYING)


def test_quick_play_splits_a_crowd_evenly(club):
    people = [club.guest(f"p{n}") for n in range(11)]
    for person in people:
        person.quick_play()
    club.clock.advance(15)
    assert sorted(len(table.seats) for table in club.rooms.values()) == [3, 4, 4]
    assert all(person.table.view.hand and person.party is None for person in people)


def test_only_a_screen_readers_own_table_is_relaxed(club):
    reader = Session(club.hub, Identity("reader", None, "here", needs_time=True))
    reader.join("lunch")
    people = club.gather(*"abcde")
    reader.room.start()
    club.clock.advance(1)
    relaxed = {person.name for person in (reader, *people) if person.table.info.settings.relaxed}
    assert relaxed == set(names_at(reader))

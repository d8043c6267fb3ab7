"""Parties on a fake clock, among players who take a few seconds over each move."""

import gc
import logging
import weakref
from random import Random

import pytest

from moth_tui.contract.party import PartyStage, Presence
from moth_tui.contract.room import Stage
from moth_tui.contract.values import TAUNTS, TableSettings
from moth_tui.game import legal
from moth_tui.words.party import party_status
from server.hub.people.person import Identity
from server.hub.session import Session
from tests.server.hub.club import (
    Club,
    answer,
    chat,
    count_wakes,
    names_at,
    notices,
    refused,
    table_at,
)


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
    info = people[0].room.info
    assert (len(info.seats), info.watchers, info.starts_party) == (40, (), True)
    with refused("has 40 players"):
        club.gather("late")


def test_five_play_a_game_and_six_a_party(club):
    assert club.deal("a", "b", "c", "d", "e", code="five")[0].room.party is None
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
    result = people[0].room.result
    assert result == club.store.results.latest("lunch")
    assert result.awards
    assert (club.store.journal.running(), club.store.parties.running()) == ([], {})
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
    eve.room.sit()
    reach_heat(club, people, 3)
    assert eve.table.seat is not None


@pytest.mark.parametrize("go", [lambda host: host.room.leave(), lambda host: host.disconnect()])
def test_a_leaver_is_covered_and_then_left_out_even_if_they_were_the_host(club, go):
    host, *people = club.party(7, minutes=10)
    go(host)
    assert host.room is None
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


def test_a_key_or_a_code_gets_the_seat_back_and_a_name_gets_nothing(club):
    player, coded, named, *people = club.party(6, minutes=10, guests=[1, 2])
    hands, code = [player.table.view.hand, coded.table.view.hand], coded.room.rejoin_code
    for person in (player, coded, named):
        person.disconnect()
    player, coded, (stranger,) = club.player("p0"), club.guest("other"), club.gather("p2?")
    coded.rejoin(code)
    assert [player.table.view.hand, coded.table.view.hand, stranger.table] == [*hands, None]
    assert (stranger.name, stranger.room.namesake, stranger.room.presence) == ("p22", "p2", None)
    stranger.room.leave()
    assert standing(player, "p2").presence is Presence.AWAY
    finish(club, [*people, player, coded])
    assert ranked_names(club) == [f"p{n}" for n in range(6)]


@pytest.mark.parametrize("lingers", [False, True])
def test_a_guest_who_joins_again_is_asked_and_gives_the_code_where_they_stand(club, lingers):
    old, *people = club.party(6, guests=[0])
    hand, code = old.table.view.hand, old.room.rejoin_code
    if not lingers:
        old.disconnect()
    (new,) = club.gather("p0?")
    assert "Are you p0?" in notices(new)[-1]
    assert len(people[0].room.party.standings) == 6
    new.rejoin(code)
    assert (new.name, new.table.view.hand, new.room.namesake) == ("p0", hand, None)
    assert [each.name for each in new.room.party.standings].count("p0") == 1


def test_a_guest_who_left_and_joins_again_keeps_their_points(club):
    people = club.party(6, guests=range(6))
    reach_break(club, people)
    best = next(p for p in people if standing(p, p.name).place == 1)
    name, points = best.name, standing(best, best.name).points
    best.room.leave()
    best.join("lunch")
    assert (best.name, standing(best, name).points) == (name, points)


def test_someone_who_comes_during_the_final_is_told_so_and_is_not_ranked(club):
    people = club.party(6, minutes=5)
    play_until(club, people, lambda: people[0].table and people[0].table.info.heat.is_final)
    (late,) = club.gather("late")
    assert "no heat is left" in party_status(late.room.party, late.room.presence)
    assert "late" not in [each.name for each in late.room.party.standings]


@pytest.mark.parametrize("minutes", range(5, 11))
def test_what_a_break_announces_is_what_is_dealt(club, minutes):
    people, is_final = club.party(6, minutes), False
    while not is_final:
        reach_break(club, people)
        is_final, heat = people[0].room.party.is_final, people[0].room.party.heat
        reach_heat(club, people, heat + 1)
        assert people[0].room.party.is_final == is_final


def test_a_bot_holds_no_award_however_well_it_played(club):
    people = club.party(6, minutes=5)
    for person in people[1:]:
        person.room.leave()
    club.wait_until(lambda: people[0].room.is_reading, people[0])
    result = people[0].room.result
    holders = {name for award in result.awards for name in award.holders}
    assert holders <= {placing.name for placing in result.standings}
    assert "a bot" not in holders


def test_a_party_has_one_chat_which_wakes_nobody_at_another_table(club):
    ann, *others = club.party(6)
    (eve,) = club.gather("eve")
    eve.room.watch_table(2)
    far = next(person for person in others if person.table.table is not ann.table.table)
    wakes = count_wakes(far)
    ann.room.say("hello")
    ann.room.say(TAUNTS[0].english)
    assert (chat(eve)[0], chat(far), wakes) == ("hello", ["hello"], [])
    eve.room.stop_watching()
    assert (eve.table, [said.text for said in eve.room.chat]) == (None, ["hello"])


def test_each_heat_of_a_mixed_party_has_another_house_rule(club):
    people = club.gather(*"abcdef")
    people[0].room.configure(TableSettings(mixed_rules=True))
    people[0].room.start()
    rules = []
    for heat in (1, 2, 3):
        reach_heat(club, people, heat)
        (rule,) = {person.table.view.options.rules for person in people}
        rules += rule
    assert len(set(rules)) == 3


def test_a_wall_follows_the_final_and_is_nobody(club):
    people, wall = club.party(11, minutes=5), club.guest("kitchen")
    wall.wall("lunch")
    play_until(club, people, lambda: wall.table and wall.table.info.heat.is_final)
    assert (wall.table.view.hand, len(people[0].room.party.standings)) == ((), 11)
    assert (people[0].lobby().online, wall.is_idle(1)) == (11, False)
    finish(club, people)
    assert wall.room.is_reading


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
    assert club.rooms["lunch"].stage is Stage.WAITING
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


def test_a_latecomer_does_not_set_bots_playing_for_a_party_that_is_all_away(club):
    for person in club.party(6):
        person.disconnect()
    (zed,) = club.gather("zed")
    club.clock.advance(60)
    assert zed.room.party.stage is PartyStage.PAUSED
    club.player("p0")
    club.clock.advance(15)
    assert zed.room.party.stage is PartyStage.HEAT


def test_a_latecomer_plays_on_when_all_the_others_have_left(club):
    people, (zed,) = club.party(6), club.gather("zed")
    for person in people:
        person.room.leave()
    club.wait_until(lambda: zed.table is not None)
    assert zed.table.seat is not None


def test_a_party_that_everyone_has_dropped_from_stands_still_and_then_ends_as_it_stands(club):
    people = club.party(6)
    reach_heat(club, people, 2)
    points = {each.name: each.points for each in people[0].room.party.standings}
    for person in people:
        person.disconnect()
    club.clock.advance(599)
    assert (club.games_of("p0"), club.store.results.latest("lunch")) == (1, None)
    club.clock.advance(2)
    assert {p.name: p.points for p in club.store.results.latest("lunch").standings} == points
    assert (club.games_of("p0"), club.store.journal.running()) == (1, [])


def test_a_party_that_everyone_leaves_at_once_leaves_nothing_behind(club, caplog):
    gc.disable()
    try:
        people = club.party(6)
        party = weakref.ref(people[0].room.room.activity)
        while people:
            people[-1].room.leave()
            people.pop().disconnect()
        assert party() is None
    finally:
        gc.enable()
    assert (club.store.parties.running(), club.store.results.latest("lunch")) == ({}, None)
    assert (club.rooms, club.store.journal.running()) == ({}, [])
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]


def test_whoever_still_reads_the_results_hears_the_room_fill_and_misses_no_heat(club):
    *others, slow = people = club.party(8, minutes=5)
    finish(club, people)
    for person in others:
        person.room.rematch()
    others[0].room.say("again!")
    assert (slow.room.is_reading, len(slow.room.info.gathered)) == (True, 7)
    assert (chat(slow), slow.room.info.settings.party_minutes) == (["again!"], 5)
    others[0].room.start()
    club.clock.advance(1)
    assert slow.room.presence is Presence.PLAYING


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
    assert sorted(len(table.seats) for table in map(table_at, [club] * 3, club.rooms)) == [3, 4, 4]
    assert all(person.table.view.hand and person.room.party is None for person in people)


def test_only_a_screen_readers_own_table_is_relaxed(club):
    reader = Session(club.hub, Identity("reader", None, "here", needs_time=True))
    reader.join("lunch")
    people = club.gather(*"abcde")
    reader.room.start()
    club.clock.advance(1)
    relaxed = {person.name for person in (reader, *people) if person.table.info.settings.relaxed}
    assert relaxed == set(names_at(reader))

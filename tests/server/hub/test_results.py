"""Whose record a game goes to, and who may replay it."""

import pytest

from moth_tui.bots.levels import Level
from moth_tui.game import events as ev
from tests.server.hub.club import heard, names_at, refused, table_at

with_and_without_a_restart = pytest.mark.parametrize("restart", [False, True])


@pytest.mark.parametrize("go", [lambda ann: ann.room.leave(), lambda ann: ann.disconnect()])
def test_going_at_the_last_scores_still_counts_the_game(club, go):
    (ann,) = club.deal("ann")
    club.reach_scores(ann)
    go(ann)
    club.clock.advance(601)
    assert (club.games_of("ann"), club.store.journal.running()) == (1, [])


def test_a_game_that_everyone_leaves_counts_for_nobody(club):
    for person in club.deal("ann", "bob"):
        person.room.leave()
    assert (club.games_of("ann"), club.store.journal.running()) == (0, [])


@with_and_without_a_restart
def test_leaving_does_not_dodge_the_result(club, restart):
    ann, bob = club.deal("ann", "bob")
    bob.room.leave()
    if restart:
        club.start()
        ann, bob = club.player("ann"), club.player("bob")
    assert (bob.table, ann.table.info.paused) == (None, False)
    club.finish(ann)
    assert len(bob.account.profile().rating_trend) == 1
    assert bob.account.past_games()[0].names[:2] == ("ann", "bob")


@with_and_without_a_restart
def test_a_latecomer_inherits_no_result_but_may_replay(club, restart):
    (ann,) = club.deal("ann", single_round=False)
    club.reach_scores(ann)
    (eve,) = club.gather("eve")
    if restart:
        club.start()
        ann, eve = club.player("ann"), club.player("eve")
    assert (eve.table.seat, eve.table.info.seats[2].level) == (2, None)
    club.finish(ann, eve)
    assert (club.games_of("ann"), club.games_of("eve")) == (1, 0)
    assert eve.account.replay(eve.account.past_games()[0].id).names[2] == "eve"
    assert [p.played_by for p in eve.room.result.standings if p.name == "eve"] == ["latecomer"]


@pytest.mark.parametrize("restart", [False, True])
def test_a_leaver_keeps_the_result_when_a_latecomer_takes_the_seat(club, restart):
    ann, bob, cat = club.deal("ann", "bob", "cat", single_round=False)
    cat.room.leave()
    (eve,) = club.gather("eve")
    club.reach_scores(ann, bob)
    if restart:
        club.start()
        ann, bob, eve = map(club.player, ("ann", "bob", "eve"))
    club.finish(ann, bob, eve)
    assert names_at(ann) == ["ann", "bob", "eve"]
    assert (club.games_of("cat"), club.games_of("eve")) == (1, 0)


def test_changing_seats_does_not_dodge_the_result(club):
    ann, bob, cat = club.deal("ann", "bob", "cat", single_round=False)
    bob.room.leave()
    cat.room.leave()
    (eve,) = club.gather("eve")
    cat.join("lunch")
    club.reach_scores(ann)
    assert names_at(ann) == ["ann", "cat", "eve"]
    club.finish(ann, cat, eve)
    assert club.games_of("cat") == 1


def test_a_stand_ins_slaps_are_not_the_players(club):
    ann, bob = club.deal("ann", "bob", single_round=False)
    bob.disconnect()
    races, table = [], ann.table
    ann.listen(lambda: races.extend(heard(ann, ev.RaceClosed)))
    club.finish(ann)
    slaps = [t for race in races if race.kind == "slap" for t in race.times if t.time_ms]
    assert 1 in {slap.seat for slap in slaps}
    assert table.story().feats[1].slaps_ms == []
    assert table.story().feats[2].slaps_ms
    assert club.player("bob").account.profile().all_time.best_slap_ms is None


@pytest.mark.parametrize("go", [lambda bob: bob.room.leave(), lambda bob: bob.disconnect()])
def test_a_stand_ins_catches_and_sneaks_are_not_the_players(club, go):
    ann, bob = club.gather("ann", "bob")
    for seat in range(2, 5):
        ann.room.add_bot()
        ann.room.set_level(seat, Level.HARD)
    ann.room.mark_oldest(1)
    ann.room.start()
    go(bob)
    events = table_at(club).events
    club.finish(ann)
    assert [e for e in events if isinstance(e, ev.Accused) and e.guard == 1]
    standing = club.player("bob").account.profile().all_time
    assert (standing.catch_rate, standing.moths_smuggled) == (None, 0)
    assert club.store.results.latest("lunch").cheat.cheater != "bob"


def test_there_is_no_replay_until_the_game_is_over(club):
    (ann,) = club.deal("ann", public=True)
    hand, game_id = ann.table.view.hand, club.store.journal.running()[0].id
    club.reach_scores(ann)
    assert ann.account.past_games() == []
    with refused("no replay"):
        ann.account.replay(game_id)
    club.finish(ann)
    moments = club.guest("eve").account.replay(game_id).moments
    assert moments[0].hands[0] == hand
    assert [len(hand) for hand in moments[0].hands] == [8, 8, 8]
    assert isinstance(moments[-1].event, ev.GameEnded)


def test_a_private_game_is_replayed_only_by_its_players(club):
    (ann,) = club.deal("ann")
    club.finish(ann)
    (game,) = ann.account.past_games()
    assert ann.account.replay(game.id).names[0] == "ann"
    for stranger in (club.player("eve"), club.guest("fay")):
        with refused("no replay"):
            stranger.account.replay(game.id)


def test_the_room_shows_the_very_result_that_is_stored(club):
    ann, bob = club.deal("ann", "bob?", single_round=False)
    club.finish(ann, bob)
    assert ann.room.result == club.store.results.latest("lunch")
    assert ann.room.result.cheat


def test_a_rooms_replay_is_for_those_who_played_and_keeps_the_rematch(club):
    ann, bob = club.deal("ann", "bob?")
    club.finish(ann, bob)
    ann.room.rematch()
    assert bob.room.replay().names[:2] == ("ann", "bob")
    assert bob.room.info.rematch == ("ann",)
    with refused("no replay"):
        club.gather("eve")[0].room.replay()


def test_the_league_is_rationed_in_a_room_too_and_a_failing_store_is_a_refusal(club):
    (ann,), (bob,) = club.gather("ann"), club.gather("bob")
    with refused("Not so fast"):
        for _ in range(500):
            ann.room.league()
    club.store.database.connection.close()
    with refused("could not use its records"):
        bob.room.league()

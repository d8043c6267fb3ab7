"""What a new hub makes of the journal. The same with a real process is in test_restart."""

from random import Random

from moth_tui.game.match import Match
from moth_tui.game.options import Options
from moth_tui.game.phases import Race, Rerun
from server.store import SeatRecord, TableRecord
from tests.server.hub.club import Club, answer, rejoin_code


def store_undealt_game(club, name):
    person = club.player(name)
    seats = (SeatRecord(name, person.account.player_id), *(SeatRecord(n, None, n) for n in "xy"))
    match = Match.start(3, Options(), Random(1))
    club.store.journal.begin(TableRecord("lunch", False, 0, seats), match.events)


def test_a_game_waits_for_all_its_players(club):
    ann, bob = club.deal("ann", "bob?", single_round=False)
    club.wait_until(lambda: ann.place.view.round == 2, ann, bob)
    answer(bob)
    views, code = (ann.place.view, bob.place.view), rejoin_code(bob)
    club.start()
    ann = club.player("ann")
    club.clock.advance(14)
    assert (ann.place.view, ann.place.room.paused) == (views[0], True)
    bob = club.guest("bob")
    bob.rejoin(code)
    assert (bob.place.view.hand, bob.place.room.paused) == (views[1].hand, False)


def test_a_bot_covers_whoever_is_not_back_in_time(club):
    club.deal("ann", "bob")
    club.start()
    ann = club.player("ann")
    club.clock.advance(15)
    assert (ann.place.room.paused, ann.place.room.chairs[1].away) == (False, True)


def test_an_open_race_is_run_again(club):
    club.reach_slap(*club.deal("ann", "bob", "cat", single_round=False))
    club.start()
    ann, *_ = map(club.player, ("ann", "bob", "cat"))
    assert isinstance(ann.place.view.phase, Rerun)
    club.clock.advance(3)
    assert isinstance(ann.place.view.phase, Race)


def test_closing_keeps_the_journal_and_lets_a_guest_be_told_their_code(club):
    _, bob = club.deal("ann", "bob?")
    line, journal, told = bob.place.rejoin, club.store.journal.running(), []
    bob.hang_up = lambda why: told.append((why, bob.place.rejoin))
    club.hub.close("Back soon.")
    assert told == [("Back soon.", line)]
    assert club.clock.pending == 0
    assert club.store.journal.running() == journal


def test_no_game_is_lost_to_the_cap_on_paused_tables():
    club, names = Club(paused_tables=1), ("ann", "bob", "cat")
    for name in names:
        club.deal(name, code=name)
    club.start()
    assert tuple(club.player(name).place.room.code for name in names) == names


def test_of_two_games_with_one_code_the_newer_keeps_it(club):
    store_undealt_game(club, "ann")
    club.deal("bob")
    club.start()
    ann, bob = club.player("ann"), club.player("bob")
    assert ann.place.room.code != bob.place.room.code == "lunch"


def test_a_game_stopped_before_its_deal_comes_back_dealt(club):
    store_undealt_game(club, "ann")
    club.start()
    hand = club.player("ann").place.view.hand
    club.start()
    assert len(hand) == 8
    assert club.player("ann").place.view.hand == hand


def test_a_journal_that_makes_no_sense_stops_no_other_game(club, caplog):
    club.deal("ann", code="bad")
    club.deal("bob", code="good")
    bad = club.store.journal.running()[0]
    finished = Club()
    (cat,) = finished.deal("cat")
    finished.finish(cat)
    club.store.journal.append(bad.id, finished.tables["lunch"].sitting.events[-2:-1])
    club.start()
    assert list(club.tables) == ["good"]
    assert "cannot be restored" in caplog.text
    caplog.clear()

"""Drops, returns, idling, and tables that nobody comes back to."""

import pytest

from moth_tui.contract.room import SeatRequest
from moth_tui.game.commands import Fake, Rejection
from tests.server.hub.club import Club, farewells, has_turn, names_at, notices, refused, rejoin_code


def is_away(seat, witness):
    return witness.table.info.seats[seat].away


def test_a_key_comes_back_to_its_seat_and_hand(club):
    ann, bob = club.deal("ann", "bob")
    hand = bob.table.view.hand
    bob.disconnect()
    assert is_away(1, ann)
    bob = club.player("other name", "key of bob")
    assert (bob.table.seat, bob.table.view.hand, is_away(1, ann)) == (1, hand, False)


def test_a_key_takes_its_seat_from_a_lingering_connection(club):
    ann, old = club.deal("ann", "bob")
    old_room, old_handle, told = old.room, old.table, farewells(old)
    bob = club.player("bob")
    assert told == ["You connected from somewhere else."]
    assert old_handle.move(Fake()) is Rejection.NOT_SEATED
    old_room.leave()
    old.disconnect()
    assert (bob.table.seat, is_away(1, ann), ann.lobby().online) == (1, False, 2)


@pytest.mark.parametrize("lingers", [False, True])
def test_a_guest_comes_back_by_code(club, lingers):
    ann, old = club.deal("ann", "bob?")
    code, hand, told = rejoin_code(old), old.table.view.hand, farewells(old)
    if not lingers:
        old.disconnect()
    bob = club.guest("bob")
    assert bob.table is None
    bob.rejoin(f"\x1b {code.upper().replace('-', '')}")
    assert (bob.table.view.hand, bob.account.name, rejoin_code(bob)) == (hand, "bob", code)
    assert (len(told), old.table, is_away(1, ann)) == (lingers, None, False)


def test_leaving_gives_the_seat_up(club):
    ann, bob, cat = club.deal("ann", "bob", "cat?")
    code = rejoin_code(cat)
    bob.room.leave()
    cat.room.leave()
    assert all(chair.level for chair in ann.table.info.seats[1:])
    assert club.player("bob").table is None
    with refused("No seat"):
        cat.rejoin(code)


def test_no_seat_is_kept_once_the_game_is_over(club):
    ann, bob = club.deal("ann", "bob")
    bob.disconnect()
    club.finish(ann)
    assert club.player("bob").table is None


def test_a_bot_plays_for_a_dropped_player_without_waiting_out_the_turn(club):
    ann, bob = club.deal("ann", "bob")
    step = bob.table.view.step
    ann.disconnect()
    club.clock.advance(10)
    assert bob.table.view.step > step


def test_an_idle_player_is_covered_until_their_next_key(club):
    ann, bob = club.deal("ann", "bob")
    club.wait_until(lambda: is_away(1, ann), ann)
    bob.touch()
    assert not is_away(1, ann)
    club.wait_until(lambda: has_turn(bob), ann)
    club.clock.advance(14)
    assert has_turn(bob)


def test_a_game_ends_although_nobody_presses_a_key(club):
    ann, *_ = club.deal("ann", "bob", "cat", single_round=False)
    club.wait_until(lambda: ann.room.is_reading)
    assert club.games_of("ann") == 1


def test_only_those_outside_a_running_game_count_as_idle(club):
    (ann,), bob = club.deal("ann"), club.player("bob")
    club.clock.advance(20)
    assert (ann.is_idle(10), bob.is_idle(10)) == (False, True)


def test_a_game_with_nobody_present_stands_still(club):
    (ann,) = club.deal("ann", public=True)
    club.wait_until(lambda: has_turn(ann))
    hand = ann.table.view.hand
    ann.disconnect()
    assert club.guest("eve").lobby().tables == ()
    club.clock.advance(599)
    ann = club.player("ann")
    assert (ann.table.view.hand, ann.table.info.paused, has_turn(ann)) == (hand, False, True)
    club.clock.advance(2)
    assert ann.table is not None


def test_a_table_that_nobody_returns_to_is_cleaned_up(club):
    club.deal("ann")[0].disconnect()
    club.clock.advance(601)
    assert (club.rooms, club.store.journal.running()) == ({}, [])
    assert club.player("ann").table is None


def test_a_waiting_room_keeps_a_place_for_five_minutes(club):
    ann, bob = club.gather("ann", "bob")
    ann.disconnect()
    club.clock.advance(299)
    assert ([seat.away for seat in bob.room.info.seats], bob.room.is_host) == ([True, False], False)
    club.clock.advance(2)
    assert (names_at(bob), bob.room.is_host) == (["bob"], True)


def test_whoever_is_away_holds_up_nobody_and_is_not_dealt_in(club):
    ann, bob = club.gather("ann", "bob")
    ann.disconnect()
    bob.room.take_over()
    bob.room.start()
    assert "ann" not in names_at(bob)
    assert club.player("ann").room.seat_request is SeatRequest.NEXT_ROUND


def test_someone_who_quits_has_left_unless_a_game_keeps_their_seat(club):
    (ann,), (bob,) = club.gather("ann"), club.deal("bob", code="other")
    for person in (ann, bob):
        person.quit()
        person.disconnect()
    assert (club.player("ann").code, club.player("bob").code) == (None, "other")


def test_those_who_dropped_together_wait_for_each_other(club):
    for person in club.deal("ann", "bob"):
        person.disconnect()
    ann = club.player("ann")
    assert ann.table.info.paused
    club.player("bob")
    assert not ann.table.info.paused


def test_a_game_waits_while_its_only_person_reads_the_help(club):
    (ann,), (bob, _) = club.deal("ann"), club.deal("bob", "cat", code="two")
    steps = ann.table.view.step, bob.table.view.step
    for person in (ann, bob):
        person.table.hold(True)
    club.clock.advance(20)
    assert (ann.table.view.step == steps[0], bob.table.view.step == steps[1]) == (True, False)
    ann.table.hold(False)
    club.clock.advance(20)
    assert ann.table.view.step > steps[0]


def test_a_game_that_waits_for_the_help_goes_on_for_a_second_device(club):
    (laptop,) = club.deal("ann")
    laptop.table.hold(True)
    assert not club.player("ann").table.info.paused


def test_a_player_who_takes_a_guests_place_before_the_deal_plays_as_themselves(club):
    ann, gus = club.gather("ann", "gus?")
    club.player("bob").rejoin(rejoin_code(gus))
    ann.room.start()
    club.finish(ann)
    assert club.games_of("bob") == 1


def test_a_player_in_a_guests_seat_comes_back_to_it_by_key_and_inherits_nothing(club):
    ann, gus = club.deal("ann", "gus?")
    bob = club.player("bob")
    bob.rejoin(rejoin_code(gus))
    bob.disconnect()
    assert club.player("bob").table.seat == 1
    club.start()
    ann, bob = club.player("ann"), club.player("bob")
    assert bob.table.seat == 1
    bob.disconnect()
    club.finish(ann)
    assert club.player("bob").room.is_reading
    assert club.games_of("bob") == 0


def test_a_spectators_code_is_refused_to_the_last_player_whose_leaving_closes_the_room(club):
    (gus,), fay = club.gather("gus?"), club.guest("fay")
    fay.watch("lunch")
    code = rejoin_code(fay)
    fay.disconnect()
    with refused("No seat is kept"):
        gus.rejoin(code)
    assert (gus.room, club.rooms) == (None, {})


@pytest.mark.parametrize(("cap", "kept"), [(0, []), (2, ["bob", "cat"])])
def test_the_longest_paused_table_makes_room(cap, kept):
    club = Club(paused_tables=cap)
    for name in ("ann", "bob", "cat"):
        club.deal(name, code=name)[0].disconnect()
    assert list(club.rooms) == kept


def test_a_name_does_not_get_a_seat(club):
    ann, bob = club.deal("ann", "bob")
    bob.disconnect()
    impostor = club.player("bob", "another key")
    impostor.join("lunch")
    assert (impostor.table.seat, names_at(ann)[1], is_away(1, ann)) == (None, "bob", True)


def test_a_guest_who_joins_again_gets_another_name_and_is_told_the_way_back(club):
    bob, old = club.deal("bob", "ann?", single_round=False)
    code = rejoin_code(old)
    old.disconnect()
    (ann,) = club.gather("ann?")
    assert any("Enter your rejoin code" in notice for notice in notices(ann))
    club.reach_scores(bob)
    assert (ann.name, ann.table.seat) == ("ann2", None)
    ann.rejoin(code)
    assert (ann.name, ann.table.seat) == ("ann", 1)


@pytest.mark.parametrize("drops_before_the_end", [True, False])
def test_a_guest_who_comes_back_at_the_final_scores_keeps_their_name(club, drops_before_the_end):
    ann, bo = club.deal("ann", "bo?")
    if drops_before_the_end:
        bo.disconnect()
        club.finish(ann)
    else:
        club.finish(ann, bo)
        bo.disconnect()
    club.guest("bo").join("lunch")
    ann.room.rematch()
    assert {"ann", "bo"} < set(names_at(ann))


def test_a_player_keeps_their_name_beside_an_absent_guest_who_had_it(club):
    bob, guest = club.deal("bob", "ann?")
    guest.disconnect()
    (ann,) = club.gather("ann")
    assert (ann.name, names_at(bob)[1]) == ("ann", "ann2")


def test_a_frozen_server_runs_down_nobodys_turn(club):
    ann, _ = club.deal("ann", "bob")
    club.clock.advance(10)
    club.clock.stall(9)
    club.clock.advance(4)
    assert has_turn(ann)

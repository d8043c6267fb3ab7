"""Drops, returns, idling, and tables that nobody comes back to."""

import pytest

from moth_tui.contract import Refused
from moth_tui.game.commands import Fake, Rejection
from moth_tui.game.phases import Finished
from tests.server.hub.club import Club, farewells, has_turn, names_at, rejoin_code


def is_away(seat, witness):
    return witness.place.room.chairs[seat].away


def test_a_key_comes_back_to_its_seat_and_hand(club):
    ann, bob = club.deal("ann", "bob")
    hand = bob.place.view.hand
    bob.disconnect()
    assert is_away(1, ann)
    bob = club.player("other name", "key of bob")
    assert (bob.place.seat, bob.place.view.hand, is_away(1, ann)) == (1, hand, False)


@pytest.mark.parametrize("arrive", [Club.gather, Club.deal])
def test_a_key_takes_its_seat_from_a_lingering_connection(club, arrive):
    ann, old = arrive(club, "ann", "bob")
    old_place, told = old.place, farewells(old)
    bob = club.player("bob")
    assert told == ["You connected from somewhere else."]
    assert old_place.move(Fake()) is Rejection.NOT_SEATED
    old_place.leave()
    old.disconnect()
    assert (bob.place.seat, is_away(1, ann), ann.lobby().online) == (1, False, 2)


@pytest.mark.parametrize("lingers", [False, True])
def test_a_guest_comes_back_by_code(club, lingers):
    ann, old = club.deal("ann", "bob?")
    code, hand, told = rejoin_code(old), old.place.view.hand, farewells(old)
    if not lingers:
        old.disconnect()
    bob = club.guest("bob")
    assert bob.place is None
    bob.rejoin(f"\x1b {code.upper().replace('-', '')}")
    assert (bob.place.view.hand, bob.account.name, rejoin_code(bob)) == (hand, "bob", code)
    assert (len(told), old.place, is_away(1, ann)) == (lingers, None, False)


def test_leaving_gives_the_seat_up(club):
    ann, bob, cat = club.deal("ann", "bob", "cat?")
    code = rejoin_code(cat)
    bob.place.leave()
    cat.place.leave()
    assert all(chair.level for chair in ann.place.room.chairs[1:])
    assert club.player("bob").place is None
    with pytest.raises(Refused, match="No seat"):
        cat.rejoin(code)


def test_no_seat_is_kept_once_the_game_is_over(club):
    ann, bob = club.deal("ann", "bob")
    bob.disconnect()
    club.finish(ann)
    assert club.player("bob").place is None


def test_a_bot_plays_for_a_dropped_player_without_waiting_out_the_turn(club):
    ann, bob = club.deal("ann", "bob")
    step = bob.place.view.step
    ann.disconnect()
    club.clock.advance(10)
    assert bob.place.view.step > step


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
    club.wait_until(lambda: isinstance(ann.place.view.phase, Finished))
    assert club.games_of("ann") == 1


def test_only_those_outside_a_running_game_count_as_idle(club):
    (ann,), bob = club.deal("ann"), club.player("bob")
    club.clock.advance(20)
    assert (ann.is_idle(10), bob.is_idle(10)) == (False, True)


def test_a_game_with_nobody_present_stands_still(club):
    (ann,) = club.deal("ann", public=True)
    hand = ann.place.view.hand
    ann.disconnect()
    assert club.guest("eve").lobby().tables == ()
    club.clock.advance(599)
    ann = club.player("ann")
    assert (ann.place.view.hand, ann.place.room.paused, has_turn(ann)) == (hand, False, True)
    club.clock.advance(2)
    assert ann.place is not None


def test_a_table_that_nobody_returns_to_is_cleaned_up(club):
    club.deal("ann")[0].disconnect()
    club.clock.advance(601)
    assert (club.tables, club.store.journal.running()) == ({}, [])
    assert club.player("ann").place is None


def test_an_empty_waiting_room_closes_at_once(club):
    club.gather("ann")[0].disconnect()
    assert not club.tables


@pytest.mark.parametrize(("cap", "kept"), [(0, []), (2, ["bob", "cat"])])
def test_the_longest_paused_table_makes_room(cap, kept):
    club = Club(paused_tables=cap)
    for name in ("ann", "bob", "cat"):
        club.deal(name, code=name)[0].disconnect()
    assert list(club.tables) == kept


def test_a_name_does_not_get_a_seat(club):
    ann, bob = club.deal("ann", "bob")
    bob.disconnect()
    impostor = club.player("bob", "another key")
    impostor.join("lunch")
    assert (impostor.place.seat, names_at(ann)[1], is_away(1, ann)) == (None, "bob", True)

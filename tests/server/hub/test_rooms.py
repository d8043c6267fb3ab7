"""What a chosen code keeps from day to day, its organiser, and finding one's own rooms."""

from datetime import time

import pytest

from moth_tui.contract.notices import Refused
from moth_tui.contract.room import Role
from moth_tui.contract.schedule import Schedule
from moth_tui.contract.values import TableSettings
from server.fronts.entry import Entry
from server.hub.people.person import Identity
from server.hub.session import Session
from server.store import rooms
from tests.server.hub.club import names_at, notices, refused

NOON = Schedule((0, 1), time(12), "UTC")


def stored_codes(club):
    return [code for (code,) in club.store.database.rows("SELECT code FROM rooms ORDER BY code")]


def leave(*people):
    for person in people:
        person.room.leave()


def test_a_chosen_code_keeps_its_settings_and_result_and_a_drawn_one_is_forgotten(club):
    ann, bob = club.deal("ann", "bob")
    club.finish(ann, bob)
    result, settings = ann.room.result, ann.room.info.settings
    leave(ann, bob)
    ann.create(public=True)
    leave(ann)
    club.start()
    (cat,) = club.gather("cat")
    assert (cat.room.info.settings, cat.room.is_reading) == (settings, False)
    cat.room.read_result()
    assert (cat.room.is_reading, cat.room.result, stored_codes(club)) == (True, result, ["lunch"])


def test_stored_rooms_are_bounded_and_those_worth_least_go_first(club, monkeypatch):
    monkeypatch.setattr(rooms, "MAX_ROOMS", 3)
    ann, bob = club.deal("ann", "bob", code="played")
    club.finish(ann, bob)
    leave(ann, bob)
    ann.join("daily")
    ann.room.set_schedule(NOON)
    for code in ("x", "y", "z"):
        leave(ann)
        ann.join(code)
    assert stored_codes(club) == ["daily", "played", "z"]


def test_an_unused_room_goes_and_its_league_stays(club):
    ann, bob = club.deal("ann", "bob")
    club.finish(ann, bob)
    leave(ann, bob)
    club.store.database.run("UPDATE rooms SET used_at = used_at - ?", rooms.UNUSED_ROOM_S + 1)
    ann.join("tea")
    assert stored_codes(club) == ["tea"]
    assert len(bob.account.league("lunch").standings) == 2


def test_a_stored_room_holds_no_players_name(club):
    ann, _ = club.gather("annabel", "bob")
    ann.room.say("hello")
    ann.room.keep_out("bob")
    (state,) = club.store.database.row("SELECT state FROM rooms")
    assert ("hello" in state, "annabel" in state, '"bob"' in state) == (True, False, False)


def test_the_first_player_to_open_a_code_organises_it_and_is_its_host_whenever_there(club):
    gus, bob = club.gather("gus?", "bob")
    assert (bob.room.info.organiser, gus.room.is_host) == (None, True)
    leave(gus, bob)
    leave(*club.gather("ann"))
    club.start()
    bob, ann = club.gather("bob", "ann")
    assert (bob.room.info.organiser, bob.room.info.host) == ("ann", "ann")
    ann.room.make_host("bob")
    ann.room.take_over()
    assert ann.room.is_host


@pytest.mark.parametrize(
    "action",
    [
        lambda room: room.set_schedule(NOON),
        lambda room: room.keep_out("ann"),
        lambda room: room.let_in("ann"),
        lambda room: room.make_organiser("bob"),
    ],
)
def test_a_host_has_none_of_the_organisers_powers(club, action):
    ann, bob = club.gather("ann", "bob")
    ann.room.make_host("bob")
    with refused("Only this room's organiser"):
        action(bob.room)


@pytest.mark.parametrize("name", ["bob", "bob?"])
def test_someone_who_is_removed_stays_out_until_let_in(club, name):
    ann, bob = club.deal("ann", name)
    ann.room.keep_out("BOB")
    assert (bob.room, notices(bob)[-1]) == (None, "The organiser has removed you from that room.")
    assert "bob" not in names_at(ann)
    club.start()
    ann = club.player("ann")
    bob = club.guest("bob") if "?" in name else club.player("bob")
    for arrive in (bob.join, bob.watch):
        with refused("keeps you out"):
            arrive("lunch")
    assert bob.own_rooms() == ()
    ann.room.let_in("bob")
    bob.join("lunch")


def test_a_new_name_or_a_program_does_not_get_a_removed_player_in(club):
    ann, bob = club.gather("ann", "bob")
    ann.room.keep_out("bob")
    bob.account.rename("robert")
    program = Session(club.hub, Identity("bob", "key of bob", "here", is_program=True))
    for person in (bob, program):
        with refused("keeps you out"):
            person.join("lunch")


def test_a_room_is_handed_to_a_player_and_never_to_a_guest(club):
    ann, bob, _ = club.gather("ann", "bob", "gus?")
    with refused("needs a record"):
        ann.room.make_organiser("gus")
    ann.room.make_organiser("bob")
    assert (ann.room.is_organiser, bob.room.is_organiser, bob.room.is_host) == (False, True, True)


def test_a_room_whose_organiser_has_deleted_their_record_gets_another(club):
    (ann,) = club.gather("ann")
    leave(ann)
    ann.account.delete()
    assert club.gather("bob")[0].room.is_organiser


def test_a_program_that_came_first_does_not_leave_a_room_without_an_organiser(club):
    Session(club.hub, Identity("bob", "key of bob", "here", is_program=True)).join("lunch")
    (ann,) = club.gather("ann")
    assert ann.room.is_organiser


def test_a_spectator_who_sits_down_is_announced_and_finds_the_room_again(club):
    (ann,), bob = club.gather("ann"), club.player("bob")
    bob.watch("lunch")
    ann.take_news()
    bob.room.sit()
    assert notices(ann) == ["bob sat down"]
    leave(bob)
    assert [sign.code for sign in bob.own_rooms()] == ["lunch"]


@pytest.mark.parametrize(
    ("first", "second", "stays"),
    [
        ("create", "create", True),
        ("create public", "create public", True),
        ("create", "create public", False),
        ("join lunch", "create", False),
        ("quick", "quick", True),
        ("create", "quick", False),
    ],
)
def test_the_same_command_after_a_drop_leads_back_to_the_waiting_room(club, first, second, stays):
    ann, bob = club.player("ann"), club.player("bob")
    Entry.parse(first.split()).follow(ann)
    bob.join(ann.code)
    ann.disconnect()
    ann = club.player("ann")
    Entry.parse(second.split()).follow(ann)
    assert (ann.code == bob.code, bob.room.is_host) == (stays, not stays)


def test_a_new_organisers_wall_is_not_made_host(club):
    (ann,), bob = club.gather("ann"), club.player("bob")
    bob.wall("lunch")
    club.rooms["lunch"].set_organiser(bob.owner)
    assert ann.room.is_host


def test_a_player_sees_their_own_rooms_and_nobody_elses(club):
    ann, bob = club.gather("ann", "bob")
    leave(ann)
    ann.join("tea")
    leave(ann)
    club.gather("cat", code="secret")
    assert [(sign.code, sign.people) for sign in ann.own_rooms()] == [
        ("lunch", ("bob",)),
        ("tea", ()),
    ]
    assert [sign.code for sign in bob.own_rooms()] == ["lunch"]
    assert club.guest("eve").own_rooms() == ()


def test_quick_play_prefers_a_colleague_who_waits_in_ones_own_room(club):
    ann, _ = club.gather("ann", "bob")
    leave(ann)
    cat, eve = club.player("cat"), club.player("eve")
    cat.create(public=True)
    ann.quick_play()
    eve.quick_play()
    assert (names_at(ann), names_at(eve)) == (["bob", "ann"], ["cat", "eve"])


def test_a_guest_who_joins_a_waiting_room_again_keeps_their_name_and_takes_nothing(club):
    old, _ = club.gather("gus?", "bob")
    code = old.room.rejoin_code
    old.room.configure(TableSettings(relaxed=True))
    old.disconnect()
    (new,) = club.gather("gus?")
    assert (new.name, new.room.namesake, new.room.is_host) == ("gus", "gus", False)
    new.rejoin(code)
    assert (names_at(new), new.room.is_host) == (["gus", "bob"], True)


@pytest.mark.parametrize("action", ["sit", "rematch", "take_over", "reopen", "read_result"])
def test_a_passer_by_cannot_make_a_player_of_a_wall(club, action):
    club.deal("ann", "bob")
    wall = club.guest("kitchen")
    wall.wall("lunch")
    with pytest.raises(Refused):
        getattr(wall.room, action)()
    assert wall.room.role is Role.WALL

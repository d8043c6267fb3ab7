"""Getting together: quick play, the waiting room, the host and the rematch."""

import pytest

from moth_tui.bots.levels import NAMES, Level
from moth_tui.contract.values import TableSettings
from moth_tui.game.options import Options
from moth_tui.words.invitations import invite_line
from server.hub.people.person import Identity
from server.hub.session import Session
from tests.server.hub.club import Club, names_at, notices, refused

HOST_ACTIONS = {
    "add_bot": lambda handle: handle.add_bot(),
    "remove_bot": lambda handle: handle.remove_bot(2),
    "set_level": lambda handle: handle.set_level(2, Level.HARD),
    "mark_oldest": lambda handle: handle.mark_oldest(1),
    "configure": lambda handle: handle.configure(
        TableSettings(public=True, single_round=True, relaxed=True)
    ),
    "start": lambda handle: handle.start(),
}
each_host_action = pytest.mark.parametrize("action", HOST_ACTIONS.values(), ids=HOST_ACTIONS)


def test_quick_play_alone_deals_at_once(club):
    ann = club.player("ann")
    ann.quick_play()
    assert len(ann.table.view.hand) == 8
    assert [chair.level for chair in ann.table.info.seats] == [None, Level.EASY, Level.EASY]


def test_quick_play_waits_for_others_in_the_lobby(club):
    ann, bob = club.player("ann"), club.guest("bob")
    ann.quick_play()
    club.clock.advance(10)
    bob.quick_play()
    assert (bob.room.info.starts_in_s, bob.table) == (5, None)
    club.clock.advance(5)
    assert names_at(bob)[:2] == ["ann", "bob"]
    assert len(bob.table.view.hand) == 8


def test_only_public_tables_are_listed_or_found_by_quick_play(club):
    ann, bob, cat = map(club.player, ("ann", "bob", "cat"))
    ann.create(public=False)
    bob.create(public=True)
    assert [sign.host for sign in cat.lobby().tables] == ["bob"]
    cat.quick_play()
    assert names_at(cat) == ["bob", "cat"]


def test_a_code_is_a_table_whatever_its_case(club):
    (ann,), (bob,) = club.gather("ann", code="Lunch"), club.gather("bob", code=" LUNCH")
    assert names_at(ann) == ["ann", "bob"]
    assert invite_line(bob.room.info.invitation, bob.room.info.code) == "ssh -t moth join lunch"


@pytest.mark.parametrize("code", ["", "-x", "a b", "a;b", "x" * 17, "卓" * 9, "\u3164", "a\x1b"])
def test_a_code_that_is_unfit_for_an_invite_is_refused(club, code):
    with refused("table code"):
        club.player("ann").join(code)


@pytest.mark.parametrize("players", [2, 6])
def test_solo_takes_three_to_five(club, players):
    with refused("3 to 5"):
        club.player("ann").solo(players)
    assert not club.rooms


def test_one_table_at_a_time(club):
    (ann,) = club.gather("ann")
    with refused("still at table lunch"):
        ann.solo(3)


def test_the_hosts_choices_shape_the_game(club):
    ann, bob = club.gather("ann", "bob")
    for _ in range(3):
        ann.room.add_bot()
    with refused("full"):
        ann.room.add_bot()
    ann.room.remove_bot(2)
    ann.room.set_level(3, Level.HARD)
    ann.room.mark_oldest(1)
    ann.room.configure(TableSettings(public=True, single_round=True, relaxed=True))
    ann.room.start()
    view, chairs = bob.table.view, bob.table.info.seats
    assert (view.guard, view.rounds, view.options) == (1, 1, Options().relaxed())
    assert [chair.level for chair in chairs] == [None, None, Level.EASY, Level.HARD]
    assert chairs[3].name in NAMES[Level.HARD]
    assert club.guest("cat").lobby().tables[0].playing


@each_host_action
@pytest.mark.parametrize("arrive", ["join", "watch"])
def test_nobody_else_may_act_as_host(club, action, arrive):
    ann, _ = club.gather("ann", "bob")
    ann.room.add_bot()
    cat = club.player("cat")
    getattr(cat, arrive)("lunch")
    before = ann.room.info
    with refused("Only the host, ann"):
        action(cat.room)
    assert ann.room.info == before


@each_host_action
def test_the_host_cannot_rearrange_a_running_game(club, action):
    ann, _ = club.deal("ann", "bob")
    with refused("has begun"):
        action(ann.room)


@each_host_action
def test_a_handle_on_a_closed_table_refuses(club, action):
    (ann,) = club.deal("ann")
    handle = ann.room
    handle.leave()
    with refused("no longer"):
        action(handle)
    assert not club.rooms


@pytest.mark.parametrize("seat", [-1, 0, 2])
def test_only_a_bot_can_be_removed_or_levelled(club, seat):
    (ann,) = club.gather("ann")
    ann.room.add_bot()
    with refused("No bot"):
        ann.room.remove_bot(seat)
    with refused("No bot"):
        ann.room.set_level(seat, Level.HARD)


def test_an_empty_seat_cannot_be_the_oldest(club):
    with refused("No one"):
        club.gather("ann")[0].room.mark_oldest(1)


def test_the_hosts_role_passes_to_the_next_person(club):
    (ann,) = club.gather("ann")
    ann.room.add_bot()
    bob, _ = club.gather("bob", "cat")
    ann.room.leave()
    assert (bob.room.info.host, notices(bob)[-1]) == ("bob", "bob is the host now")
    bob.room.start()
    assert bob.table is not None


def test_taking_over_from_an_idle_host_is_a_choice_of_its_own(club):
    _, bob = club.gather("ann", "bob")
    club.clock.advance(119)
    with refused("ann is the host, and is here"):
        bob.room.take_over()
    club.clock.advance(2)
    bob.touch()
    with refused("Only the host, ann"):
        bob.room.start()
    bob.room.take_over()
    assert (bob.room.is_host, bob.table, notices(bob)[-1]) == (True, None, "bob is the host now")


def test_only_the_host_hands_over(club):
    ann, bob = club.gather("ann", "bob?")
    with refused("Only the host, ann"):
        bob.room.make_host("bob")
    with refused("Nobody else in this room is called cat"):
        ann.room.make_host("cat")
    ann.room.make_host("BOB")
    assert (ann.room.is_host, bob.room.is_host) == (False, True)


def test_people_displace_bots(club):
    (ann,) = club.gather("ann")
    for _ in range(4):
        ann.room.add_bot()
    *_, fay = club.gather("bob", "cat", "dan", "eve", "fay")
    assert (len(names_at(fay)), fay.room.info.starts_party) == (6, True)
    ann.room.leave()
    assert sorted(names_at(fay)) == ["bob", "cat", "dan", "eve", "fay"]


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("tea.", "tea"),
        ('"Tea",', "tea"),
        ("ｍｏｔｈ", "moth"),
        ("खाना", "खाना"),
        ("a_b-2", "a_b-2"),
    ],
)
def test_a_code_is_taken_as_people_paste_and_type_it(club, typed, code):
    assert club.gather("ann", code=typed)[0].room.info.code == code


def test_a_players_need_for_time_is_not_remembered_as_the_hosts_choice(club):
    (ann,) = club.gather("ann")
    reader = Session(club.hub, Identity("reader", None, "here", needs_time=True))
    reader.join("lunch")
    ann.room.start()
    assert (ann.table.view.options, ann.room.info.settings.relaxed) == (Options().relaxed(), False)


def test_a_screen_reader_gets_relaxed_timers(club):
    ann = Session(club.hub, Identity("ann", None, "here", needs_time=True))
    ann.solo(3)
    assert ann.table.view.options == Options().relaxed()


def test_new_tables_are_rationed():
    ann = Club().player("ann")
    for _ in range(10):
        ann.create(public=True)
        ann.room.leave()
    with refused("a lot of new tables"):
        ann.create(public=True)


@pytest.fixture
def after_a_game(club):
    people = club.deal("ann", "bob")
    club.finish(*people)
    return people


def test_a_rematch_is_dealt_when_everyone_has_asked(after_a_game):
    ann, bob = after_a_game
    ann.room.rematch()
    assert (bob.room.info.rematch, bob.table) == (("ann",), None)
    bob.room.rematch()
    assert bob.room.info.rematch == ()
    assert len(bob.table.view.hand) == 8


def test_someone_who_does_not_answer_delays_a_rematch_and_is_not_dealt_in(club, after_a_game):
    ann, bob = after_a_game
    ann.room.rematch()
    club.clock.advance(15)
    assert (ann.table.seat, bob.table.seat) == (0, None)
    assert "you are watching" in notices(bob)[-1]
    club.finish(ann)
    assert (club.games_of("ann"), club.games_of("bob")) == (2, 1)


@pytest.fixture
def after_idling(club):
    ann, bob = club.deal("ann", "bob")
    club.finish(ann)
    ann.room.reopen()
    ann.take_news()
    return ann, bob


def test_someone_who_idled_through_a_game_is_not_dealt_into_the_next(after_idling):
    ann, bob = after_idling
    ann.room.start()
    assert (ann.table.seat, bob.table.seat) == (0, None)


def test_someone_who_idled_through_a_game_is_back_once(after_idling):
    ann, bob = after_idling
    for _ in range(3):
        bob.touch()
    assert notices(ann) == ["bob is back"]


def test_the_host_can_ask_for_a_rematch_against_other_bots(club):
    (ann,) = club.deal("ann")
    club.finish(ann)
    ann.room.rematch(Level.HARD)
    assert [seat.level for seat in ann.table.info.seats] == [None, Level.HARD, Level.HARD]


def test_a_reload_does_not_cost_someone_the_rematch_for_which_another_has_asked(club, after_a_game):
    ann, bob = after_a_game
    ann.room.rematch()
    bob.disconnect()
    club.clock.advance(2)
    club.player("bob").room.rematch()
    assert names_at(ann)[:2] == ["ann", "bob"]
    assert ann.table is not None


def test_a_rematch_is_dealt_when_the_last_doubter_leaves(after_a_game):
    ann, bob = after_a_game
    ann.room.rematch()
    bob.room.leave()
    assert ann.table is not None
    assert "bob" not in names_at(ann)


def test_a_rematch_is_off_when_its_only_asker_leaves(club, after_a_game):
    ann, bob = after_a_game
    ann.room.rematch()
    ann.disconnect()
    club.clock.advance(60)
    assert (bob.table, bob.room.info.starts_in_s) == (None, None)


def test_the_host_can_reopen_the_waiting_room(after_a_game):
    ann, bob = after_a_game
    bob.room.rematch()
    ann.room.reopen()
    assert (ann.room.is_reading, bob.room.is_reading) == (False, False)
    assert bob.room.info.starts_in_s is None


def test_a_finished_table_closes_behind_the_last_person(club, after_a_game):
    ann, bob = after_a_game
    ann.room.rematch()
    ann.disconnect()
    bob.disconnect()
    club.clock.advance(301)
    assert not club.rooms
    assert club.games_of("ann") == 1

"""Getting together: quick play, the waiting room, the host and the rematch."""

import pytest

from moth_tui.bots.levels import NAMES, Level
from moth_tui.contract import Refused
from moth_tui.game.options import Options
from tests.server.hub.club import Club, names_at, notices

HOST_ACTIONS = {
    "add_bot": lambda place: place.add_bot(),
    "remove_bot": lambda place: place.remove_bot(2),
    "set_level": lambda place: place.set_level(2, Level.HARD),
    "mark_oldest": lambda place: place.mark_oldest(1),
    "configure": lambda place: place.configure(public=True, single_round=True, relaxed=True),
    "start": lambda place: place.start(),
    "reopen": lambda place: place.reopen(),
}
each_host_action = pytest.mark.parametrize("action", HOST_ACTIONS.values(), ids=HOST_ACTIONS)


def test_quick_play_alone_deals_at_once(club):
    ann = club.player("ann")
    ann.quick_play()
    assert len(ann.place.view.hand) == 8
    assert [chair.level for chair in ann.place.room.chairs] == [None, Level.EASY, Level.EASY]


def test_quick_play_waits_for_others_in_the_lobby(club):
    ann, bob = club.player("ann"), club.guest("bob")
    ann.quick_play()
    club.clock.advance(10)
    bob.quick_play()
    assert (bob.place.room.starts_in_s, bob.place.view) == (5, None)
    club.clock.advance(5)
    assert names_at(bob)[:2] == ["ann", "bob"]
    assert len(bob.place.view.hand) == 8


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
    assert bob.place.room.invite == "ssh -t moth join lunch"


@pytest.mark.parametrize("code", ["", "-x", "a b", "a;b", "x" * 17, "卓" * 9, "\u3164", "a\x1b"])
def test_a_code_that_is_unfit_for_an_invite_is_refused(club, code):
    with pytest.raises(Refused, match="table code"):
        club.player("ann").join(code)


@pytest.mark.parametrize("players", [2, 6])
def test_solo_takes_three_to_five(club, players):
    with pytest.raises(Refused, match="3 to 5"):
        club.player("ann").solo(players)
    assert not club.tables


def test_one_table_at_a_time(club):
    (ann,) = club.gather("ann")
    with pytest.raises(Refused, match="still at table lunch"):
        ann.solo(3)


def test_the_hosts_choices_shape_the_game(club):
    ann, bob = club.gather("ann", "bob")
    for _ in range(3):
        ann.place.add_bot()
    with pytest.raises(Refused, match="full"):
        ann.place.add_bot()
    ann.place.remove_bot(2)
    ann.place.set_level(3, Level.HARD)
    ann.place.mark_oldest(1)
    ann.place.configure(public=True, single_round=True, relaxed=True)
    ann.place.start()
    view, chairs = bob.place.view, bob.place.room.chairs
    assert (view.guard, view.rounds, view.options) == (1, 1, Options().relaxed())
    assert [chair.level for chair in chairs] == [None, None, Level.EASY, Level.HARD]
    assert chairs[3].name in NAMES[Level.HARD]
    assert club.guest("cat").lobby().tables[0].playing


@each_host_action
@pytest.mark.parametrize("arrive", ["join", "watch"])
def test_nobody_else_may_act_as_host(club, action, arrive):
    ann, _ = club.gather("ann", "bob")
    ann.place.add_bot()
    cat = club.player("cat")
    getattr(cat, arrive)("lunch")
    before = ann.place.room
    with pytest.raises(Refused, match="Only the host, ann"):
        action(cat.place)
    assert ann.place.room == before


@each_host_action
def test_the_host_cannot_rearrange_a_running_game(club, action):
    ann, _ = club.deal("ann", "bob")
    with pytest.raises(Refused, match="has begun"):
        action(ann.place)


@each_host_action
def test_a_place_at_a_closed_table_refuses(club, action):
    (ann,) = club.deal("ann")
    place = ann.place
    place.leave()
    with pytest.raises(Refused, match="no longer"):
        action(place)
    assert place.room.chairs[place.room.host].name == "ann"
    assert not club.tables


@pytest.mark.parametrize("seat", [-1, 0, 2])
def test_only_a_bot_can_be_removed_or_levelled(club, seat):
    (ann,) = club.gather("ann")
    ann.place.add_bot()
    with pytest.raises(Refused, match="No bot"):
        ann.place.remove_bot(seat)
    with pytest.raises(Refused, match="No bot"):
        ann.place.set_level(seat, Level.HARD)


def test_an_empty_seat_cannot_be_the_oldest(club):
    with pytest.raises(Refused, match="No one"):
        club.gather("ann")[0].place.mark_oldest(1)


def test_the_hosts_role_passes_to_the_next_person(club):
    (ann,) = club.gather("ann")
    ann.place.add_bot()
    bob, _ = club.gather("bob", "cat")
    ann.disconnect()
    assert names_at(bob)[bob.place.room.host] == "bob"
    bob.place.start()
    assert bob.place.view is not None


def test_an_idle_host_gives_way_to_someone_at_the_keyboard(club):
    _, bob = club.gather("ann", "bob")
    club.clock.advance(119)
    bob.touch()
    assert bob.place.room.host == 0
    club.clock.advance(2)
    bob.touch()
    assert bob.place.room.host == 1
    assert "bob is the host now" in notices(bob)


def test_people_displace_bots_and_a_sixth_waits_for_a_seat(club):
    (ann,) = club.gather("ann")
    for _ in range(4):
        ann.place.add_bot()
    *_, fay = club.gather("bob", "cat", "dan", "eve", "fay")
    assert (fay.place.seat, fay.place.wants_seat) == (None, True)
    ann.place.leave()
    assert sorted(names_at(fay)) == ["bob", "cat", "dan", "eve", "fay"]


def test_a_screen_reader_gets_relaxed_timers(club):
    ann = club.player("ann")
    ann.needs_time = True
    ann.solo(3)
    assert ann.place.view.options == Options().relaxed()


def test_new_tables_are_rationed():
    ann = Club().player("ann")
    for _ in range(10):
        ann.create(public=True)
        ann.place.leave()
    with pytest.raises(Refused, match="a lot of new tables"):
        ann.create(public=True)


@pytest.fixture
def after_a_game(club):
    people = club.deal("ann", "bob")
    club.finish(*people)
    return people


def test_a_rematch_is_dealt_when_everyone_has_asked(after_a_game):
    ann, bob = after_a_game
    ann.place.rematch()
    assert (bob.place.room.rematch, bob.place.room.game) == ((0,), 1)
    bob.place.rematch()
    assert (bob.place.room.rematch, bob.place.room.game) == ((), 2)
    assert len(bob.place.view.hand) == 8


def test_someone_who_does_not_answer_only_delays_a_rematch(club, after_a_game):
    ann, _ = after_a_game
    ann.place.rematch()
    club.clock.advance(15)
    assert ann.place.room.game == 2


def test_a_rematch_is_dealt_when_the_last_doubter_leaves(after_a_game):
    ann, bob = after_a_game
    ann.place.rematch()
    bob.place.leave()
    assert ann.place.room.game == 2
    assert "bob" not in names_at(ann)


def test_a_rematch_is_off_when_its_only_asker_leaves(club, after_a_game):
    ann, bob = after_a_game
    ann.place.rematch()
    ann.disconnect()
    club.clock.advance(60)
    assert (bob.place.room.game, bob.place.room.starts_in_s) == (1, None)


def test_the_host_can_reopen_the_waiting_room(after_a_game):
    ann, bob = after_a_game
    with pytest.raises(Refused, match="waiting room"):
        ann.place.add_bot()
    ann.place.reopen()
    assert bob.place.view is None


def test_a_finished_table_closes_behind_the_last_person(club, after_a_game):
    ann, bob = after_a_game
    ann.place.rematch()
    ann.disconnect()
    bob.disconnect()
    club.clock.advance(60)
    assert not club.tables
    assert club.games_of("ann") == 1

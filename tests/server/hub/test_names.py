"""Names, keys and the codes that prove them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moth_tui.contract.account import NameOffer
from moth_tui.contract.notices import Reason, Refused
from moth_tui.contract.records import FACES, Look, Settings
from moth_tui.words.text import NAME_CELLS, width
from server.hub.people.person import Identity
from server.hub.people.roster import SUGGESTIONS
from server.hub.session import Session
from server.store import DEPARTED, fold_name
from tests.server.hub.club import Club, notices, refused, rejoin_code


@pytest.mark.parametrize("asked", ["bob", "BOB", "B0B", "ВОВ", "b.o.b", "bo\u200bb"])
@pytest.mark.parametrize("key", [None, "another key"])
def test_a_registered_name_is_its_owners_even_when_they_are_out(club, asked, key):
    club.player("bob").disconnect()
    other = Session(club.hub, Identity(asked, key, "here"))
    assert fold_name(other.account.name) == "bob2"
    assert "is taken" in notices(other)[0]
    with refused("taken"):
        other.account.rename(asked)


@pytest.mark.parametrize("name", ["Dozy", "you", "admin", DEPARTED])
def test_the_games_own_words_are_nobodys_name(club, name):
    assert club.guest(name).account.name == f"{name}2"


def test_a_crowd_with_one_login_gets_different_names(club):
    assert len({club.guest("administrator").account.name for _ in range(200)}) == 200


def test_a_key_keeps_its_new_name_and_settings(club):
    ann = club.player("ann")
    ann.account.rename("Annie")
    ann.account.save_settings(Settings(bell=False))
    ann.disconnect()
    account = club.player("ann").account
    assert (account.name, account.settings.bell) == ("Annie", False)
    assert club.guest("ann").account.name == "ann"


@pytest.mark.parametrize("name", ["", " \x1b", "x" * 13, "蛾" * 7])
def test_a_name_must_show_and_fit(club, name):
    with refused("1 to 12"):
        club.player("ann").account.rename(name)


def test_a_name_and_a_face_change_in_a_waiting_room_and_never_in_a_game(club):
    ann, bo = club.gather("ann", "bo")
    ann.account.rename("Annie")
    ann.account.choose_look(Look("crab", "pink"))
    label = bo.room.info.seats[0]
    assert (label.name, label.look) == ("Annie", Look("crab", "pink"))
    with refused("Leave"):
        ann.account.delete()
    ann.room.start()
    with refused("game is over"):
        ann.account.rename("x")
    with refused("game is over"):
        ann.account.choose_look(Look("cat", "blue"))
    assert bo.table.info.seats[0].look == Look("crab", "pink")


def test_a_player_in_a_guests_seat_is_playing_too(club):
    (gus,) = club.deal("gus?")
    ann = club.player("ann")
    ann.rejoin(rejoin_code(gus))
    with refused("game is over"):
        ann.account.rename("x")


def test_a_rivals_face_is_not_for_players(club):
    with refused("no such face"):
        club.player("ann").account.choose_look(Look("pip", "pink"))


def test_twelve_people_differ_in_face_even_if_they_first_came_one_at_a_time(club):
    names = [f"colleague{number}" for number in range(len(FACES))]
    first = []
    for name in names:
        person = club.player(name)
        first.append(person.account.settings.look)
        person.disconnect()
    assert {look.face for look in first} == set(FACES)
    assert [club.player(name).account.settings.look for name in names] == first


def test_guests_differ_in_face_from_whoever_is_online(club):
    people = [club.guest(f"guest{number}") for number in range(8)]
    assert len({person.account.settings.face for person in people}) == 8


def test_a_taken_name_brings_an_offer_that_blocks_nothing_and_lasts_until_it_is_settled(club):
    club.player("José", "laptop")
    phone = club.player("José", "phone")
    phone.join("lunch")
    assert phone.room.info.seats[0].name == "José2"
    again = club.player("", "phone")
    assert again.account.name_offer() == NameOffer("José", "José", ())
    again.account.rename("José2")
    assert club.player("", "phone").account.name_offer() is None


def test_a_guest_is_not_asked_to_link(club):
    club.player("ann")
    assert club.guest("ann").account.name_offer() == NameOffer("ann", None, ())


def test_long_logins_that_begin_alike_get_their_own_names_and_a_choice(club):
    lopez, ruiz = club.player("maria.garcia.lopez"), club.player("maria.garcia.ruiz")
    assert (lopez.account.name, ruiz.account.name) == ("maria.garcia", "maria.ruiz")
    assert "too long" in notices(ruiz)[0]
    assert lopez.account.name_offer().choices == ("maria.lopez", "maria", "maria.g.l")
    assert lopez.account.name_offer().namesake is None
    assert ruiz.account.name_offer().choices == ("maria", "maria.g.r", "m.ruiz")


@pytest.mark.parametrize("empty", ["", "  ", "\u200b"])
def test_an_empty_name_takes_a_suggested_one(club, empty):
    account = club.player(empty, "key").account
    assert account.name in SUGGESTIONS
    assert account.name_offer() is None


def test_a_connection_that_has_ended_cannot_touch_its_successor(club):
    old, new = club.player("ann"), club.player("ann")
    for change in (lambda: old.account.rename("x"), old.account.delete, old.quick_play):
        with refused("has ended"):
            change()
    assert (old.account.name, new.lobby().names) == ("ann", ("ann",))


def test_a_guest_has_no_record(club):
    account = club.guest("bob").account
    assert account.profile() is None
    for action in (account.link_code, account.delete, lambda: account.link_key("x")):
        with refused("SSH key"):
            action()


def test_deleting_forgets_the_record_and_frees_the_name(club):
    (ann,) = club.deal("ann")
    club.finish(ann)
    ann.room.leave()
    ann.account.delete()
    assert ann.account.guest
    assert club.store.players.by_key("key of ann") is None
    assert club.guest("ann").account.name == "ann"


def test_whoever_deletes_their_record_and_plays_on_has_a_new_one_and_keeps_their_seat(club):
    ann = club.player("ann", "browser")
    ann.account.delete()
    ann.solo(3)
    hand = ann.table.view.hand
    ann.disconnect()
    reloaded = club.player("", "browser")
    assert reloaded.table.view.hand == hand
    assert reloaded.account.name == ann.account.name != "ann"
    assert club.store.players.by_name("ann") is None


@pytest.mark.parametrize(
    "guess",
    [lambda v: v.rejoin("nope"), lambda v: v.account.link_key("nope")],
)
def test_after_many_wrong_codes_a_guesser_must_wait_even_with_a_right_one(club, guess):
    code = rejoin_code(club.deal("bob?")[0])
    eve = club.player("eve", address="there")
    for _ in range(20):
        with refused(r"no table|No seat|is wrong"):
            guess(eve)
    again = club.player("eve", address="elsewhere")
    with refused("Too many"):
        again.rejoin(code)
    club.clock.advance(5)
    again.rejoin(code)
    assert again.table.seat == 0


def guess_until_stopped(guesser):
    for count in range(1000):
        with pytest.raises(Refused) as caught:
            guesser.watch(f"nope{count}")
        if caught.value.reason is Reason.TOO_MANY_WRONG_CODES:
            return count
    raise AssertionError("the guessing was never stopped")


@pytest.mark.parametrize("per_address", [0, 64])
def test_one_guesser_does_not_lock_out_their_office(per_address):
    club = Club(per_address=per_address)
    eve = club.guest("eve")
    for _ in range(100):
        guess_until_stopped(eve)
        club.clock.advance(5)
    guess_until_stopped(eve)
    assert club.gather("ann", "bob?")[1].room.info.gathered == ("ann", "bob")


def test_reconnecting_earns_an_address_few_more_guesses_and_its_own_table_stays_open(club):
    club.gather("ann")
    club.player("far", address="there").join("secret")
    assert [guess_until_stopped(club.guest(f"eve{n}")) for n in range(4)] == [20, 20, 20, 0]
    with refused("Too many"):
        club.guest("eve").watch("secret")
    assert club.gather("bob?")[0].room.info.gathered == ("ann", "bob")


def test_guessing_by_making_tables_is_limited_too():
    club = Club(per_address=1)
    club.gather("ann", code="a")
    club.gather("bob", code="b")
    with refused("Too many new tables"):
        club.gather("cat", code="c")


@settings(deadline=None)
@given(st.text(st.characters(), max_size=80))
def test_any_login_or_new_name_is_printable_and_fits(asked):
    club = Club()
    people = [club.guest(asked), club.player(asked, "key"), club.player("ann")]
    try:
        people[2].account.rename(asked)
    except Refused:
        assert people[2].account.name == "ann"
    names = [person.account.name for person in people]
    assert all(name.isprintable() and 1 <= width(name) <= NAME_CELLS for name in names)
    assert len(set(map(fold_name, names))) == 3
    assert all(text.isprintable() for person in people for text in notices(person))

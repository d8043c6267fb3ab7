"""Names, keys and the codes that prove them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moth_tui.contract.notices import Reason, Refused
from moth_tui.contract.records import Settings
from moth_tui.words.text import NAME_CELLS, width
from server.hub.people.person import Identity
from server.hub.session import Session
from server.store import DEPARTED, fold_name
from tests.server.hub.club import Club, farewells, notices, refused, rejoin_code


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


def test_identity_cannot_change_at_a_table(club):
    account = club.gather("ann")[0].account
    for change in (lambda: account.rename("x"), lambda: account.link_key("x"), account.delete):
        with refused("Leave the table"):
            change()


def test_a_connection_that_has_ended_cannot_touch_its_successor(club):
    old, new = club.player("ann"), club.player("ann")
    for change in (lambda: old.account.rename("x"), old.account.delete, old.quick_play):
        with refused("has ended"):
            change()
    assert (old.account.name, new.lobby().names) == ("ann", ("ann",))


def test_a_link_code_makes_a_second_key_the_same_player_once(club):
    (ann,) = club.deal("ann")
    code, told, laptop = ann.account.link_code(), farewells(ann), club.player("laptop")
    laptop.account.link_key(code)
    assert (laptop.account.name, laptop.table.seat, len(told)) == ("ann", 0, 1)
    assert laptop.account.profile().keys == 2
    with refused("wrong, used or too old"):
        club.player("eve").account.link_key(code)


def test_a_link_code_expires(club):
    code = club.player("ann").account.link_code()
    club.clock.advance(601)
    with refused("too old"):
        club.player("laptop").account.link_key(code)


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
    assert (ann.account.guest, ann.account.leaderboard().all_time) == (True, ())
    ann.disconnect()
    assert club.guest("ann").account.name == "ann"


@pytest.mark.parametrize(
    "guess",
    [lambda v: v.watch("nope"), lambda v: v.rejoin("nope"), lambda v: v.account.link_key("nope")],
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
    assert [person.table.seat for person in club.gather("ann", "bob?")] == [0, 1]


def test_reconnecting_earns_an_address_few_more_guesses_and_its_own_table_stays_open(club):
    club.gather("ann")
    club.player("far", address="there").join("secret")
    assert [guess_until_stopped(club.guest(f"eve{n}")) for n in range(4)] == [20, 20, 20, 0]
    with refused("Too many"):
        club.guest("eve").watch("secret")
    assert club.gather("bob?")[0].table.seat == 1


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

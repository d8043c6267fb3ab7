"""What a wrong code costs the guesser, and what it costs their colleagues."""

from contextlib import suppress

import pytest

from moth_tui.contract.notices import Reason, Refused
from server.hub.people.guesses import Guesses
from server.hub.people.person import Identity
from server.limits import Limits
from tests.support.clock import FakeClock


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def guesses(clock):
    return Guesses(clock, Limits())


def guest(login):
    """On a new connection."""
    return Identity(login, None, "office")


def passes(check, login):
    try:
        check(guest(login))
    except Refused:
        return False
    return True


def guess(guesses, login, code):
    if is_looked_at := passes(guesses.check, login):
        guesses.wrong(guest(login), Reason.NO_SUCH_TABLE, code)
    return is_looked_at


def test_a_guest_who_guesses_on_new_connections_spares_the_office(guesses, clock):
    for second in range(600):
        guess(guesses, "eve", f"code{second}")
        assert passes(guesses.check, "ann")
        clock.advance(1)


def test_status_bars_that_all_ask_for_an_unused_code_stop_nobody(guesses, clock):
    for _ in range(100):
        assert all(guess(guesses, f"p{number}", "lunch") for number in range(25))
        clock.advance(15)


def test_someone_who_poses_as_many_is_bounded_and_blocks_no_rejoin_code(guesses, clock):
    looked_at = 0
    for number in range(6000):
        looked_at += guess(guesses, f"eve{number}", f"code{number}")
        clock.advance(0.1)
    assert 355 <= looked_at <= 360  # 60 at once, and 300 in ten minutes.
    assert passes(guesses.check_secret, "gus")


@pytest.mark.parametrize("reason", [Reason.WRONG_REJOIN_CODE, Reason.WRONG_LINK_CODE])
def test_secret_codes_have_the_same_bounds(guesses, reason):
    def tries(login):
        count = 0
        while passes(guesses.check_secret, login) and count < 100:
            guesses.wrong(guest(login), reason)
            count += 1
        return count

    assert [tries(login) for login in ("eve", "eve", "a", "b", "c")] == [20, 0, 20, 20, 0]


def test_one_person_cannot_use_up_the_offices_new_tables(guesses):
    for _ in range(500):
        with suppress(Refused):
            guesses.count_new_code(guest("eve"))
    assert not passes(guesses.count_new_code, "eve")
    assert passes(guesses.count_new_code, "ann")

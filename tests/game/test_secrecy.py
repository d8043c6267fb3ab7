"""No seat and no spectator can tell apart two games that differ only in secrets."""

import pytest

from moth_tui.game import events as ev
from moth_tui.game.visibility import see_event
from tests.game import twins

SEEDS = range(9)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_deal_shows_a_seat_only_its_own_hand(seed):
    assert twins.check_the_deal(seed) >= 4


@pytest.mark.parametrize("seed", SEEDS)
def test_other_hands_and_the_decks_order_make_no_difference(seed):
    assert twins.check_hidden_cards(seed) > 500


@pytest.mark.parametrize("seed", SEEDS)
def test_rule_31_off_the_lamp_a_sneak_and_a_fake_look_the_same(seed):
    assert twins.check_sneak_against_fake(seed) > 200


@pytest.mark.parametrize("seed", SEEDS)
def test_aiming_in_the_dark_reacting_and_accusing_too_late_go_unseen(seed):
    assert twins.check_private_moves(seed) > 50


def test_a_thrower_does_not_learn_of_a_rivals_throw():
    assert twins.check_a_rivals_throw(0) == 1


def test_a_new_kind_of_event_is_hidden_until_someone_says_otherwise():
    class Peeked(ev._Event, frozen=True, tag="peeked"):
        pass

    assert [see_event(Peeked(0), viewer, 0) for viewer in (0, 1, None)] == [None] * 3

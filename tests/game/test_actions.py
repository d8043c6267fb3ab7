"""Spider, mosquito, cockroach and ant."""

import pytest

from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game.commands import Rejection
from moth_tui.game.phases import Ending, Giving, Race, Turn
from tests.game.harness import OPTIONS, Table, card, cards


def seat_2_loses_a_slap(*hands):
    table = Table.stacked(*hands)
    table.play(0, "4mosquito")
    for seat in range(1, len(hands)):
        table.react(seat, 900 if seat == 2 else 300)
    return table


@pytest.mark.parametrize("to", [1, 2])
def test_rule_08_a_spider_gives_one_card_to_any_other_player(to):
    table = Table.stacked("4spider 1 5", "2", "2")
    table.play(0, "4spider")
    table.give(0, "5", to)
    assert (table.hand(0), table.hand(to), table.phase.seat) == (cards("1"), cards("2 5"), 1)


def test_rule_08_the_gift_may_be_declined():
    table = Table.stacked("4spider 1 5", "2", "2")
    table.play(0, "4spider")
    table.decline(0)
    assert (table.hand(0), table.phase.seat) == (cards("1 5"), 1)


def test_rule_08_the_gift_is_a_held_card_for_another_seat():
    table = Table.stacked("4spider 1 5", "2", "2")
    table.play(0, "4spider")
    for to in (0, 3, -1):
        assert table.refusal(0, cmd.Give(table.step, card("1"), to)) is Rejection.BAD_TARGET
    assert table.refusal(0, cmd.Give(table.step, card("2"), 1)) is Rejection.NOT_HELD
    assert table.refusal(1, cmd.Give(table.step, card("2"), 0)) is Rejection.NOT_NOW


def test_rule_09_the_last_to_slap_gets_a_card_from_each_of_the_others():
    table = seat_2_loses_a_slap("4mosquito 1 1", "2 2", "3", "5 5")
    for seat, name in [(0, "1"), (1, "2"), (3, "5")]:
        table.give(seat, name, 2)
    assert (table.hand(2), table.phase.seat) == (cards("1 2 3 5"), 1)


def test_rule_09_the_others_slap_once_each():
    table = Table.stacked("4mosquito 1", "2", "2")
    table.play(0, "4mosquito")
    table.react(1, 300)
    for seat in (0, 1):
        assert table.refusal(seat, cmd.React(table.step, 200)) is Rejection.NOT_NOW


def test_rule_10_only_the_first_card_stays_on_a_cockroach():
    table = Table.stacked("4cockroach 1", "4 1", "4 2", "1")
    table.play(0, "4cockroach")
    table.react(1, 400)
    table.react(2, 300)
    assert table.refusal(3, cmd.React(table.step, 200)) is Rejection.NO_MATCH
    table.wait_for(Turn)
    assert (table.hand(1), table.hand(2)) == (cards("4 1"), cards("2"))
    assert (table.state.pile[1:], table.phase.seat) == ((card("4cockroach"), card("4")), 3)


def test_rule_10_with_no_card_thrown_play_goes_on():
    table = Table.stacked("4cockroach 1", "1", "2")
    table.play(0, "4cockroach")
    table.wait_for(Turn)
    assert (table.view(0).top, table.phase.seat) == (card("4cockroach"), 1)


def test_rule_11_an_ant_makes_the_others_draw():
    table = Table.stacked("1", "4ant 1", "1", turn=1, draws="2 5")
    table.play(1, "4ant")
    assert [table.hand(seat) for seat in range(3)] == [cards("1 5"), cards("1"), cards("1 2")]
    assert table.phase.seat == 2


@pytest.mark.parametrize("order", [(0, 1, 3), (3, 1, 0)])
def test_rule_18_everyone_else_gives_in_any_order(order):
    table = seat_2_loses_a_slap("4mosquito 1 5", "1 5", "3", "1 5")
    for seat in order:
        assert isinstance(table.phase, Giving)
        table.give(seat, "5", 2)
    assert table.hand(2) == cards("3 5 5 5")
    assert isinstance(table.phase, Turn)


def test_rule_18_each_must_give_once_and_to_the_loser():
    table = seat_2_loses_a_slap("4mosquito 1 5", "1 5", "3")
    assert table.refusal(0, cmd.Decline(table.step)) is Rejection.MUST_GIVE
    assert table.refusal(0, cmd.Give(table.step, card("1"), 1)) is Rejection.BAD_TARGET
    table.give(0, "1", 2)
    assert table.refusal(0, cmd.Give(table.step, card("5"), 2)) is Rejection.NOT_NOW


def test_rule_19_a_giver_with_only_moths_is_asked_and_gives_nothing():
    table = seat_2_loses_a_slap("4mosquito 1 5", "1moth", "3")
    table.give(0, "1", 2)
    assert table.phase.givers == (1,)
    table.decline(1)
    assert (table.hand(1), table.hand(2)) == (cards("1moth"), cards("1 3"))


def test_rule_19_a_guard_with_only_moths_makes_the_cheater_draw():
    table = Table.stacked("1moth", "1 2", "1", draws="5", charged=[1])
    table.sneak(1, "2")
    table.accuse(1)
    table.decline(0)
    assert (table.hand(0), table.hand(1), table.state.guard) == (cards("1moth"), cards("1 2 5"), 1)


def test_rule_20_a_hand_emptied_by_a_gift_ends_the_round_after_all_gifts():
    table = seat_2_loses_a_slap("4mosquito 1 5", "1", "3")
    table.give(1, "1", 2)
    assert isinstance(table.phase, Giving)
    table.give(0, "5", 2)
    assert (table.phase.ending, table.phase.finisher) == (Ending.LAST_GIFT, 1)
    assert [tally.points for tally in table.phase.tallies] == [1, 0, 3]


def test_rule_20_the_guard_can_go_out_with_the_penalty_card():
    table = Table.stacked("1", "1 2", "1", charged=[1])
    table.sneak(1, "2")
    table.accuse(1)
    table.give(0, "1", 1)
    assert (table.phase.ending, table.phase.finisher) == (Ending.LAST_GIFT, 0)


@pytest.mark.parametrize("name", ["4spider", "4mosquito", "4cockroach", "4ant"])
def test_rule_21_a_last_card_has_no_action(name):
    table = Table.stacked(name, "4 1", "1")
    assert [type(event) for event in table.play(0, name)] == [ev.Played, ev.RoundEnded]


@pytest.mark.parametrize("name", ["4spider", "4mosquito", "4ant"])
def test_rule_22_a_thrown_action_card_does_not_fire(name):
    table = Table.stacked("4cockroach 1", "1", f"{name} 4 1")
    table.play(0, "4cockroach")
    table.react(2, 300)
    events = table.wait(OPTIONS.race_ms)
    assert [type(event) for event in events] == [ev.RaceClosed, ev.Played, ev.TurnBegan]
    assert (table.view(0).top, table.phase.seat) == (card(name), 0)


def test_rule_22_only_the_guard_throws_a_moth():
    table = Table.stacked("4moth 1", "4cockroach 1", "4moth 1", turn=1)
    table.play(1, "4cockroach")
    assert table.refusal(2, cmd.React(table.step, 200)) is Rejection.NO_MATCH
    table.react(0, 300)
    assert isinstance(table.phase, Race)
    table.wait_for(Turn)
    assert (table.view(0).top, table.phase.seat) == (card("4moth"), 1)

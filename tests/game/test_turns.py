"""Playing, drawing and running out of time."""

import pytest

from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game.commands import Rejection
from moth_tui.game.phases import Ending, Turn
from tests.game.harness import OPTIONS, WINDOW_MS, Table, card, cards, only


@pytest.mark.parametrize(
    ("top", "fitting"), [("1", "25"), ("2", "13"), ("3", "24"), ("4", "35"), ("5", "14")]
)
def test_rule_03_only_a_neighbouring_number_fits(top, fitting):
    for name in "12345":
        table = Table.stacked("1 2 3 4 5", "1", "1", top=top)
        if name in fitting:
            table.play(0, name)
            assert (table.view(1).top, len(table.hand(0)), table.phase.seat) == (card(name), 4, 1)
        else:
            assert table.refusal(0, cmd.Play(table.step, card(name))) is Rejection.DOES_NOT_FIT


@pytest.mark.parametrize("name", ["4spider", "4mosquito", "2cockroach", "2ant"])
def test_rule_03_the_type_does_not_matter(name):
    table = Table.stacked(f"1 {name}", "1", "1", top="3ant")
    table.play(0, name)
    assert table.view(None).top == card(name)


def test_rule_03_only_a_held_card_and_only_in_turn():
    table = Table.stacked("4 1", "4 1", "1")
    assert table.refusal(1, cmd.Play(table.step, card("4"))) is Rejection.NOT_YOUR_TURN
    assert table.refusal(2, cmd.Draw(table.step)) is Rejection.NOT_YOUR_TURN
    assert table.refusal(0, cmd.Play(table.step, card("2"))) is Rejection.NOT_HELD


def test_rule_04_drawing_ends_the_turn_even_if_the_card_fits():
    table = Table.stacked("1", "1", "1", draws="4")
    table.draw(0)
    assert (table.hand(0), table.phase.seat) == (cards("1 4"), 1)
    assert table.refusal(0, cmd.Play(table.step, card("4"))) is Rejection.NOT_YOUR_TURN


def test_rule_05_only_the_guard_plays_a_moth():
    table = Table.stacked("4moth 1", "5moth 1", "1")
    table.play(0, "4moth")
    assert table.refusal(1, cmd.Play(table.step, card("5moth"))) is Rejection.MOTH_IS_FOR_GUARD


def test_rule_05_not_even_the_guard_gives_a_moth():
    table = Table.stacked("4spider 1moth 1", "1", "1")
    table.play(0, "4spider")
    assert table.refusal(0, cmd.Give(table.step, card("1moth"), 1)) is Rejection.MOTH_IS_NO_GIFT


@pytest.mark.parametrize(("seat", "hands"), [(0, ("4moth 1", "1")), (1, ("1", "4 1"))])
def test_rule_17_no_drawing_while_a_card_fits(seat, hands):
    table = Table.stacked(*hands, "1", turn=seat)
    assert table.refusal(seat, cmd.Draw(table.step)) is Rejection.MUST_PLAY


def test_rule_17_a_moth_does_not_fit_for_anyone_else():
    table = Table.stacked("1", "4moth", "1", turn=1, draws="5")
    table.draw(1)
    assert table.hand(1) == cards("4moth 5")


def test_rule_23_discards_and_vanished_cards_make_one_new_draw_pile():
    table = Table.stacked("4 1", "1 2moth", "1", spare=False, charged=[1])
    table.sneak(1, "2moth")
    table.wait(WINDOW_MS)
    table.play(0, "4")
    (reshuffled,) = only(table.draw(1), ev.Reshuffled)
    assert tuple(sorted(reshuffled.stock)) == cards("3 2moth")
    assert (table.state.pile, table.state.vanished) == (cards("4"), ())
    assert (len(table.hand(1)), table.phase.seat) == (2, 2)


def test_rule_23_the_new_draw_pile_is_shuffled():
    drawn = set()
    for seed in range(20):
        table = Table.stacked("4 1", "5 1", "2", spare=False, seed=seed)
        table.play(0, "4")
        table.play(1, "5")
        table.draw(2)
        drawn.add(table.last(ev.Drew).card)
    assert drawn == {card("3"), card("4")}


def test_rule_23_a_penalty_that_cannot_be_drawn_ends_the_round():
    table = Table.stacked("1moth", "1 2", "1", spare=False, charged=[1])
    table.sneak(1, "2")
    table.accuse(1)
    table.decline(0)
    assert (table.phase.ending, table.state.guard) == (Ending.NO_CARDS_LEFT, 0)


def test_rule_23_the_second_empty_draw_pile_ends_the_round():
    table = Table.stacked("4 2", "1", "5 2", spare=False)
    table.play(0, "4")
    table.draw(1)
    table.play(2, "5")
    table.draw(0)
    assert (table.phase.ending, table.phase.finisher) == (Ending.NO_CARDS_LEFT, None)
    assert len(table.state.pile) == 2


def test_rule_25_a_turn_that_runs_out_plays_the_costliest_fitting_card():
    table = Table.stacked("2 4moth 5moth", "1", "1")
    assert table.view(1).phase.deadline == OPTIONS.turn_ms
    assert table.wait(OPTIONS.turn_ms - 1) == []
    assert table.wait(1)[:2] == [ev.TimedOut(table.now, 0), ev.Played(table.now, 0, card("4moth"))]


def test_rule_25_a_turn_that_runs_out_draws_when_nothing_fits():
    table = Table.stacked("1", "1", "1", draws="5")
    table.wait(OPTIONS.turn_ms)
    assert (table.hand(0), table.phase.seat) == (cards("1 5"), 1)


def test_rule_25_a_gift_that_runs_out_goes_to_the_smallest_hand():
    table = Table.stacked("4spider 1 1ant 1moth", "1 1", "1")
    table.play(0, "4spider")
    assert table.wait(OPTIONS.gift_ms - 1) == []
    table.wait(1)
    assert table.hand(2) == cards("1 1ant")


def test_rule_25_relaxed_timers_are_four_times_as_long():
    table = Table.stacked("1", "4spider 1", "1", options=OPTIONS.relaxed())
    table.draw(0)
    assert table.phase == Turn(1, 4 * OPTIONS.turn_ms)
    table.play(1, "4spider")
    assert table.phase.deadline == 4 * OPTIONS.gift_ms

"""Rustles and accusations."""

import pytest

from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game.commands import Rejection
from moth_tui.game.events import Verdict
from moth_tui.game.phases import GiftReason, Race, Turn
from moth_tui.game.ruling import Conditions
from tests.game.harness import OPTIONS, WINDOW_MS, Table, card, cards
from tests.game.twins import seen

RUSTLES = [cmd.Sneak(card("1moth")), cmd.Fake()]


def charged_table(**deal):
    return Table.stacked("4 5 5", "1 1moth 4", "2 2moth 5", charged=[1, 2], **deal)


@pytest.mark.parametrize("name", ["1", "2ant", "3moth"])
def test_rule_06_any_type_of_card_can_be_cheated_away(name):
    table = Table.stacked("1", f"5 {name}", "1", charged=[1])
    table.sneak(1, name)
    table.wait(WINDOW_MS)
    assert (table.hand(1), table.state.vanished) == (cards("5"), cards(name))


def test_rule_06_not_the_guard_and_not_a_card_one_lacks():
    table = charged_table()
    assert table.refusal(0, cmd.Sneak(card("5"))) is Rejection.GUARD_CANNOT_CHEAT
    assert table.refusal(1, cmd.Sneak(card("5"))) is Rejection.NOT_HELD


def test_rule_06_one_at_a_time_even_with_a_fresh_charge():
    table = charged_table(turn=1)
    table.sneak(1, "1moth")
    table.play(1, "4")
    assert table.view(1).charged
    assert table.refusal(1, cmd.Sneak(card("1"))) is Rejection.ALREADY_RUSTLING


def test_rule_06_not_while_an_accusation_is_being_settled():
    table = charged_table()
    table.sneak(1, "1moth")
    table.accuse(1)
    assert table.refusal(2, cmd.Sneak(card("2moth"))) is Rejection.SETTLING
    table.give(0, "5", 1)
    table.sneak(2, "2moth")


def test_rule_07_a_caught_cheater_keeps_the_card_gets_another_and_guards():
    table = charged_table()
    table.sneak(1, "1moth")
    assert table.accuse(1) is Verdict.CAUGHT
    assert table.refusal(0, cmd.Decline(table.step)) is Rejection.MUST_GIVE
    table.give(0, "5", 1)
    table.wait(WINDOW_MS)
    assert (table.hand(0), table.hand(1)) == (cards("4 5"), cards("1 1moth 4 5"))
    assert table.state.guard == 1


def test_rule_07_a_wrong_guard_draws_and_stays_guard():
    table = charged_table(draws="3")
    phase = table.phase
    assert table.accuse(1) is Verdict.FALSE_ALARM
    assert (table.hand(0), table.state.guard, table.phase) == (cards("3 4 5 5"), 0, phase)


def test_rule_07_only_the_guard_accuses_and_only_another_player():
    table = charged_table()
    assert table.refusal(2, cmd.Accuse(1)) is Rejection.NOT_GUARD
    for target in (0, 3, -1):
        assert table.refusal(0, cmd.Accuse(target)) is Rejection.BAD_TARGET


def test_rule_07_an_interrupted_turn_starts_again_after_the_penalty():
    table = charged_table(turn=2)
    table.wait(5_000)
    table.sneak(1, "1moth")
    table.accuse(1)
    assert table.refusal(2, cmd.Play(table.step, card("2"))) is Rejection.NOT_YOUR_TURN
    table.give(0, "5", 1)
    assert table.phase == Turn(2, 5_000 + OPTIONS.turn_ms)


def test_rule_07_a_catch_during_an_action_is_settled_after_it():
    table = Table.stacked("4mosquito 5 5 5", "1 1 1moth", "2", charged=[1])
    table.play(0, "4mosquito")
    table.sneak(1, "1moth")
    table.accuse(1)
    assert isinstance(table.phase, Race)
    assert table.refusal(0, cmd.Accuse(2)) is Rejection.SETTLING
    table.react(1, 200)
    table.react(2, 300)
    table.give(0, "5", 2)
    table.give(1, "1", 2)
    assert (table.phase.reason, table.state.guard) == (GiftReason.PENALTY, 0)
    table.give(0, "5", 1)
    assert (table.state.guard, table.phase.seat) == (1, 1)


@pytest.mark.parametrize("rustle", RUSTLES)
@pytest.mark.parametrize("fits", [True, False])
def test_rule_26_one_charge_comes_back_when_ones_own_turn_ends(rustle, fits):
    table = Table.stacked("4 1", "1 1moth 5" if fits else "1 1moth 2", "1", charged=[1])
    table.do(1, rustle)
    table.wait(WINDOW_MS)
    table.play(0, "4")
    assert table.refusal(1, cmd.Fake()) is Rejection.NO_CHARGE
    table.do(1, cmd.Play(table.step, card("5")) if fits else cmd.Draw(table.step))
    assert table.view(1).charged


def test_rule_26_no_charge_at_any_deal():
    table = Table.shuffled(3)
    assert table.refusal(2, cmd.Fake()) is Rejection.NO_CHARGE
    while table.state.round == 1:
        table.wait(table.state.deadline - table.now)
    assert table.refusal(2, cmd.Fake()) is Rejection.NO_CHARGE


def test_rule_26_no_charge_on_leaving_the_guards_role():
    table = Table.stacked("4 5 5 5", "1 1moth", "1", charged=[1])
    table.play(0, "4")
    table.sneak(1, "1moth")
    table.accuse(1)
    table.give(0, "5", 1)
    assert table.refusal(0, cmd.Fake()) is Rejection.NO_CHARGE


def test_rule_26_a_throw_or_an_ants_card_is_not_a_turn():
    table = Table.stacked("4cockroach 5ant 1", "1 1", "4 2 2")
    table.play(0, "4cockroach")
    table.react(2, 300)
    table.wait_for(Turn)
    table.play(0, "5ant")
    assert [table.view(seat).charged for seat in (1, 2)] == [False, False]


@pytest.mark.parametrize("rustle", RUSTLES)
def test_rule_26_a_last_card_is_neither_sneaked_nor_faked(rustle):
    table = Table.stacked("1", "1moth", "1", charged=[1])
    assert table.refusal(1, rustle) is Rejection.LAST_CARD


@pytest.mark.parametrize("rustle", RUSTLES)
@pytest.mark.parametrize("viewer", [0, 1, 2, None])
def test_rule_27_everyone_sees_the_rustle_and_then_the_open_window(rustle, viewer):
    table = charged_table()
    table.do(1, rustle)
    moving = []
    for ms in (OPTIONS.rustle_ms - 1, 1, OPTIONS.linger_ms - 1, 1):
        table.wait(ms)
        window = table.view(viewer).seats[1].rustle
        moving.append(window and window.moving)
    assert moving == [True, False, False, None]


@pytest.mark.parametrize(
    ("rustle", "after_ms", "verdict", "drawn"),
    [
        (RUSTLES[0], 0, Verdict.CAUGHT, 0),
        (RUSTLES[0], WINDOW_MS - 1, Verdict.CAUGHT, 0),
        (RUSTLES[0], WINDOW_MS, Verdict.TOO_LATE, 0),
        (RUSTLES[0], WINDOW_MS + OPTIONS.too_late_ms, Verdict.TOO_LATE, 0),
        (RUSTLES[0], WINDOW_MS + OPTIONS.too_late_ms + 1, Verdict.FALSE_ALARM, 1),
        (RUSTLES[1], WINDOW_MS - 1, Verdict.FALSE_ALARM, 1),
        (RUSTLES[1], WINDOW_MS, Verdict.TOO_LATE, 0),
    ],
)
def test_rule_30_the_verdict_depends_on_the_window(rustle, after_ms, verdict, drawn):
    table = charged_table()
    table.do(1, rustle)
    table.wait(after_ms)
    assert (table.accuse(1), len(table.hand(0))) == (verdict, 3 + drawn)


def test_rule_30_naming_the_wrong_seat_is_a_false_alarm():
    table = charged_table()
    table.sneak(1, "1moth")
    assert [table.accuse(2), table.accuse(1)] == [Verdict.FALSE_ALARM, Verdict.CAUGHT]


def test_rule_30_a_rustle_is_accused_once():
    table = charged_table()
    table.fake(1)
    table.accuse(1)
    assert table.refusal(0, cmd.Accuse(1)) is Rejection.ALREADY_ACCUSED


@pytest.mark.parametrize(("trip_ms", "held_ms"), [(300, 300), (900, 400)])
def test_rule_30_the_window_is_held_for_the_guards_round_trip(trip_ms, held_ms):
    for late_ms, verdict in [(held_ms - 1, Verdict.CAUGHT), (held_ms, Verdict.TOO_LATE)]:
        table = charged_table()
        table.conditions = Conditions((trip_ms, 50, 50))
        table.sneak(1, "1moth")
        table.wait(WINDOW_MS + late_ms)
        assert table.accuse(1) is verdict


@pytest.mark.parametrize(("rustle", "left"), [(RUSTLES[0], 2), (RUSTLES[1], 3)])
def test_rule_31_the_count_changes_only_when_the_window_closes(rustle, left):
    table = charged_table()
    table.do(1, rustle)
    table.wait(WINDOW_MS - 1)
    assert table.view(0).seats[1].cards == 3
    table.wait(1)
    assert table.view(0).seats[1].cards == left


def test_rule_32_one_catch_lets_the_other_sneak_away_at_once():
    table = charged_table()
    table.sneak(1, "1moth")
    table.sneak(2, "2moth")
    table.accuse(1)
    assert (table.hand(1), table.hand(2)) == (cards("1 1moth 4"), cards("2 5"))
    assert table.refusal(0, cmd.Accuse(2)) is Rejection.SETTLING


def test_rule_33_a_sneaking_card_that_has_become_the_last_stays():
    table = Table.stacked("1", "4 1moth", "1", turn=1, charged=[1])
    table.sneak(1, "1moth")
    table.play(1, "4")
    table.wait(WINDOW_MS)
    assert (table.hand(1), table.view(1).seats[1].rustle) == (cards("1moth"), None)


def test_rule_33_a_card_still_sneaking_at_the_rounds_end_scores():
    table = Table.stacked("4", "1 1moth", "1", charged=[1])
    table.sneak(1, "1moth")
    table.play(0, "4")
    table.wait(WINDOW_MS)
    assert (table.hand(1), table.state.seats[1].total) == (cards("1 1moth"), 11)


def play_the_sneaking_card():
    table = Table.stacked("1", "4 1 1", "1", turn=1, charged=[1])
    table.sneak(1, "4")
    table.play(1, "4")
    return table


def give_the_sneaking_card():
    table = Table.stacked("1", "4spider 5 1 1", "1", turn=1, charged=[1])
    table.sneak(1, "5")
    table.play(1, "4spider")
    table.give(1, "5", 2)
    return table


@pytest.mark.parametrize("part_with_it", [play_the_sneaking_card, give_the_sneaking_card])
def test_rule_33_parting_with_the_card_cancels_the_sneak_but_not_the_guilt(part_with_it):
    table = part_with_it()
    table.wait(WINDOW_MS)
    assert (table.hand(1), table.state.vanished) == (cards("1 1"), ())
    assert part_with_it().accuse(1) is Verdict.CAUGHT


def test_rule_33_playing_an_identical_card_leaves_the_sneak_alone():
    table = Table.stacked("1", "4 4 1", "1", turn=1, charged=[1])
    table.sneak(1, "4")
    table.play(1, "4")
    table.wait(WINDOW_MS)
    assert table.hand(1) == cards("1")


def test_rule_33_a_card_in_the_air_over_a_cockroach_does_not_vanish():
    table = Table.stacked("4cockroach 1", "4 1 1", "1", charged=[1])
    table.sneak(1, "4")
    table.wait(WINDOW_MS - 1)
    table.play(0, "4cockroach")
    table.react(1, 300)
    table.wait_for(Turn)
    assert table.last(ev.WindowClosed).vanished is None
    assert (table.hand(1), table.view(1).top) == (cards("1 1"), card("4"))


def test_a_caught_cheater_cannot_go_out_by_a_gift():
    table = Table.stacked("5 5", "4spider 1", "2", turn=1, charged=[1])
    table.sneak(1, "1")
    table.play(1, "4spider")
    table.accuse(1)
    table.give(1, "1", 2)
    table.give(0, "5", 1)
    assert (table.hand(1), table.state.guard, table.phase.seat) == (cards("5"), 1, 2)


def test_a_last_card_thrown_ends_the_round_before_a_penalty_is_due():
    table = Table.stacked("4cockroach 5", "1 1moth", "4", charged=[1])
    table.sneak(1, "1moth")
    table.play(0, "4cockroach")
    table.accuse(1)
    table.react(2, 300)
    table.wait(OPTIONS.race_ms)
    assert (table.phase.finisher, table.state.caught, table.hand(0)) == (2, None, cards("5"))


def test_a_catch_does_not_show_which_card_was_sneaking():
    moth, number = charged_table(), charged_table()
    moth.sneak(1, "1moth")
    number.sneak(1, "1")
    catches = [table.do(0, cmd.Accuse(1)) for table in (moth, number)]
    for viewer in (2, None):
        assert seen(catches[0], viewer, 0) == seen(catches[1], viewer, 0)
    assert moth.state == number.state


def test_rule_33_throwing_an_identical_card_leaves_the_sneak_alone():
    table = Table.stacked("4cockroach 1", "4 4 1", "1", charged=[1])
    table.sneak(1, "4")
    table.wait(WINDOW_MS - 1)
    table.play(0, "4cockroach")
    table.react(1, 300)
    table.wait_for(Turn)
    assert table.hand(1) == cards("1")


def test_a_card_chosen_for_a_player_spares_the_one_that_is_sneaking():
    table = Table.stacked("4cockroach 1", "4ant 4 1", "1", charged=[1])
    table.sneak(1, "4ant")
    table.play(0, "4cockroach")
    table.react(1, 300)
    table.wait(WINDOW_MS)
    assert (table.view(1).top, table.state.vanished) == (card("4"), cards("4ant"))

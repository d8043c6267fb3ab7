"""Who may send what, late keys, ticks, and resuming after a pause."""

from random import Random

import pytest

from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game.commands import Rejection
from moth_tui.game.game import Game
from moth_tui.game.phases import Ending, Finished, Race, Rerun
from tests.game.harness import OPTIONS, Table, card, cards

HOUR_MS = 3_600_000


@pytest.mark.parametrize("seat", [None, -1, 3])
def test_only_a_seat_of_this_game_can_move(seat):
    table = Table.stacked("1 2", "1 2", "1 2", charged=[1, 2])
    assert table.refusal(seat, cmd.Fake()) is Rejection.NOT_SEATED


@pytest.mark.parametrize("command", [cmd.Tick(), cmd.Resume(), cmd.CallTime()])
def test_a_seat_cannot_send_the_tables_commands(command):
    table = Table.stacked("1", "1", "1")
    table.now = OPTIONS.turn_ms
    assert table.refusal(0, command) is Rejection.NOT_NOW


def test_a_key_meant_for_an_earlier_turn_is_stale():
    table = Table.stacked("1 1", "1", "1", draws="5 5 5")
    step = table.step
    table.wait(3 * OPTIONS.turn_ms)
    assert table.phase.seat == 0
    assert table.refusal(0, cmd.Draw(step)) is Rejection.STALE


def test_an_early_tick_is_refused():
    table = Table.stacked("1", "1", "1")
    table.wait(OPTIONS.turn_ms - 1)
    assert table.refusal(None, cmd.Tick()) is Rejection.NOT_NOW


def test_a_finished_game_takes_nothing_more():
    table = Table.stacked("4", "1 2", "1", charged=[1])
    table.play(0, "4")
    table.wait_for(Finished)
    for seat, command in [(None, cmd.Tick()), (0, cmd.Accuse(1)), (1, cmd.Fake())]:
        assert table.refusal(seat, command) is Rejection.NOT_NOW
    assert table.do(None, cmd.Resume()) == []


@pytest.mark.parametrize(
    ("hand", "played", "time_ms"),
    [
        ("4 1", "4", OPTIONS.turn_ms),
        ("4spider 1", "4spider", OPTIONS.gift_ms),
        ("4", "4", OPTIONS.scores_ms),
    ],
)
def test_resuming_restarts_the_countdown_for_the_same_question(hand, played, time_ms):
    table = Table.stacked(hand, "1", "1")
    table.play(0, played)
    asked = table.step, type(table.phase)
    table.now = HOUR_MS
    table.do(None, cmd.Resume())
    assert (table.step, type(table.phase)) == asked
    assert table.state.deadline == HOUR_MS + time_ms


@pytest.mark.parametrize("name", ["4mosquito", "4cockroach"])
def test_resuming_runs_a_race_again_without_using_up_a_rerun(name):
    table = Table.stacked(f"{name} 1", "4 1", "4 1")
    table.play(0, name)
    kind = table.phase.kind
    table.react(1, 300)
    table.now = HOUR_MS
    for _ in range(2):
        table.do(None, cmd.Resume())
        assert isinstance(table.phase, Rerun)
    table.wait_for(Race)
    assert OPTIONS.rerun_ms <= table.now - HOUR_MS <= 2 * OPTIONS.rerun_ms
    assert (table.phase.kind, table.phase.reruns, table.view(1).reacted) == (kind, 0, False)


def test_a_sneak_whose_window_ran_out_during_a_pause_gets_away():
    table = Table.stacked("4 1", "1 1moth", "1", charged=[1])
    table.sneak(1, "1moth")
    table.now = HOUR_MS
    table.do(None, cmd.Resume())
    table.wait(0)
    assert table.last(ev.WindowClosed).vanished == card("1moth")
    assert table.hand(0) == cards("4 1")


def test_a_game_restored_from_its_events_resumes_and_ends():
    stored = Table.shuffled(3)
    stored.wait(10 * OPTIONS.turn_ms)
    table = Table(Game(stored.game.events, Random(1)))
    table.now = HOUR_MS
    table.do(None, cmd.Resume())
    assert table.wait(0) == []
    assert table.state.seats == stored.state.seats
    table.wait_for(Finished)
    assert table.state.round == 3


@pytest.mark.parametrize("played", ["4", "4spider", "4mosquito", "4cockroach"])
def test_calling_time_scores_the_hands_as_they_stand(played):
    table = Table.stacked(f"{played} 1", "1 1moth", "4 2ant", charged=[1])
    table.sneak(1, "1moth")
    table.play(0, played)
    table.do(None, cmd.CallTime())
    assert (table.phase.ending, table.phase.finisher) == (Ending.TIME_UP, None)
    assert [tally.points for tally in table.phase.tallies] == [1, 11, 6]
    assert table.refusal(None, cmd.CallTime()) is Rejection.NOT_NOW
    table.wait_for(Finished)
    assert table.refusal(None, cmd.CallTime()) is Rejection.NOT_NOW


def test_time_cannot_be_called_before_the_deal():
    table = Table(Game.start(3, OPTIONS, Random(0)))
    assert table.refusal(None, cmd.CallTime()) is Rejection.NOT_NOW

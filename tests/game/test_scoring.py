"""The end of a round and of a game."""

from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game.commands import Rejection
from moth_tui.game.phases import Ending, Finished, Scoring, Tally, Turn
from tests.game.harness import OPTIONS, Table, only


def test_rule_12_held_cards_cost_one_five_or_ten():
    table = Table.stacked("4", "1 2 3ant", "1moth 5moth 2spider 3mosquito 4cockroach")
    table.play(0, "4")
    assert (table.phase.ending, table.phase.finisher) == (Ending.LAST_CARD, 0)
    assert table.phase.tallies == (Tally(0, 0, 0, 0), Tally(2, 1, 0, 7), Tally(0, 3, 2, 35))
    assert [seat.total for seat in table.view(None).seats] == [0, 7, 35]


def test_rule_12_a_last_card_thrown_on_a_cockroach_ends_the_round():
    table = Table.stacked("4cockroach 1", "1", "4")
    table.play(0, "4cockroach")
    table.react(2, 300)
    table.wait(OPTIONS.race_ms)
    assert (table.phase.ending, table.phase.finisher) == (Ending.LAST_CARD, 2)


def test_rule_13_everyone_starts_once_and_fewest_points_wins():
    table = Table.shuffled(4, oldest=2)
    table.wait_for(Finished)
    events = table.game.events
    assert [deal.guard for deal in only(events, ev.Dealt)] == [2, 3, 0, 1]
    rounds = only(events, ev.RoundEnded)
    totals = tuple(sum(end.tallies[seat].points for end in rounds) for seat in range(4))
    assert table.last(ev.GameEnded).totals == totals
    assert table.phase.winners == (totals.index(min(totals)),)


def test_rule_24_equal_totals_share_the_win():
    table = Table.stacked("1", "1ant", "5", spare=False)
    table.draw(0)
    table.wait_for(Finished)
    assert table.phase.winners == (0, 2)


def test_the_next_round_is_dealt_once_everyone_is_ready():
    table = Table.shuffled(3)
    table.wait_for(Scoring)
    table.do(0, cmd.Ready(table.step))
    assert table.refusal(0, cmd.Ready(table.step)) is Rejection.NOT_NOW
    table.do(2, cmd.Ready(table.step))
    assert isinstance(table.phase, Scoring)
    table.do(1, cmd.Ready(table.step))
    assert (table.state.round, table.phase) == (2, Turn(1, table.now + OPTIONS.turn_ms))

"""Short lines, when the game has moved on while they were typed."""

from moth_tui.plain.hearing import Hearing
from tests.game.harness import OPTIONS, Table


def follow(table, seat):
    hearing = Hearing()

    def tell(events=()):
        hearing.tell(table.view(seat), events, table.now / 1000)

    def means(line, after_ms=100):
        return hearing.spell_out(line, (table.now + after_ms) / 1000)

    tell()
    return tell, means


def test_a_call_and_a_swing_are_for_the_rustle_that_was_heard():
    table = Table.stacked("1", "1 2", "1 2", "1 2", turn=1, charged=[2, 3])
    tell, means = follow(table, 0)
    tell(table.fake(2))
    table.wait(1_000)
    tell(table.fake(3))
    assert (means("c"), means("A")) == ("caught 3", "aim 3")
    assert (means("c", 600), means("a", 600)) == ("caught 4", "aim 4")


def test_a_first_rustle_can_be_answered_at_once():
    table = Table.stacked("1", "1 2", "1 2", turn=1, charged=[2])
    tell, means = follow(table, 0)
    table.wait(1_000)
    tell(table.fake(2))
    assert (means("c"), means("a")) == ("c", "a")


def test_a_card_meant_for_a_turn_that_timed_out_is_no_gift():
    table = Table.stacked("1", "4spider 2 2", "1", turn=1)
    tell, means = follow(table, 1)
    tell(table.wait(OPTIONS.turn_ms))
    assert (means("2"), means("p"), means("2", 600)) == ("play 2", "play spider 4", "give 2")


def test_a_question_that_ones_own_move_brought_can_be_answered_at_once():
    table = Table.stacked("1", "4spider 2 2", "1", turn=1)
    tell, means = follow(table, 1)
    table.wait(1_000)
    tell(table.play(1, "4spider"))
    assert means("2") == "give 2"

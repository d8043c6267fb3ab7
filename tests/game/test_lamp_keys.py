"""Where the Guard's two keys point, and what a cheater is told of the risk."""

from moth_tui.game.lamp import Risk, next_aim, risk, suspect
from tests.game.harness import OPTIONS, Table, card


def table_of_five():
    return Table.stacked("4 5", "1 2", "1 2", "1 2", "1 2ant 2moth", charged=[1, 2, 3, 4])


def test_with_no_rustle_the_lamp_moves_on_and_nobody_is_suspected():
    table = table_of_five()
    assert (next_aim(table.view(0)), suspect(table.view(0))) == (2, None)
    table.aim(4)
    assert next_aim(table.view(0)) == 1


def test_the_lamp_goes_to_the_newest_rustle_and_then_to_the_one_before():
    table = table_of_five()
    table.fake(4)
    table.wait(10)
    table.fake(3)
    assert next_aim(table.view(0)) == 3
    table.aim(3)
    assert next_aim(table.view(0)) is None
    table.wait(OPTIONS.swing_ms + OPTIONS.further_ms)
    assert next_aim(table.view(0)) == 4


def test_a_card_that_was_seen_is_accused_wherever_the_lamp_has_gone():
    table = table_of_five()
    table.sneak(1, "2")
    table.wait(10)
    table.fake(3)
    table.aim(3)
    assert suspect(table.view(0)) == 1


def test_a_hunch_falls_on_the_lamps_seat_or_else_the_newest_but_not_on_a_known_fake():
    table = table_of_five()
    for seat in (2, 3, 1):
        table.fake(seat)
        table.wait(10)
    assert suspect(table.view(0)) == 3
    table.aim(2)
    assert suspect(table.view(0)) == 2


def test_the_risk_depends_on_the_card_and_on_where_the_lamp_is():
    table = table_of_five()

    def risks():
        return [risk(table.view(4), card(name)) for name in ("1", "2ant", "2moth")]

    assert risks() == [Risk.FAR, Risk.NEAR, Risk.NEAR]
    table.aim(3)
    table.wait(2 * OPTIONS.swing_ms)
    assert risks() == [Risk.NEAR] * 3
    table.aim(4)
    assert risks() == [Risk.WATCHED] * 3


def test_nothing_is_seen_in_the_dark():
    table = Table.stacked("4spider 1", "1 2moth", "1", charged=[1])
    table.play(0, "4spider")
    assert risk(table.view(1), card("2moth")) is Risk.DARK


def test_the_lamp_is_not_sent_after_a_rustle_that_it_cannot_show():
    table = Table.stacked("4spider 1", "1 2", "1 2", "1 2", charged=[3])
    table.play(0, "4spider")
    table.fake(3)
    table.decline(0)
    assert (next_aim(table.view(0)), suspect(table.view(0))) == (2, 3)

"""The glimpse that an attentive Guard gets as the lamp comes back."""

import pytest

from moth_tui.game import commands as cmd
from moth_tui.game.options import Options
from moth_tui.game.views import Sight
from tests.game.harness import Table, card

SNEAK = cmd.Sneak(card("1"))


def lamp_returns_after_the_rustle(move, seat=1, tell=True):
    table = Table.stacked("2 5", "1 2", "1 4", charged=[seat], options=Options(tell=tell))
    table.do(seat, move)
    table.wait(2_300)
    assert table.view(0).seats[seat].rustle.sight is None
    table.play(0, "2")
    assert not table.view(0).seats[seat].rustle.moving
    return table


@pytest.mark.parametrize(("move", "sight"), [(SNEAK, Sight.CARD), (cmd.Fake(), Sight.EMPTY_HANDS)])
def test_only_the_guard_sees_it_and_only_until_the_window_closes(move, sight):
    table = lamp_returns_after_the_rustle(move)
    sights = [table.view(viewer).seats[1].rustle.sight for viewer in (0, 1, 2, None)]
    assert sights == [sight, None, None, None]
    table.wait(700)
    assert table.view(0).seats[1].rustle is None


def test_a_guard_who_aimed_elsewhere_sees_nothing():
    assert lamp_returns_after_the_rustle(SNEAK, seat=2).view(0).seats[2].rustle.sight is None


def test_it_can_be_turned_off():
    assert lamp_returns_after_the_rustle(SNEAK, tell=False).view(0).seats[1].rustle.sight is None

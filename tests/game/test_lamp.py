"""What the lamp shows, to whom, and when it is out."""

import pytest

from moth_tui.game import commands as cmd
from moth_tui.game.commands import Rejection
from moth_tui.game.events import Verdict
from moth_tui.game.views import Sight
from tests.game.harness import OPTIONS, Table, card

EVERYONE = (0, 1, 2, None)


def sights(table, seat):
    return [table.view(viewer).seats[seat].rustle.sight for viewer in EVERYONE]


@pytest.mark.parametrize(
    ("rustle", "sight"), [(cmd.Sneak(card("2")), Sight.CARD), (cmd.Fake(), Sight.EMPTY_HANDS)]
)
def test_rule_28_the_lamp_shows_the_guard_alone_once_it_has_swung(rustle, sight):
    table = Table.stacked("1", "1", "1 2", turn=1, charged=[2])
    table.do(2, rustle)
    table.aim(2)
    assert [table.view(viewer).aim for viewer in EVERYONE] == [2] * 4
    table.wait(OPTIONS.swing_ms - 1)
    assert sights(table, 2) == [None] * 4
    table.wait(1)
    assert sights(table, 2) == [sight, None, None, None]


def test_rule_28_the_lamp_lights_one_seat():
    table = Table.stacked("1", "1 2", "1 2", turn=1, charged=[1, 2])
    table.sneak(1, "2")
    table.sneak(2, "2")
    assert (sights(table, 1)[0], sights(table, 2)[0]) == (Sight.CARD, None)
    table.aim(2)
    assert (sights(table, 1)[0], sights(table, 2)[0]) == (None, None)


def test_rule_28_only_the_guard_aims_and_at_a_new_seat():
    table = Table.stacked("1", "1", "1")
    assert table.refusal(1, cmd.Aim(2)) is Rejection.NOT_GUARD
    assert table.refusal(0, cmd.Aim(0)) is Rejection.BAD_TARGET
    assert table.refusal(0, cmd.Aim(1)) is Rejection.ALREADY_AIMED


@pytest.mark.parametrize(
    ("turn", "played", "dark"),
    [
        (0, None, True),
        (0, "4spider", True),
        (0, "4", False),
        (2, None, False),
        (2, "4spider", False),
        (2, "4mosquito", True),
        (2, "4cockroach", True),
    ],
)
def test_rule_29_when_the_lamp_is_out(turn, played, dark):
    hands = ["1 1", "1 2", "1 1"]
    hands[turn] += f" {played or ''}"
    table = Table.stacked(*hands, turn=turn, charged=[1])
    if played:
        table.play(turn, played)
    table.sneak(1, "2")
    assert [table.view(viewer).dark for viewer in EVERYONE] == [dark] * 4
    assert sights(table, 1)[0] is (None if dark else Sight.CARD)


def test_rule_29_the_lamp_is_back_as_soon_as_the_guard_has_given():
    table = Table.stacked("1 1", "4mosquito 1 1", "1", turn=1)
    table.play(1, "4mosquito")
    table.react(0, 200)
    table.react(2, 300)
    assert table.view(1).dark
    table.give(0, "1", 2)
    assert not table.view(1).dark


def test_rule_29_in_the_dark_the_guard_aims_unseen():
    table = Table.stacked("4 1", "1", "1 2", charged=[2])
    table.aim(2)
    table.wait(OPTIONS.swing_ms)
    assert [table.view(viewer).aim for viewer in EVERYONE] == [2, None, None, None]
    table.sneak(2, "2")
    table.play(0, "4")
    assert (table.view(1).aim, sights(table, 2)[0]) == (2, Sight.CARD)


def test_rule_29_in_the_dark_the_guard_can_still_accuse():
    table = Table.stacked("4 1", "1", "1 2", charged=[2])
    table.sneak(2, "2")
    assert table.view(0).dark
    assert table.accuse(2) is Verdict.CAUGHT


def test_a_new_guards_lamp_rests_on_the_seat_to_their_left():
    table = Table.stacked("1 5", "1", "1 2", turn=1, charged=[2])
    table.sneak(2, "2")
    table.aim(2)
    table.accuse(2)
    table.give(0, "5", 2)
    assert (table.view(2).aim, table.view(2).swinging) == (0, False)

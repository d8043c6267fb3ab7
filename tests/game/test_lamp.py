"""What the lamp shows, to whom, and when it is out."""

import pytest
from msgspec.structs import replace

from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game.commands import Rejection
from moth_tui.game.events import Verdict
from moth_tui.game.ruling import Conditions
from moth_tui.game.views import Sight, Slip, Swing
from moth_tui.words.sentences import sentence
from tests.game.harness import OPTIONS, WINDOW_MS, Table, card, only
from tests.game.twins import seen

EVERYONE = (0, 1, 2, None)
MOTH = cmd.Sneak(card("2moth"))
SLIPS = [
    (cmd.Sneak(card("2")), OPTIONS.number_slip_ms, Sight.CARD),
    (cmd.Sneak(card("2ant")), OPTIONS.action_slip_ms, Sight.CARD),
    (MOTH, OPTIONS.moth_slip_ms, Sight.CARD),
    (cmd.Fake(), OPTIONS.number_slip_ms, Sight.EMPTY_HANDS),
]


def sights(table, seat):
    return [table.view(viewer).seats[seat].rustle.sight for viewer in EVERYONE]


def race(rustle, aims_after_ms, options=OPTIONS, trip_ms=0):
    """Seat 2 rustles off the lamp, and the Guard's key reaches the table this much later."""
    table = Table.stacked("1", "1", "2 2ant 2moth", turn=2, charged=[2], options=options)
    table.conditions = Conditions((trip_ms, 0, 0))
    table.do(2, rustle)
    table.wait(aims_after_ms)
    table.aim(2)
    table.wait(table.view(0).swing.lands_at - table.now)
    return table


@pytest.mark.parametrize(("rustle", "slip_ms", "sight"), SLIPS)
def test_rule_28_the_lamp_shows_the_guard_alone_if_it_lands_before_the_slip_ends(
    rustle, slip_ms, sight
):
    in_time, late = (race(rustle, slip_ms - OPTIONS.swing_ms + ms) for ms in (0, 1))
    assert sights(in_time, 2) == [sight, None, None, None]
    assert sights(late, 2) == [Sight.TOO_LATE, None, None, None]
    assert [table.view(2).slip for table in (in_time, late)] == [
        Slip(0, slip_ms, True),
        Slip(0, slip_ms, False),
    ]


def test_rule_28_a_late_lamp_leaves_the_hunch():
    assert race(MOTH, OPTIONS.moth_slip_ms).accuse(2) is Verdict.CAUGHT


def test_rule_28_a_late_tick_does_not_make_the_lamp_late():
    table = Table.stacked("1", "1", "2 2moth", charged=[2])
    table.do(2, MOTH)
    table.aim(2)
    table.now = OPTIONS.moth_slip_ms + 100
    table.wait(0)
    assert sights(table, 2)[0] is Sight.CARD


def test_rule_28_the_lamp_lights_one_seat_and_the_guard_remembers():
    table = Table.stacked("1", "1 2", "1 2", turn=1, charged=[1, 2])
    table.sneak(1, "2")
    table.sneak(2, "2")
    table.aim(2)
    table.wait(OPTIONS.swing_ms - 1)
    assert (sights(table, 1)[0], sights(table, 2)[0]) == (Sight.CARD, None)


def test_rule_28_everyone_sees_the_lamp_coming_and_a_far_seat_takes_longer():
    table = Table.stacked("1", "1", "1", "1", "1")
    table.aim(4)
    assert table.view(None).swing == Swing(1, 0, OPTIONS.swing_ms + 2 * OPTIONS.further_ms)
    table.wait(100)
    table.aim(3)
    assert table.view(2).swing == Swing(1, 100, 100 + OPTIONS.swing_ms + OPTIONS.further_ms)


def test_rule_27_cards_slip_more_slowly_at_a_larger_table():
    table = Table.stacked("1", "1", "1 2", "1", "1", charged=[2])
    table.sneak(2, "2")
    assert table.view(2).slip.ends_at == OPTIONS.number_slip_ms + 2 * OPTIONS.crowd_slip_ms


def test_without_the_tell_a_moth_slips_like_a_number():
    table = race(MOTH, OPTIONS.number_slip_ms - OPTIONS.swing_ms + 1, replace(OPTIONS, tell=False))
    assert sights(table, 2)[0] is Sight.TOO_LATE


@pytest.mark.parametrize(("trip_ms", "lost_ms"), [(0, 0), (300, 0), (900, 500)])
def test_rule_28_the_lamp_makes_up_for_the_guards_round_trip(trip_ms, lost_ms):
    table = race(MOTH, 450 + trip_ms, trip_ms=trip_ms)
    assert table.last(ev.Glimpsed).lit_at == 450 + OPTIONS.swing_ms + lost_ms


@pytest.mark.parametrize(("rustle", "sight"), [(MOTH, Sight.CARD), (SLIPS[0][0], Sight.TOO_LATE)])
@pytest.mark.parametrize("reaction_ms", [100, 1_900])
def test_rule_27_a_relaxed_table_gives_a_slow_guard_the_chances_of_a_quick_one(
    rustle, sight, reaction_ms
):
    table = race(rustle, reaction_ms, OPTIONS.relaxed())
    assert sights(table, 2)[0] is sight
    table.wait(2_500)
    assert table.accuse(2) is Verdict.CAUGHT


@pytest.mark.parametrize(
    ("late_ms", "is_accused", "told"),
    [(120, False, "the lamp was 120 ms late"), (-80, True, "the lamp had 80 ms to spare")],
)
def test_rule_31_only_the_two_of_them_learn_how_close_it_was(late_ms, is_accused, told):
    table = race(MOTH, OPTIONS.moth_slip_ms - OPTIONS.swing_ms + late_ms)
    events = table.do(0, cmd.Accuse(2)) if is_accused else table.wait(WINDOW_MS)
    names = ["Ann", "Bo", "Cleo"]
    assert [
        [sentence(event, names, viewer) for event in only(seen(events, viewer, 0), ev.LampTimed)]
        for viewer in EVERYONE
    ] == [[f"Cleo's sneak: {told}"], [], [f"Your sneak: {told}"], []]


def test_rule_31_a_sneak_that_came_to_nothing_unseen_is_timed_as_a_fake():
    sneak, fake = (race(rustle, 900) for rustle in (cmd.Sneak(card("2ant")), cmd.Fake()))
    for table in (sneak, fake):
        table.play(2, "2ant")
        table.wait(WINDOW_MS)
    assert sneak.last(ev.LampTimed) == fake.last(ev.LampTimed)


def test_rule_28_only_the_guard_aims_and_at_a_new_seat():
    table = Table.stacked("1", "1", "1")
    assert table.refusal(1, cmd.Aim(2)) is Rejection.NOT_GUARD
    assert table.refusal(0, cmd.Aim(0)) is Rejection.BAD_TARGET
    assert table.refusal(0, cmd.Aim(1)) is Rejection.ALREADY_AIMED


@pytest.mark.parametrize(
    ("turn", "played", "dark"),
    [
        (0, None, False),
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


def in_the_dark():
    table = Table.stacked("4spider 1 1", "1", "1 2", charged=[2])
    table.play(0, "4spider")
    return table


def test_rule_29_a_lamp_aimed_unseen_in_the_dark_arrives_with_the_light():
    table = in_the_dark()
    table.aim(2)
    assert [table.view(viewer).swinging for viewer in EVERYONE] == [True, False, False, False]
    table.wait(OPTIONS.swing_ms)
    assert [table.view(viewer).aim for viewer in EVERYONE] == [2, None, None, None]
    table.decline(0)
    table.sneak(2, "2")
    assert (table.view(1).aim, sights(table, 2)[0]) == (2, Sight.CARD)


@pytest.mark.parametrize("rustle", [cmd.Sneak(card("2")), cmd.Fake()])
def test_rule_29_the_lamp_never_shows_or_times_a_rustle_that_began_in_the_dark(rustle):
    table = in_the_dark()
    table.aim(2)
    table.wait(OPTIONS.swing_ms)
    table.do(2, rustle)
    table.decline(0)
    assert not table.view(2).dark
    assert table.view(2).slip.in_dark and table.view(0).seats[2].rustle.in_dark
    table.wait(WINDOW_MS)
    assert only(table.game.events, ev.Glimpsed | ev.LampTimed) == []


def test_rule_29_in_the_dark_the_guard_can_still_accuse():
    table = in_the_dark()
    table.sneak(2, "2")
    assert table.accuse(2) is Verdict.CAUGHT


def test_a_new_guards_lamp_rests_on_the_seat_to_their_left():
    table = Table.stacked("1 5", "1", "1 2", turn=1, charged=[2])
    table.sneak(2, "2")
    table.aim(2)
    table.accuse(2)
    table.give(0, "5", 2)
    assert (table.view(2).aim, table.view(2).swinging) == (0, False)

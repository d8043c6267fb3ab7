"""The account of finished rounds."""

from moth_tui.game import events as ev
from moth_tui.game.lamp import Risk
from moth_tui.game.phases import Finished, Race, Scoring
from moth_tui.game.ruling import IDEAL, Conditions
from moth_tui.game.story import Fate, Feats, RustleStory, Story, tell
from moth_tui.game.views import Sight
from moth_tui.words.reveal import closest_call
from tests.game.harness import OPTIONS, WINDOW_MS, Table, card, only
from tests.game.random_play import random_game


def charged_table(**deal):
    return Table.stacked("4 5", "1 1moth", "2 2ant", charged=[1, 2], **deal)


def finish(table):
    table.wait_for(Scoring)
    return tell(table.game.events)


def test_a_round_in_play_is_left_out_whole():
    table = charged_table()
    table.sneak(1, "1moth")
    table.wait(WINDOW_MS)
    table.accuse(2)
    assert tell(table.game.events) == Story([], [Feats()] * 3)


def test_a_sneak_that_got_away_and_a_fake_that_was_ignored():
    table = charged_table()
    table.wait(700)
    table.sneak(1, "1moth")
    table.play(0, "4")
    table.fake(2)
    story = finish(table)
    seen = Sight.CARD, -OPTIONS.moth_slip_ms
    assert story.rounds[0].rustles == [
        RustleStory(700, 1, 0, card("1moth"), False, Fate.GOT_AWAY, *seen, risk=Risk.WATCHED),
        RustleStory(700, 2, 0, None, False, Fate.IGNORED),
    ]
    feats = story.feats[1]
    assert (feats.moths_smuggled, feats.points_smuggled) == (1, 10)


def test_rule_31_the_story_keeps_the_sneak_that_came_closest():
    table = Table.stacked("4 5", "1 1moth", "2 2ant", "1 5", charged=[1, 2, 3])
    table.sneak(1, "1moth")
    table.sneak(2, "2ant")
    table.fake(3)
    table.wait(OPTIONS.slip_ms(card("2ant"), 4) + 120 - OPTIONS.swing_ms)
    table.aim(2)
    (told,) = finish(table).rounds
    assert closest_call(told, ["Ann", "Bo", "Cleo", "Dev"]) == (
        "Closest call: Cleo sneaking ant 2, and the lamp was 120 ms late"
    )


def test_a_round_in_which_no_sneak_met_the_lamp_has_no_closest_call():
    table = charged_table()
    table.fake(1)
    table.sneak(2, "2ant")
    assert finish(table).rounds[0].closest_call is None


def test_a_catch_is_the_old_guards_feat():
    table = charged_table()
    table.sneak(1, "1moth")
    table.sneak(2, "2ant")
    table.accuse(1)
    story = finish(table)
    assert [rustle.fate for rustle in story.rounds[0].rustles] == [Fate.CAUGHT, Fate.GOT_AWAY]
    assert story.rounds[0].guard_changes == 1
    assert [feats.catches for feats in story.feats] == [1, 0, 0]
    assert (story.feats[2].moths_smuggled, story.feats[2].points_smuggled) == (0, 5)


def test_only_an_accused_fake_fools_the_guard():
    table = charged_table()
    table.fake(1)
    table.accuse(1)
    table.accuse(2)
    table.wait(WINDOW_MS)
    assert table.accuse(1) is ev.Verdict.TOO_LATE
    story = finish(table)
    assert [rustle.fate for rustle in story.rounds[0].rustles] == [Fate.FOOLED_GUARD]
    assert story.feats[0].false_alarms == 2


def test_a_sneak_cut_short_by_the_rounds_end_is_kept():
    table = Table.stacked("4", "1 1moth", "2", charged=[1])
    table.sneak(1, "1moth")
    table.wait(900)
    table.play(0, "4")
    (told,) = finish(table).rounds
    assert (told.rustles[0].fate, told.points, told.length_ms) == (Fate.KEPT, (0, 11, 1), 900)


def test_slap_times_leave_out_false_starts_and_void_races():
    table = Table.stacked("4mosquito 1", "1", "2")
    table.play(0, "4mosquito")
    table.conditions = Conditions(stall_ms=200)
    table.react(1, 110)
    table.react(2, 120)
    table.conditions = IDEAL
    table.wait_for(Race)
    table.react(1, 280)
    table.react(2, 250, early_presses=1)
    assert [feats.slaps_ms for feats in finish(table).feats] == [[], [280], []]


def test_a_throw_is_not_a_slap():
    table = Table.stacked("4cockroach 1", "4", "2")
    table.play(0, "4cockroach")
    table.react(1, 280)
    assert finish(table).feats[1].slaps_ms == []


def test_the_story_of_a_whole_game_agrees_with_its_events():
    table = random_game(seed=1)
    assert isinstance(table.phase, Finished)
    events = table.game.events
    story = tell(events)
    totals = tuple(map(sum, zip(*(told.points for told in story.rounds), strict=True)))
    assert totals == table.last(ev.GameEnded).totals
    spans = zip(only(events, ev.Dealt), only(events, ev.RoundEnded), strict=True)
    assert [told.length_ms for told in story.rounds] == [end.at - deal.at for deal, end in spans]
    rustles = [rustle for told in story.rounds for rustle in told.rustles]
    assert [(c.seat, c.card) for c in rustles] == [
        (e.seat, e.card) for e in only(events, ev.Rustled)
    ]

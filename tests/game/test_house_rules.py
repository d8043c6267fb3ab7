"""The house rules, and deals that depend on a seed alone."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest

from moth_tui.bots.arena.table import play_game
from moth_tui.bots.levels import Level
from moth_tui.bots.profiles import PROFILES
from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game.cards import Kind
from moth_tui.game.commands import Rejection
from moth_tui.game.game import Game
from moth_tui.game.house_rules import HOUSE_RULES, in_force, is_announced, with_rules
from moth_tui.game.phases import Finished, Scoring, Turn
from moth_tui.game.visibility import see_event
from server.store import codec
from tests.game.harness import OPTIONS, WINDOW_MS, Table, card, only
from tests.game.twins import seen

RULES_PAGE = Path(__file__).parents[2] / "docs" / "rules.md"


def under(*names):
    return with_rules(OPTIONS, names)


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_a_rule_is_stored_with_its_game_and_named_in_every_view(name):
    stored = codec.encode(Table.shuffled(3, options=under(name, name)).game.events)
    restored = Game(codec.decode(stored), Random(0))
    assert restored.state.options == under(name) != OPTIONS
    assert in_force(restored.view(None).options) == [HOUSE_RULES[name]]
    assert f"| `{name}` | {HOUSE_RULES[name].sentence}" in RULES_PAGE.read_text("utf-8")


@pytest.mark.parametrize("level", Level)
def test_bots_play_all_the_rules_at_once_legally_and_in_time(level):
    events = play_game([PROFILES[level]] * 4, under(*HOUSE_RULES), Random(0))
    assert not only(events, ev.TimedOut)
    assert any(event.thrown for event in only(events, ev.Played))


@pytest.mark.parametrize(
    ("names", "moths", "mosquitoes"),
    [((), 8, 5), (["moth-plague"], 13, 5), (["swarm"], 8, 10), (HOUSE_RULES, 13, 10)],
)
def test_the_deck_keeps_its_size(names, moths, mosquitoes):
    dealt = Table.shuffled(3, options=under(*names)).last(ev.Dealt)
    kinds = Counter(each.kind for each in (*sum(dealt.hands, ()), dealt.top, *dealt.stock))
    assert (kinds.total(), kinds[Kind.MOTH], kinds[Kind.MOSQUITO]) == (71, moths, mosquitoes)


def test_a_flickering_lamp_is_out_for_some_whole_turns():
    table, dark = Table.shuffled(5, options=under("flickering-lamp")), []
    while not isinstance(table.phase, Finished):
        if isinstance(table.phase, Turn):
            dark.append(table.view(None).dark)
        table.wait(table.state.deadline - table.now)
    assert sum(dark) / len(dark) == pytest.approx(0.25, abs=0.08)


def test_find_the_match_throws_only_the_card_that_is_named():
    table = Table.stacked("4cockroach 1", "1 4 4ant 4moth", "1", options=under("find-the-match"))
    table.play(0, "4cockroach")

    def throw(name):
        return cmd.React(table.step, 300, card=name and card(name))

    refusals = [table.refusal(1, throw(name)) for name in (None, "1", "4spider", "4moth")]
    assert refusals == [*[Rejection.WRONG_MATCH] * 3, Rejection.MOTH_IS_FOR_GUARD]
    assert table.refusal(2, throw("1")) is Rejection.NO_MATCH
    table.do(1, throw("4"))
    table.wait_for(Turn)
    assert table.view(1).top == card("4")


def test_poker_face_announces_a_sneak_to_the_cheater_alone():
    table = Table.stacked("1", "1 2", "1", charged=[1], options=under("poker-face"))
    events = [*table.sneak(1, "2"), *table.wait(WINDOW_MS)]

    def announced(viewer):
        view = table.view(viewer)
        return {type(event) for event in seen(events, viewer, 0) if is_announced(event, view)}

    assert announced(0) == announced(2) == announced(None) == {ev.RustleEnded}
    assert announced(1) >= {ev.Rustled, ev.WindowClosed}


def deals(deal_seed, rng_seed):
    """Each round is played by its time limits, and the game is restored before the next."""
    table = Table.shuffled(3, rng_seed, under("flickering-lamp"), deal_seed=deal_seed)
    while table.state.round < 3:
        table.wait_for(Scoring)
        table.game = Game(codec.decode(codec.encode(table.game.events)), Random(rng_seed))
        table.wait_for(Turn)
    return [(dealt.hands, dealt.top, dealt.stock) for dealt in only(table.game.events, ev.Dealt)]


def test_a_deal_seed_alone_decides_every_deal_also_after_a_restart():
    assert deals("monday", 1) == deals("monday", 2)
    assert len({*deals("monday", 1), *deals("tuesday", 1)}) == 6


def test_no_seat_is_shown_the_deal_seed():
    table = Table.shuffled(3, deal_seed="monday")
    for viewer in (0, None):
        shown = [see_event(event, viewer, 0) for event in table.game.events], table.view(viewer)
        assert "monday" not in repr(shown)

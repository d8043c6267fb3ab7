"""What holds in every game, whatever is sent."""

from collections import Counter
from functools import cache
from random import Random
from typing import get_args

import msgspec
import pytest

from moth_tui.game import events as ev
from moth_tui.game.cards import deck_with
from moth_tui.game.commands import Rejection
from moth_tui.game.evolve import replay
from moth_tui.game.game import Game
from moth_tui.game.phases import Ending, Finished, Turn
from tests.game.harness import Table, only
from tests.game.random_play import random_commands, random_game, random_table
from tests.game.twins import is_under_the_lamp

SEEDS = range(18)


class Record:
    """One random game, with the state after each accepted command."""

    def __init__(self, seed):
        self.table = table = random_table(seed)
        self.states = {len(table.game.events): table.state}
        self.rejections = Counter()
        self.changed_by_rejection = []
        for seat, command in random_commands(table, seed):
            before = table.state, len(table.game.events)
            result = table.send(seat, command)
            if isinstance(result, Rejection):
                self.rejections[result] += 1
                if (table.state, len(table.game.events)) != before:
                    self.changed_by_rejection.append(command)
            else:
                self.states[len(table.game.events)] = table.state


record = cache(Record)


@pytest.mark.parametrize("seed", SEEDS)
def test_all_71_cards_are_always_accounted_for(seed):
    options = record(seed).table.state.options
    deck = deck_with(options.extra_moths, options.extra_racers)
    assert len(deck) == 71
    for state in record(seed).states.values():
        held = sum((seat.hand for seat in state.seats), ())
        assert Counter(held + state.stock + state.pile + state.vanished) == Counter(deck)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_states_invariants_hold(seed):
    steps = []
    for state in record(seed).states.values():
        guard = state.seats[state.guard]
        assert (guard.charged, guard.rustle) == (False, None)
        assert state.aim != state.guard
        for seat in state.seats:
            assert seat.hand == tuple(sorted(seat.hand))
            if seat.rustle and seat.rustle.card and not seat.rustle.cancelled:
                assert seat.rustle.card in seat.hand
        if state.caught is not None:
            assert not any(seat.rustle for seat in state.seats)
        if isinstance(state.phase, Turn):
            assert state.caught is None
            assert all(seat.hand for seat in state.seats)
        steps.append(state.step)
    assert steps == sorted(steps)


@pytest.mark.parametrize("seed", SEEDS)
def test_rule_28_a_rustle_is_glimpsed_exactly_when_the_lit_lamp_first_rests_on_it(seed):
    played = record(seed)
    events = played.table.game.events
    for state in played.states.values():
        rustle = state.seats[state.aim].rustle
        is_lit = rustle and not rustle.in_dark and is_under_the_lamp(state, state.aim)
        assert not is_lit or rustle.sight is not None
    for index, event in enumerate(events):
        if isinstance(event, ev.Glimpsed):
            assert is_under_the_lamp(played.states[index + 1], event.seat)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_rejected_command_changes_nothing(seed):
    assert record(seed).rejections.total() > 100
    assert record(seed).changed_by_rejection == []


def test_rejected_commands_do_not_even_use_up_random_numbers():
    noisy, quiet = random_table(4), random_table(4)
    for seat, command in random_commands(noisy, 4):
        if not isinstance(noisy.send(seat, command), Rejection):
            quiet.now, quiet.conditions = noisy.now, noisy.conditions
            quiet.do(seat, command)
    assert quiet.game.events == noisy.game.events


@pytest.mark.parametrize("seed", SEEDS)
def test_every_game_ends_after_one_round_per_player(seed):
    table = record(seed).table
    assert isinstance(table.phase, Finished)
    assert len(only(table.game.events, ev.RoundEnded)) == len(table.state.seats)


@pytest.mark.parametrize("seed", SEEDS[:6])
def test_a_game_that_everyone_abandons_halfway_still_ends(seed):
    played = record(seed)
    count = sorted(played.states)[len(played.states) // 2]
    table = Table(Game(played.table.game.events[:count], Random(seed)))
    table.now = table.game.events[-1].at
    table.wait(24 * 3_600_000)
    assert isinstance(table.phase, Finished)


@pytest.mark.parametrize("seed", SEEDS)
def test_replaying_the_events_gives_the_same_state_also_from_json(seed):
    played = record(seed)
    events = played.table.game.events
    stored = msgspec.json.decode(msgspec.json.encode(events), type=list[ev.Event])
    # Reprs too, because a bare tuple equals a card and a bare string equals an enum member.
    assert repr(stored) == repr(events)
    for count in (*Random(seed).sample(sorted(played.states), 2), len(events)):
        assert replay(events[:count]) == replay(stored[:count]) == played.states[count]


def test_a_seed_decides_the_whole_game():
    assert random_game(0).game.events == record(0).table.game.events


def test_the_random_games_reach_every_event_and_every_rejection():
    events = [event for seed in SEEDS for event in record(seed).table.game.events]
    assert {type(event) for event in events} == set(get_args(ev.Event))
    assert {event.ending for event in only(events, ev.RoundEnded)} == set(Ending)
    assert {event.verdict for event in only(events, ev.Accused)} == set(ev.Verdict)
    rejections = {rejection for seed in SEEDS for rejection in record(seed).rejections}
    assert rejections == set(Rejection) - {Rejection.NOT_SEATED}

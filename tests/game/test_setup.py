"""The deck, the deal and the first Guard."""

from collections import Counter
from random import Random

import pytest

from moth_tui.game.cards import ACTIONS, DECK, Kind
from moth_tui.game.game import Game
from moth_tui.game.phases import Turn
from tests.game.harness import OPTIONS, Table


def first_deal_showing(kind):
    tables = (Table.shuffled(3, seed) for seed in range(500))
    return next(table for table in tables if table.state.pile[0].kind is kind)


def test_rule_01_the_deck_has_71_cards_numbered_one_to_five():
    kinds = Counter(card.kind for card in DECK)
    assert kinds == {Kind.NUMBER: 43, Kind.MOTH: 8} | dict.fromkeys(ACTIONS, 5)
    assert len(DECK) == 71
    assert {card.number for card in DECK} == {1, 2, 3, 4, 5}


@pytest.mark.parametrize("players", [2, 6])
def test_rule_01_a_game_takes_three_to_five_players(players):
    with pytest.raises(ValueError, match="3 to 5 players"):
        Game.start(players, OPTIONS, Random(0))


@pytest.mark.parametrize("players", [3, 4, 5])
def test_rule_02_eight_cards_each_and_one_turned_up(players):
    state = Table.shuffled(players).state
    assert [len(seat.hand) for seat in state.seats] == [8] * players
    assert (len(state.pile), len(state.stock)) == (1, 70 - 8 * players)


@pytest.mark.parametrize("kind", ACTIONS)
def test_rule_02_an_action_card_turned_up_does_nothing(kind):
    table = first_deal_showing(kind)
    assert table.phase == Turn(0, OPTIONS.turn_ms)
    assert [len(seat.hand) for seat in table.state.seats] == [8, 8, 8]


def test_rule_14_the_spread_of_numbers():
    def spread(kind):
        return [DECK.count((number, kind)) for number in range(1, 6)]

    assert spread(Kind.NUMBER) == [9, 9, 9, 8, 8]
    assert spread(Kind.MOTH) == [1, 1, 2, 2, 2]
    assert [spread(kind) for kind in ACTIONS] == [[1] * 5] * 4


@pytest.mark.parametrize(("start", "oldest"), [({}, 0), ({"oldest": 2}, 2)])
def test_rule_15_the_seat_marked_oldest_guards_and_moves_first(start, oldest):
    table = Table.shuffled(4, **start)
    assert (table.state.guard, table.phase.seat) == (oldest, oldest)


def test_rule_16_a_moth_turned_up_stays_and_counts_as_its_number():
    assert first_deal_showing(Kind.MOTH).phase == Turn(0, OPTIONS.turn_ms)
    table = Table.stacked("1 1", "4 5", "1 1", top="3moth", turn=1)
    table.play(1, "4")
    assert table.phase.seat == 2

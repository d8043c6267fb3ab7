import json
from random import Random

import msgspec
import pytest

from moth_tui.bots.arena.strategies import SKILLED, STRATEGIES
from moth_tui.bots.arena.table import play_game
from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game.house_rules import HOUSE_RULES, with_rules
from moth_tui.game.options import Options
from moth_tui.protocol import events, lines, messages, moves
from moth_tui.protocol.lines import BadLine
from moth_tui.protocol.player import ProgramPlayer
from tests.game.harness import WINDOW_MS, Table, card
from tests.protocol.seat import NAMES, ProgramSeat, kinds, named

WAIT = {"move": "wait"}


def seat_at(seat, turn=1, charged=(1, 2)):
    table = Table.stacked("2 4 5", "2 2 4ant 5moth", "1 2 4", turn=turn, charged=charged)
    return ProgramSeat(table, seat)


def error_of(seat, move):
    with pytest.raises(BadLine) as caught:
        seat.send(move)
    return caught.value.error.code, caught.value.error.message


def test_a_view_is_exactly_this():
    two, ant, moth = (
        {"number": n, "kind": kind} for n, kind in ((2, "number"), (4, "ant"), (5, "moth"))
    )
    seat = seat_at(1)
    step = seat.table.step
    assert seat.view() == {
        "type": "view",
        "protocol": 1,
        "now": 0,
        "round": 1,
        "rounds": 1,
        "rules": [],
        "phase": "turn",
        "waiting_for": [1],
        "deadline": 15_000,
        "seat": 1,
        "hand": [two, two, ant, moth],
        "top": {"number": 3, "kind": "number"},
        "stock": 60,
        "guard": 0,
        "lamp": {"lit": True, "seat": 1, "lands_at": None},
        "slip": None,
        "seats": [
            {"name": name, "cards": cards, "points": 0, "rustle": None}
            for name, cards in (("ann", 3), ("bo", 4), ("cleo", 3))
        ],
        "events": [],
        "doing": [],
        "legal": [
            {"move": "play", "card": ant, "step": step},
            {"move": "play", "card": two, "step": step},
            {"move": "wait"},
            *({"move": "sneak", "card": one, "risk": "watched"} for one in (two, ant, moth)),
            {"move": "fake"},
        ],
    }


def test_what_happens_while_a_view_is_out_goes_into_the_next():
    seat = seat_at(0)
    assert seat.view()
    seat.table.do(2, cmd.Fake())
    seat.table.play(1, "2")
    assert seat.view() is None
    seat.send(WAIT)
    assert [event["event"] for event in seat.view()["events"]] == ["rustled", "played"]
    seat.send(WAIT)
    assert seat.view() is None


def test_a_view_that_is_never_answered_is_given_up_after_a_turns_time():
    seat = seat_at(0)
    assert seat.view()
    seat.table.wait(14_999)
    seat.table.play(1, "2")
    assert seat.view() is None
    seat.table.wait(1)
    assert seat.view()["waiting_for"] == [2]


def test_a_seat_with_no_choice_is_not_asked_and_misses_no_event():
    seat = seat_at(2, turn=0, charged=())
    assert kinds(seat.view()) == ["wait"]
    seat.send(WAIT)
    seat.table.play(0, "4")
    assert seat.view() is None
    seat.table.do(1, cmd.Draw(seat.table.step))
    played, drew = seat.view()["events"]
    assert (played["card"]["number"], drew["seat"], drew["card"]) == (4, 1, None)


def test_a_program_that_waits_in_its_turn_is_asked_again_less_and_less_often():
    seat, asked_at = seat_at(1), []
    for _ in range(149):
        if seat.view():
            asked_at.append(seat.table.now)
            seat.send(WAIT)
        seat.table.wait(100)
    assert asked_at == [0, 1000, 2000, 4000, 8000]


def test_it_can_sneak_while_it_plays_but_not_change_its_card():
    seat = seat_at(1)
    first, second = named(seat.view(), "play")
    seat.send(first)
    view = seat.view()
    assert (view["doing"], kinds(view)) == ([first], ["wait", "sneak", "fake"])
    assert error_of(seat, second)[0] == "illegal"
    seat.send({"move": "fake"})
    assert [seat.finish(), seat.finish()] == [cmd.Fake(), cmd.Play(first["step"], card("4ant"))]


def test_a_move_that_is_overtaken_is_dropped_and_the_turn_is_offered_again():
    seat = seat_at(1)
    seat.table.do(1, cmd.Sneak(card("4ant")))
    seat.send(named(seat.view(), "play")[1])
    seat.table.wait(WINDOW_MS)
    view = seat.view()
    assert (view["doing"], len(named(view, "play")), seat.player.act_at) == ([], 1, None)


@pytest.mark.parametrize("took_ms", [300, 1200])
def test_only_a_slow_answer_is_blamed_for_crossing_with_the_game(took_ms):
    seat = seat_at(0)
    seat.table.do(2, cmd.Fake())
    seat.table.wait(WINDOW_MS - 200)
    (accuse,) = named(seat.view(), "accuse")
    seat.table.wait(took_ms)
    if took_ms > 1000:
        assert error_of(seat, accuse)[0] == "stale"
    else:
        seat.send(accuse)
    assert seat.player.act_at is None


@pytest.mark.parametrize(
    ("index", "move", "code", "words"),
    [
        (1, {"move": "draw", "step": 99}, "stale", "is over"),
        (1, {"move": "draw"}, "illegal", "A card fits"),
        (1, {"move": "play", "card": {"number": 9, "kind": "ant"}}, "illegal", "do not hold"),
        (1, {"move": "aim", "seat": 2}, "illegal", "Only the Guard"),
        (0, {"move": "aim", "seat": -1}, "illegal", "another player"),
        (0, {"move": "accuse", "seat": 2}, "illegal", "not rustling"),
        (0, {"move": "slap"}, "illegal", "Not now"),
    ],
)
def test_a_refused_move_is_told_why_and_a_new_view_follows(index, move, code, words):
    seat = seat_at(index)
    legal = seat.view()["legal"]
    told = error_of(seat, {"step": seat.table.step} | move)
    assert told[0] == code
    assert words in told[1]
    assert seat.view() is None
    seat.table.wait(1000)
    assert seat.view()["legal"] == legal


class Monkey:
    """Answers each view with any of its moves, and checks each message against its type."""

    def __init__(self, rng):
        self.wake_at = self._player = None
        self.offered, self.told = set(), []
        self._rng = rng

    def observe(self, view, seen, now):
        if not isinstance(seen[-1], ev.GameEnded):
            self._player = self._player or ProgramPlayer(view, self._rng)
            self._player.observe(view, seen, now)
            self.wake_at = now

    def act(self, view, now):
        player = self._player
        while message := player.ask(NAMES[: len(view.seats)], now):
            line = lines.encode(message)
            assert msgspec.json.decode(line, type=messages.Message) == message
            self.offered |= set(map(type, message.legal))
            self.told += message.events
            assert message.legal.count(moves.Wait()) == 1
            player.hear(json.dumps(self._rng.choice(json.loads(line)["legal"])).encode(), now)
        move = player.act(now)
        self.wake_at = min(filter(None, (player.ask_at, player.act_at)), default=None)
        return move


def test_any_legal_object_is_accepted_and_every_move_and_event_occurs():
    """The arena raises if the rules refuse a move."""
    offered, told = set(), set()
    for seed in range(12):
        options = with_rules(Options(), HOUSE_RULES if seed % 2 else ())
        monkey = Monkey(Random(seed))
        seats = [monkey, *[STRATEGIES[SKILLED]] * (2 + seed % 3)]
        happened = play_game(seats, options, Random(seed))
        played = [(e.at, e.seat) for e in happened if isinstance(e, ev.Played)]
        assert [(e.at, e.seat) for e in monkey.told if isinstance(e, events.Played)] == played
        offered |= monkey.offered
        told |= set(map(type, monkey.told))
    assert offered == set(moves.Move.__args__)
    assert told == set(events.Event.__args__)

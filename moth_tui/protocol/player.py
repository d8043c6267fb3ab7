"""A program in one seat of one game, the same on the server and in the simulator.

- One view is out at a time, so an answer is never mistaken for another view's and a slow program
  never falls behind: whatever happens meanwhile goes into its next view.
- A view is sent when something has changed and the seat has a choice, and as a round begins or
  ends. It is sent again after a bad line, and while the table waits for this seat.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game import legal
from moth_tui.game.views import View
from moth_tui.protocol import events, lines, messages, moves, offers, translate
from moth_tui.protocol.hands import Hands
from moth_tui.protocol.lines import BadLine

_ASK_AGAIN_MS = 1_000
_CROSSING_MS = 1_000
"""An answer this prompt is not at fault if the game moved on while it was on the link."""
_LEAST_PATIENCE_MS = 2_000
"""A view is given up on after a turn's time, or after this at a table that is sped up."""


def _is_routine(event: ev.Event, view: View) -> bool:
    """Whether the seat knew that it was coming, and has nothing new to decide."""
    if isinstance(event, ev.LampAimed) and view.is_guard:
        return not any(seat.rustle for seat in view.seats)
    return isinstance(event, ev.LampLanded | ev.RustleEnded)


def _is_awaited(move: cmd.Move | None) -> bool:
    """Whether the table stands still until a move like this comes."""
    return isinstance(move, cmd.Play | cmd.Draw | cmd.Give | cmd.Decline)


class _Asked(NamedTuple):
    at: int
    until: int
    offered: list[cmd.Move]


class ProgramPlayer:
    """Call `observe` after each change, and `ask` and `act` once their times have come."""

    def __init__(
        self,
        view: View,
        rng: Random,
        is_person: Callable[[int], bool] = lambda seat: False,
        turn_ms: int | None = None,
        on_turn: Callable[[], None] = lambda: None,
    ) -> None:
        """`on_turn` is called when it answers a turn or a gift, even one taken for it since."""
        self._on_turn = on_turn
        self._view = view
        self._hands = Hands(rng, is_person, turn_ms)
        self._events: list[events.Event] = []
        self._asked: _Asked | None = None
        self._ask_at: int | None = None
        self._must_ask = True
        """Whether the next view goes out even if there is nothing to choose."""
        self._changed_at = self._told_up_to = 0

    @property
    def is_asking(self) -> bool:
        return self._asked is not None

    @property
    def ask_at(self) -> int | None:
        if self._ask_at is None or self._asked is None:
            return self._ask_at
        return max(self._ask_at, self._asked.until)

    @property
    def act_at(self) -> int | None:
        return self._hands.due

    def observe(self, view: View, seen: Sequence[ev.Event], now: int) -> None:
        self._view = view
        self._hands.observe(view, seen, now)
        for event in seen:
            if (told := translate.event(event, len(view.seats))) is not None:
                self._events.append(told)
                self._must_ask |= isinstance(told, events.Dealt | events.RoundEnded)
        self._changed_at = now
        if not seen or not all(_is_routine(event, view) for event in seen):
            self._ask_at = now

    def ask(self, names: Sequence[str], now: int) -> messages.View | None:
        """The view to send now, if there is one."""
        if (ask_at := self.ask_at) is None or ask_at > now:
            return None
        self._ask_at = None
        view, is_free = self._view, self._hands.is_free_for
        answers = list(filter(is_free, offers.answers(view)))
        chances = list(filter(is_free, offers.chances(view)))
        if not (answers or chances or self._must_ask):
            return None
        patience_ms = max(_LEAST_PATIENCE_MS, view.options.turn_ms)
        self._asked = _Asked(now, now + patience_ms, answers + chances)
        self._must_ask, self._told_up_to = False, self._changed_at
        happened, self._events = self._events, []
        doing = [translate.move(move, view) for move in self._hands.doing]
        choices = [translate.move(move, view) for move in answers + chances]
        choices.insert(len(answers), moves.Wait())
        return translate.view(view, names, now, happened, doing, choices)

    def hear(self, line: bytes, now: int, lag_ms: int = 0) -> None:
        """Sets the hands going, or raises `BadLine`.

        Any line counts as the answer to the view that is out. One that nobody asked for is judged
        like any other.
        """
        asked, self._asked = self._asked, None
        try:
            move = translate.command(lines.decode(line))
            if asked and move in asked.offered and _is_awaited(move):
                self._on_turn()
            if move is None or not self._can_begin(move, asked, now):
                if self._is_holding_up_the_table():
                    self._ask_again(now, now - self._hands.step_began)
                return
        except BadLine:
            self._must_ask = True
            self._ask_again(now)
            raise
        # A move that was sent unasked may answer a change that the program could only guess at.
        learnt_at = now if asked is None else self._told_up_to
        self._hands.begin(move, self._view, learnt_at, now, lag_ms)
        self._ask_at = now  # It may want to do something else as well.

    def act(self, now: int) -> cmd.Move | None:
        move = self._hands.finish(now)
        if isinstance(move, cmd.React):
            # A program's slap names no card, so its hands find the match under any house rule.
            return replace(move, card=legal.card_to_throw(self._view))
        return move

    def _can_begin(self, move: cmd.Move, asked: _Asked | None, now: int) -> bool:
        if not offers.is_offered(self._view, move):
            if asked is None or move not in asked.offered:
                raise offers.refusal(self._view, move)
            if now - asked.at > _CROSSING_MS:
                raise BadLine("stale", "That move is stale: the game has moved on since its view.")
            return False
        if not self._hands.is_free_for(move):
            raise BadLine("illegal", "That move is illegal. One of its kind is still being made.")
        return True

    def _is_holding_up_the_table(self) -> bool:
        return any(map(_is_awaited, filter(self._hands.is_free_for, offers.answers(self._view))))

    def _ask_again(self, now: int, waited_ms: int = 0) -> None:
        """Each pause is as long as the wait so far, so a program that always waits costs little."""
        if self._ask_at is None:
            self._ask_at = now + max(waited_ms, round(_ASK_AGAIN_MS / self._view.options.speed))

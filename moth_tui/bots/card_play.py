"""Answering the table: turns, gifts, slaps, throws and the round's scores."""

from collections.abc import Sequence
from random import Random

from moth_tui.bots.pace import Pace
from moth_tui.bots.profiles import Profile
from moth_tui.bots.timing import race_ms, thinking_ms
from moth_tui.game import commands as cmd
from moth_tui.game import legal
from moth_tui.game.cards import Card
from moth_tui.game.phases import Giving, Race, Scoring, Turn
from moth_tui.game.views import View

_READY_MS = 500


def best_to_shed(view: View, cards: Sequence[Card]) -> Card:
    """The costliest; among equals a number held twice, so that more piles still fit."""
    numbers = [card.number for card in view.hand]
    return max(cards, key=lambda c: (c != view.sneaking, c.cost, numbers.count(c.number)))


class CardPlay:
    def __init__(self, profile: Profile, rng: Random, pace: Pace) -> None:
        self._pace = pace
        self._profile = profile
        self._rng = rng
        self.due: int | None = None

    def plan(self, view: View, now: int) -> None:
        """Start thinking about whatever the table asks of this seat."""
        phase, turn_ms, rng = view.phase, self._pace.turn_ms_under(view.options), self._rng
        self.due = None
        if isinstance(phase, Turn):
            if phase.seat == view.seat:
                self.due = now + thinking_ms(rng, turn_ms, view)
        elif isinstance(phase, Giving):
            if view.seat in phase.givers:
                self.due = now + thinking_ms(rng, turn_ms, view)
        elif isinstance(phase, Race):
            if legal.must_react(view):
                self.due = now + race_ms(rng, self._profile, view)
        elif isinstance(phase, Scoring) and view.seat not in phase.ready:
            self.due = now + thinking_ms(rng, _READY_MS, view)

    def act(self, view: View) -> cmd.Move | None:
        due, self.due = self.due, None
        phase = view.phase
        if isinstance(phase, Race) and due is not None:
            # The planned time, so that a busy server does not slow the bot's hand.
            reaction = cmd.React(view.step, due - phase.cued_at, card=legal.card_to_throw(view))
            # The only matching card may have been sneaked away meanwhile.
            return reaction if legal.allows(view, reaction) else None
        if isinstance(phase, Turn):
            cards = legal.playable(view)
            return cmd.Play(view.step, self._pick(view, cards)) if cards else cmd.Draw(view.step)
        move = legal.default_move(view)
        if isinstance(move, cmd.Give):
            return cmd.Give(view.step, self._pick(view, legal.giveable(view)), move.to)
        return move

    def _pick(self, view: View, cards: list[Card]) -> Card:
        if self._rng.random() < self._profile.carelessness:
            return self._rng.choice(cards)
        return best_to_shed(view, cards)

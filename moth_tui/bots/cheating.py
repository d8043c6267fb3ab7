"""When to rustle, with which card, and whether to mean it."""

import math
from collections.abc import Sequence
from random import Random

from moth_tui.bots.card_play import best_to_shed
from moth_tui.bots.memory import USUAL_ACCUSING, USUAL_SNEAKING, Memory
from moth_tui.bots.profiles import Profile
from moth_tui.bots.timing import is_guard_busy, thinking_ms
from moth_tui.game import commands as cmd
from moth_tui.game import events as ev
from moth_tui.game import lamp, legal
from moth_tui.game.cards import MIN_PLAYERS, Card
from moth_tui.game.views import View

_UNKNOWN_GUARD_MS = 550
_BUSY_GUARD = 1.3
_REACTION_SPREAD_MS = 120
_WORTH_OF_A_SHORTER_HAND = 4.5
"""In points, on top of what the card itself would cost."""
_BLUFF_PER_POINT = -0.09
_BLUFF_PER_ACCUSING = 1.0
_TRIGGER_HAPPY = 0.6
"""Against a Guard who accuses more often than this, little but fakes can pay."""
_BLUFF_PER_TRIGGER_HAPPINESS = 6.0
_BLUFF_PER_SNEAKING = 1.8


class Cheating:
    def __init__(self, profile: Profile, rng: Random, memory: Memory) -> None:
        self._profile = profile
        self._rng = rng
        self._memory = memory
        self._rustles = 0
        self.due: int | None = None

    def plan(self, view: View, events: Sequence[ev.Event], is_new_phase: bool, now: int) -> None:
        """Weigh up a new phase, the end of its own rustle, or a lamp that is lured away."""
        if self.due is not None or not view.charged:
            return
        is_lured = is_free = False
        for event in events:
            if type(event) is ev.LampAimed:
                is_lured = event.target != view.seat and view.seats[event.target].rustle is not None
            elif type(event) is ev.WindowClosed and event.seat == view.seat:
                is_free = True
        if (is_new_phase or is_lured or is_free) and legal.can_rustle(view):
            profile = self._profile
            is_opening = is_lured or view.dark or is_guard_busy(view)
            # More players make more openings, which are then worth waiting for.
            patience = 1 + profile.cunning * (len(view.seats) - MIN_PLAYERS)
            eagerness = profile.nerve if is_opening else profile.impatience
            if self._rng.random() < eagerness**patience:
                self.due = now + thinking_ms(self._rng, profile.notice_ms, view)

    def act(self, view: View) -> cmd.Move | None:
        self.due = None
        if not legal.can_rustle(view):
            return None
        if view.aim == view.seat and self._rng.random() < self._profile.wariness:
            return None
        worth = {card: self._worth(view, card) for card in set(view.hand)}
        best = max(worth.values())
        is_fake = self._rng.random() < self._bluff(view, best)
        self._rustles += 1
        if is_fake:
            return cmd.Fake()
        return cmd.Sneak(best_to_shed(view, [card for card in view.hand if worth[card] == best]))

    def _worth(self, view: View, card: Card) -> float:
        """A costly card is worth more to be rid of, but slips slowly enough to be seen."""
        at_stake = card.cost + _WORTH_OF_A_SHORTER_HAND
        return at_stake * (1 - self._profile.caution * self._chance_seen(view, card))

    def _chance_seen(self, view: View, card: Card) -> float:
        spare_ms, options = lamp.spare_ms(view, card), view.options
        if spare_ms is None:
            return 0
        if view.aim == view.seat:
            return 1
        reaction_ms: float = _UNKNOWN_GUARD_MS
        if (arrival_ms := self._memory.arrival_ms.get(view.guard)) is not None:
            reaction_ms = (arrival_ms - options.swing_ms - options.allowance_ms) * options.speed
        if is_guard_busy(view):
            reaction_ms *= _BUSY_GUARD
        return (
            1 + math.tanh((spare_ms * options.speed - reaction_ms) / _REACTION_SPREAD_MS / 2)
        ) / 2

    def _bluff(self, view: View, worth: float) -> float:
        """Bait a jumpy Guard, mend a bad name, and take the risk when much is at stake."""
        assert view.seat is not None
        memory, profile = self._memory, self._profile
        if profile.fakes_every is not None:
            return 0 if self._rustles % profile.fakes_every else 1
        shift = (
            _BLUFF_PER_ACCUSING * (memory.accusing[view.guard] - USUAL_ACCUSING)
            + _BLUFF_PER_TRIGGER_HAPPINESS * max(0, memory.accusing[view.guard] - _TRIGGER_HAPPY)
            + _BLUFF_PER_SNEAKING * (memory.sneaking[view.seat] - USUAL_SNEAKING)
            + _BLUFF_PER_POINT * (worth - _WORTH_OF_A_SHORTER_HAND - 1)
        )
        bluff = profile.bluff + profile.dark_bluff if view.dark else profile.bluff
        return bluff + profile.cunning * shift

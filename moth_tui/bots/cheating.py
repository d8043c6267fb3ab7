"""When to rustle, and whether to mean it."""

from random import Random

from moth_tui.bots.card_play import best_to_shed
from moth_tui.bots.memory import USUAL_ACCUSING, Memory
from moth_tui.bots.profiles import Profile
from moth_tui.bots.timing import thinking_ms
from moth_tui.game import commands as cmd
from moth_tui.game import legal
from moth_tui.game.cards import Card
from moth_tui.game.phases import Turn
from moth_tui.game.views import View

_BLUFF_PER_POINT = -0.04
_BLUFF_PER_ACCUSING = 1.5
_FAKE = cmd.Fake()


class Cheating:
    def __init__(self, profile: Profile, rng: Random, memory: Memory) -> None:
        self._profile = profile
        self._rng = rng
        self._memory = memory
        self.due: int | None = None

    def plan(self, view: View, now: int) -> None:
        """Weigh up a new phase. Only turns last long enough to cover a rustle."""
        self.due = None
        if view.charged and isinstance(view.phase, Turn):
            profile = self._profile
            if self._rng.random() < (profile.nerve if view.dark else profile.impatience):
                self.due = now + thinking_ms(self._rng, profile.notice_ms * 1.5, view)

    def act(self, view: View) -> cmd.Move | None:
        self.due = None
        if not legal.allows(view, _FAKE):
            return None
        card = best_to_shed(view, view.hand)
        return _FAKE if self._rng.random() < self._bluff(view, card) else cmd.Sneak(card)

    def _bluff(self, view: View, card: Card) -> float:
        """Bait a jumpy Guard; take the risk for a costly card."""
        jumpiness = self._memory.accusing[view.guard] - USUAL_ACCUSING
        shift = _BLUFF_PER_ACCUSING * jumpiness + _BLUFF_PER_POINT * (card.cost - 1)
        return self._profile.bluff + self._profile.cunning * shift

"""The whole truth of a game. Only `visibility` may hand any of it to a seat.

Invariants, once dealt:
- hands, stock, pile and vanished together are exactly the deck of its rules;
- a sneaking card is still in its hand;
- the Guard has no charge and no rustle, and the lamp never points at the Guard;
- `step` grows whenever the phase asks a new question.
"""

from msgspec import Struct

from moth_tui.game.cards import Card, Cards
from moth_tui.game.events import Reacted
from moth_tui.game.options import Options
from moth_tui.game.phases import Dealing, Finished, Giving, Phase, Turn
from moth_tui.game.views import Sight, Swing


class Rustle(Struct, frozen=True):
    card: Card | None
    """None for a fake."""
    began: int
    slips_at: int
    """It depends on the card, so it is a secret, and is never a deadline."""
    ends_at: int
    closes_at: int
    settles_at: int
    in_dark: bool
    moving: bool = True
    accused: bool = False
    cancelled: bool = False
    sight: Sight | None = None
    lit_at: int | None = None

    @property
    def deadline(self) -> int:
        return self.ends_at if self.moving else self.settles_at


class SeatState(Struct, frozen=True):
    hand: Cards = ()
    total: int = 0
    charged: bool = False
    rustle: Rustle | None = None
    window_closed_at: int | None = None


class State(Struct, frozen=True):
    options: Options
    rounds: int
    oldest: int
    seats: tuple[SeatState, ...]
    deal_seed: str | None = None
    round: int = 0
    step: int = 0
    phase: Phase = Dealing()
    guard: int = 0
    stock: Cards = ()
    pile: Cards = ()
    vanished: Cards = ()
    reshuffled: bool = False
    aim: int = 1
    swing: Swing | None = None
    caught: int | None = None
    """Set while an accusation is being settled."""
    reactions: tuple[Reacted, ...] = ()

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.seats)

    def others(self, seat: int) -> tuple[int, ...]:
        """Everyone else, in playing order."""
        return (*range(seat + 1, len(self.seats)), *range(seat))

    @property
    def dark(self) -> bool:
        """Whether the lamp is out."""
        phase = self.phase
        if isinstance(phase, Giving):
            return self.guard in phase.givers
        return phase.dark if isinstance(phase, Turn) else True

    @property
    def deadline(self) -> int | None:
        """When the table must next send a tick."""
        if isinstance(self.phase, Finished):
            return None
        due = self.reactions[-1].closes_at if self.reactions else self.phase.deadline
        if self.swing is not None and self.swing.lands_at < due:
            due = self.swing.lands_at
        for seat in self.seats:
            if seat.rustle is not None and seat.rustle.deadline < due:
                due = seat.rustle.deadline
        return due

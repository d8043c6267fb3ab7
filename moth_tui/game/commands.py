"""What can be asked of a game, and the names of its refusals.

A command never says whose it is. Those that answer a turn, a gift or a race carry its `step`,
so a late key does no harm.
"""

from enum import StrEnum

from msgspec import Struct

from moth_tui.game.cards import Card


class Answer(Struct, frozen=True):
    step: int


class Play(Answer, frozen=True):
    card: Card


class Draw(Answer, frozen=True):
    pass


class Give(Answer, frozen=True):
    card: Card
    to: int


class Decline(Answer, frozen=True):
    """Give nothing: by choice after a spider, otherwise for holding only moths."""


class React(Answer, frozen=True):
    """A slap, or a throw onto a cockroach. The reaction is already corrected for the link."""

    reaction_ms: int
    early_presses: int = 0
    card: Card | None = None
    """The card to throw. It counts only where the game does not find the match."""


class Ready(Answer, frozen=True):
    """Done reading the round's scores."""


class Sneak(Struct, frozen=True):
    card: Card


class Fake(Struct, frozen=True):
    pass


class Aim(Struct, frozen=True):
    target: int


class Accuse(Struct, frozen=True):
    target: int


class Tick(Struct, frozen=True):
    """From the table: the state's next deadline has come."""


class Resume(Struct, frozen=True):
    """From the table: play goes on after a pause."""


class CallTime(Struct, frozen=True):
    """From the table: end the round in play now, and score the hands as they stand."""


Move = Play | Draw | Give | Decline | React | Ready | Sneak | Fake | Aim | Accuse
Command = Move | Tick | Resume | CallTime


class Rejection(StrEnum):
    NOT_SEATED = "not_seated"
    NOT_NOW = "not_now"
    STALE = "stale"
    NOT_YOUR_TURN = "not_your_turn"
    NOT_HELD = "not_held"
    DOES_NOT_FIT = "does_not_fit"
    MOTH_IS_FOR_GUARD = "moth_is_for_guard"
    MUST_PLAY = "must_play"
    MOTH_IS_NO_GIFT = "moth_is_no_gift"
    MUST_GIVE = "must_give"
    BAD_TARGET = "bad_target"
    NO_MATCH = "no_match"
    WRONG_MATCH = "wrong_match"
    GUARD_CANNOT_CHEAT = "guard_cannot_cheat"
    NO_CHARGE = "no_charge"
    ALREADY_RUSTLING = "already_rustling"
    LAST_CARD = "last_card"
    SETTLING = "settling"
    NOT_GUARD = "not_guard"
    ALREADY_AIMED = "already_aimed"
    ALREADY_ACCUSED = "already_accused"

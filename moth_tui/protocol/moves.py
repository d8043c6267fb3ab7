"""What a program sends: one of a view's `legal` objects.

These types, with those of `events` and `messages`, are the protocol. They name nothing of the
engine, so that it can change and they need not. Within a version they are only added to.
"""

from typing import Literal

from msgspec import Struct

Kind = Literal["number", "spider", "mosquito", "cockroach", "ant", "moth"]
Risk = Literal["dark", "far", "near", "watched"]


class Card(Struct, frozen=True):
    number: int
    kind: Kind


class _Move(Struct, frozen=True, tag_field="move", tag=str.lower):
    pass


class Wait(_Move, frozen=True):
    """Do nothing for now."""


class Play(_Move, frozen=True):
    """`step` names the turn, gift or race that a move answers."""

    card: Card
    step: int


class Draw(_Move, frozen=True):
    step: int


class Give(_Move, frozen=True):
    card: Card
    to: int
    step: int


class Pass(_Move, frozen=True):
    """Give nothing: by choice after a spider, or for holding only moths."""

    step: int


class Slap(_Move, frozen=True):
    """Slap a mosquito, or throw the costliest matching card onto a cockroach."""

    step: int


class Sneak(_Move, frozen=True):
    """`risk` is the screen's hint of how this card would fare against an alert Guard."""

    card: Card
    risk: Risk | None = None


class Fake(_Move, frozen=True):
    pass


class Aim(_Move, frozen=True):
    seat: int


class Accuse(_Move, frozen=True):
    seat: int


Move = Wait | Play | Draw | Give | Pass | Slap | Sneak | Fake | Aim | Accuse

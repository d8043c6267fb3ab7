"""What a program is sent. Seats count from 0, and times are milliseconds of game time."""

from typing import Literal

from msgspec import Struct

from moth_tui.protocol.events import Event, Sight
from moth_tui.protocol.moves import Card, Move

VERSION = 1

Phase = Literal["turn", "gift", "slap", "throw", "pause", "scores"]
ErrorCode = Literal["not_json", "too_long", "not_a_move", "illegal", "stale", "ended"]


class Rustle(Struct, frozen=True):
    """An open window. `sight` is what the lamp showed the Guard, and null for everyone else.

    The lamp never shows a rustle that began `in_dark`.
    """

    began: int
    closes_at: int
    accused: bool
    sight: Sight | None
    in_dark: bool


class Seat(Struct, frozen=True):
    """`points` is the total of the rounds that have been scored."""

    name: str
    cards: int
    points: int
    rustle: Rustle | None


class Lamp(Struct, frozen=True):
    """In the dark only the Guard is told its `seat`. `lands_at` is set while it swings."""

    lit: bool
    seat: int | None
    lands_at: int | None


class Slip(Struct, frozen=True):
    """The program's own rustle. `card` is null for a fake; `seen` means that the lamp caught it."""

    card: Card | None
    ends_at: int
    seen: bool


class Standing(Struct, frozen=True):
    place: int
    name: str
    points: int
    seat: int | None


class _Message(Struct, frozen=True, tag_field="type", tag=str.lower):
    pass


class View(_Message, frozen=True):
    """Answer it with one object of `legal`. `doing` has the moves that are still being made.

    `rules` names the house rules in force.
    """

    protocol: int
    now: int
    round: int
    rounds: int
    rules: list[str]
    phase: Phase
    waiting_for: list[int]
    deadline: int | None
    seat: int
    hand: list[Card]
    top: Card
    stock: int
    guard: int
    lamp: Lamp
    slip: Slip | None
    seats: list[Seat]
    events: list[Event]
    doing: list[Move]
    legal: list[Move]


class Error(_Message, frozen=True):
    """It needs no answer. The game goes on, unless the code is `ended`."""

    code: ErrorCode
    message: str


class Result(_Message, frozen=True):
    """The last message. The standings are best first, and `seat` is the program's.

    After a party they list its people, more points are better, and every `seat` is null.
    """

    protocol: int
    seat: int | None
    standings: list[Standing]


Message = View | Error | Result

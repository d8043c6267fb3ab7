"""The events in a view. A card is null where the program's seat may not see it."""

from typing import Literal

from msgspec import Struct

from moth_tui.protocol.moves import Card

Sight = Literal["card", "empty_hands", "too_late"]
DrawReason = Literal["nothing_fits", "ant", "false_alarm", "penalty"]
Verdict = Literal["caught", "false_alarm", "too_late"]


class _Event(Struct, frozen=True, tag_field="event"):
    at: int


class Dealt(_Event, frozen=True, tag="dealt"):
    round: int
    guard: int
    top: Card


class Played(_Event, frozen=True, tag="played"):
    """`thrown` is true for the card that won a cockroach race."""

    seat: int
    card: Card
    thrown: bool


class Drew(_Event, frozen=True, tag="drew"):
    seat: int
    card: Card | None
    reason: DrawReason


class Gave(_Event, frozen=True, tag="gave"):
    seat: int
    to: int
    card: Card | None


class Passed(_Event, frozen=True, tag="passed"):
    seat: int


class TimedOut(_Event, frozen=True, tag="timed_out"):
    """The move that follows was made for this seat."""

    seat: int


class Reshuffled(_Event, frozen=True, tag="reshuffled"):
    pass


class RaceEnded(_Event, frozen=True, tag="race_ended"):
    """`seat` lost the slap or won the throw. `times` has each seat's reaction, or null."""

    race: Literal["slap", "throw"]
    seat: int | None
    times: list[int | None]


class Rustled(_Event, frozen=True, tag="rustled"):
    seat: int
    in_dark: bool


class RustleClosed(_Event, frozen=True, tag="rustle_closed"):
    """The window has closed with no catch. `vanished` says whether a card left the hand."""

    seat: int
    vanished: bool
    card: Card | None


class Aimed(_Event, frozen=True, tag="aimed"):
    """The lamp has set off for this seat."""

    seat: int
    lands_at: int


class Glimpsed(_Event, frozen=True, tag="glimpsed"):
    """What the lamp showed of this seat's rustle. For the Guard and that seat alone."""

    seat: int
    sight: Sight


class LampTimed(_Event, frozen=True, tag="lamp_timed"):
    """How late the lamp was for a settled rustle: negative if in time, null if it never came."""

    seat: int
    late_ms: int | None


class Accused(_Event, frozen=True, tag="accused"):
    guard: int
    seat: int
    verdict: Verdict


class GuardChanged(_Event, frozen=True, tag="guard_changed"):
    guard: int


class RoundEnded(_Event, frozen=True, tag="round_ended"):
    """`points` has each seat's for this round. `finisher` emptied their hand."""

    finisher: int | None
    points: list[int]


Event = (
    Dealt
    | Played
    | Drew
    | Gave
    | Passed
    | TimedOut
    | Reshuffled
    | RaceEnded
    | Rustled
    | RustleClosed
    | Aimed
    | Glimpsed
    | LampTimed
    | Accused
    | GuardChanged
    | RoundEnded
)

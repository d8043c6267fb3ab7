"""What happened. Events hold outcomes, so a stored game replays the same under newer rules.

Tags and field names are a storage format: add to them, with defaults, but never rename.
"""

from enum import StrEnum

from msgspec import Struct

from moth_tui.game.cards import Card, Cards
from moth_tui.game.lamp import Risk
from moth_tui.game.options import Options
from moth_tui.game.phases import Ending, GiftReason, RaceKind, Tally
from moth_tui.game.views import Sight


class _Event(Struct, frozen=True, tag_field="event"):
    at: int


class GameStarted(_Event, frozen=True, tag="game_started"):
    players: int
    rounds: int
    oldest: int
    options: Options
    deal_seed: str | None = None
    """If set, it alone decides every deal, so no seat may learn it."""


class Dealt(_Event, frozen=True, tag="dealt"):
    round: int
    """Counted from 1."""
    guard: int
    hands: tuple[Cards, ...]
    top: Card
    stock: Cards
    """The draw pile; cards leave from its end."""


class TurnBegan(_Event, frozen=True, tag="turn_began"):
    seat: int
    deadline: int
    dark: bool = False


class TimedOut(_Event, frozen=True, tag="timed_out"):
    """The move that follows was made for this seat."""

    seat: int


class Played(_Event, frozen=True, tag="played"):
    seat: int
    card: Card
    thrown: bool = False
    """Onto a cockroach, out of turn."""


class DrawReason(StrEnum):
    NOTHING_FITS = "nothing_fits"
    ANT = "ant"
    FALSE_ALARM = "false_alarm"
    PENALTY = "penalty"


class Drew(_Event, frozen=True, tag="drew"):
    seat: int
    card: Card
    reason: DrawReason


class Reshuffled(_Event, frozen=True, tag="reshuffled"):
    stock: Cards


class GivingBegan(_Event, frozen=True, tag="giving_began"):
    reason: GiftReason
    givers: tuple[int, ...]
    receiver: int | None
    next_seat: int
    deadline: int


class Gave(_Event, frozen=True, tag="gave"):
    seat: int
    to: int
    card: Card


class Declined(_Event, frozen=True, tag="declined"):
    seat: int


class RaceCued(_Event, frozen=True, tag="race_cued"):
    kind: RaceKind
    player: int
    deadline: int
    reruns: int = 0


class Reacted(_Event, frozen=True, tag="reacted"):
    seat: int
    time_ms: int
    """With false starts added."""
    false_start: bool
    card: Card | None
    closes_at: int


class RaceTime(Struct, frozen=True):
    seat: int
    time_ms: int | None
    false_start: bool = False


class RaceClosed(_Event, frozen=True, tag="race_closed"):
    kind: RaceKind
    times: tuple[RaceTime, ...]
    """Quickest first."""
    decided: int | None
    """The loser of a slap or the winner of a throw."""
    photo_finish: bool


class RaceVoided(_Event, frozen=True, tag="race_voided"):
    kind: RaceKind
    player: int
    deadline: int
    reruns: int


class Rustled(_Event, frozen=True, tag="rustled"):
    seat: int
    card: Card | None
    """None for a fake. Other seats are shown FACE_DOWN for both."""
    in_dark: bool
    ends_at: int
    closes_at: int
    settles_at: int
    """Later than `closes_at` by the Guard's round trip, while an accusation may be on its way."""
    by_stand_in: bool = False
    risk: Risk | None = None
    """The hint for a sneak as it began. It depends on the card, so other seats are not shown it."""


class RustleEnded(_Event, frozen=True, tag="rustle_ended"):
    seat: int


class WindowClosed(_Event, frozen=True, tag="window_closed"):
    seat: int
    vanished: Card | None
    by_stand_in: bool = False
    """Set in the journal when the seat's own player did not do it, so that it is not their feat."""


class LampAimed(_Event, frozen=True, tag="lamp_aimed"):
    target: int
    lands_at: int
    in_dark: bool


class LampLanded(_Event, frozen=True, tag="lamp_landed"):
    in_dark: bool


class Glimpsed(_Event, frozen=True, tag="glimpsed"):
    """The lamp has fallen on a rustle for the first time."""

    seat: int
    guard: int
    sight: Sight
    lit_at: int
    """Earlier than `at` if the server was late in noticing."""


class LampTimed(_Event, frozen=True, tag="lamp_timed"):
    """How close the rustle was that has just been settled."""

    seat: int
    guard: int
    late_ms: int | None
    """From the slip's end to the lamp's arrival: negative if in time, and None if it never came."""
    sneak: bool
    """False also for a sneak that came to nothing unseen, which is timed as a fake."""


class Verdict(StrEnum):
    CAUGHT = "caught"
    FALSE_ALARM = "false_alarm"
    TOO_LATE = "too_late"


class Accused(_Event, frozen=True, tag="accused"):
    guard: int
    target: int
    verdict: Verdict
    by_stand_in: bool = False


class GuardChanged(_Event, frozen=True, tag="guard_changed"):
    guard: int


class RoundEnded(_Event, frozen=True, tag="round_ended"):
    ending: Ending
    finisher: int | None
    tallies: tuple[Tally, ...]
    deadline: int


class Readied(_Event, frozen=True, tag="readied"):
    seat: int


class Resumed(_Event, frozen=True, tag="resumed"):
    deadline: int


class GameEnded(_Event, frozen=True, tag="game_ended"):
    totals: tuple[int, ...]
    winners: tuple[int, ...]


Event = (
    GameStarted
    | Dealt
    | TurnBegan
    | TimedOut
    | Played
    | Drew
    | Reshuffled
    | GivingBegan
    | Gave
    | Declined
    | RaceCued
    | Reacted
    | RaceClosed
    | RaceVoided
    | Rustled
    | RustleEnded
    | WindowClosed
    | LampAimed
    | LampLanded
    | Glimpsed
    | LampTimed
    | Accused
    | GuardChanged
    | RoundEnded
    | Readied
    | Resumed
    | GameEnded
)

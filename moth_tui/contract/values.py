"""What the hub shows of the lobby, a table and a replay."""

import re
from enum import Enum, auto

from msgspec import Struct

from moth_tui.bots.levels import Level
from moth_tui.contract.notices import Notice
from moth_tui.contract.records import Look
from moth_tui.contract.tutorial import Coaching
from moth_tui.game.cards import Cards
from moth_tui.game.events import Event
from moth_tui.game.views import View
from moth_tui.language import Phrase

CODE_ALPHABET = "bcdfghjkmnpqrstvwxz23456789"
"""No vowels, so no words; nothing that reads as something else."""
REJOIN_CODE = re.compile(f"[{CODE_ALPHABET}]{{4}}-[{CODE_ALPHABET}]{{4}}", re.IGNORECASE)
TAUNTS = (
    Phrase("Nothing to see here."),
    Phrase("Look! Behind you!"),
    Phrase("I saw that."),
    Phrase("Who, me?"),
    Phrase("Well played!"),
)


class Invitation(Struct, frozen=True):
    """Where players reach this server."""

    host: str
    port: int
    web_url: str | None = None
    """The root of the site for browsers, if there is one, with no slash at the end."""
    needs_passphrase: bool = False


class TableSettings(Struct, frozen=True):
    """The host's choices. Stored by field name: add fields with defaults, never rename one."""

    public: bool = False
    single_round: bool = False
    relaxed: bool = False
    bot_level: Level = Level.NORMAL
    """Of the bots that fill empty seats."""
    party_minutes: int = 20
    programs: bool = True
    """Whether players' own programs may sit down."""
    rules: tuple[str, ...] = ()
    """The house rules, by name."""
    mixed_rules: bool = False
    """Whether each heat of a party has another house rule, in place of those."""


class TableListing(Struct, frozen=True):
    """A public table, as the lobby lists it."""

    code: str
    host: str
    people: int
    bots: int
    playing: bool


class Lobby(Struct, frozen=True):
    """The names and the tables are the first few, so that a crowd costs no more than a few."""

    online: int
    names: tuple[str, ...]
    looks: tuple[Look, ...]
    table_count: int
    tables: tuple[TableListing, ...]


class SeatStatus(Enum):
    BOT = auto()
    PRESENT = auto()
    IDLE = auto()
    """Connected, but a bot covers until their next key."""
    DROPPED = auto()
    """The seat is kept for them. In a game that is not paused, a bot covers."""


class SeatLabel(Struct, frozen=True):
    """Who sits in a seat, as everyone at the table sees it."""

    name: str
    status: SeatStatus
    level: Level | None = None
    """Set for a bot."""
    guest: bool = False
    program: bool = False
    look: Look = Look()
    rival: bool = False
    """A bot that plays by a habit of its own, and not at its level."""

    @property
    def away(self) -> bool:
        return self.status not in (SeatStatus.BOT, SeatStatus.PRESENT)


class HeatLabel(Struct, frozen=True):
    """Which part of a party a table is playing."""

    number: int
    table: int
    is_final: bool
    ends_in_s: int | None
    """Set during the last call, at whose end the round is scored as it stands."""


class TableInfo(Struct, frozen=True):
    """One game's table."""

    code: str
    settings: TableSettings
    """As dealt, so its timers are relaxed if a player needed that."""
    seats: tuple[SeatLabel, ...]
    watchers: int
    paused: bool
    coaching: Coaching | None = None
    heat: HeatLabel | None = None


class Said(Struct, frozen=True):
    name: str
    text: str
    seat: int | None


News = Event | Said | Notice


class Moment(Struct, frozen=True):
    """One step of a replay."""

    event: Event
    view: View
    hands: tuple[Cards, ...]


class Replay(Struct, frozen=True):
    names: tuple[str, ...]
    moments: tuple[Moment, ...]

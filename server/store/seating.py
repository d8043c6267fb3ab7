"""Who sat where.

A registered player's seat is stored by id alone, and named when it is read. Renaming or deleting
a player therefore reaches all their games at once, however many there are.
"""

from msgspec import Struct, json
from msgspec.structs import replace

from moth_tui.bots.levels import Level
from moth_tui.contract.results import PlayedBy
from moth_tui.contract.values import TableSettings
from server.store.database import Database
from server.store.names import DEPARTED, program_name


class SeatRecord(Struct, frozen=True, omit_defaults=True):
    """A seat with a level earns no result, as a bot's. Stored by field name."""

    name: str
    player_id: int | None = None
    rejoin_digest: str | None = None
    level: Level | None = None
    program: bool = False
    """Played by a program. With a `player_id`, that player's key started it."""
    leaver: "SeatRecord | None" = None
    """While a latecomer holds the seat, the person who was dealt in and will get its result."""

    @property
    def played_by(self) -> PlayedBy:
        if self.level is not None:
            is_held = self.player_id is not None or self.rejoin_digest is not None
            return PlayedBy.LATECOMER if is_held else PlayedBy.BOT
        return PlayedBy.PROGRAM if self.program else PlayedBy.PERSON


Seats = tuple[SeatRecord, ...]


class TableRecord(Struct, frozen=True):
    code: str
    settings: TableSettings
    host: int
    seats: Seats
    party_id: int | None = None
    """Set for a party's heat, which leaves no result of its own."""


def counted_seats(seats: Seats, played_by: PlayedBy) -> list[int]:
    """The seats of that kind, with only the first of a player who took several."""
    first: dict[object, int] = {}
    for index, seat in enumerate(seats):
        if seat.played_by is played_by:
            first.setdefault(seat.player_id or f"seat {index}", index)
    return list(first.values())


def encode_seats(seats: Seats) -> str:
    return json.encode([_unnamed(seat) for seat in seats]).decode()


def decode_seats(database: Database, stored: str) -> Seats:
    return tuple(_named(database, seat) for seat in json.decode(stored, type=Seats))


def playing(database: Database) -> set[int]:
    """The players who have a seat in a running game."""
    rows = database.rows(
        "SELECT field.value FROM games, json_tree(seats) field"
        " WHERE finish IS NULL AND json_valid(seats) AND field.key = 'player_id'"
    )
    return {player_id for (player_id,) in rows}


def name_of(database: Database, player_id: int, program: bool = False) -> str:
    row = database.row("SELECT name FROM players WHERE id = ?", player_id)
    if row is None:
        return DEPARTED
    return program_name(row[0]) if program else str(row[0])


def _unnamed(seat: SeatRecord) -> SeatRecord:
    name = seat.name if seat.player_id is None else ""
    return replace(seat, name=name, leaver=seat.leaver and _unnamed(seat.leaver))


def _named(database: Database, seat: SeatRecord) -> SeatRecord:
    if seat.leaver is not None:
        seat = replace(seat, leaver=_named(database, seat.leaver))
    if seat.player_id is None:
        return seat
    name = name_of(database, seat.player_id, seat.program)
    return replace(seat, name=name, player_id=None if name == DEPARTED else seat.player_id)

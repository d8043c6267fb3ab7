"""Who sat where.

A registered player's seat is stored by id alone, and named when it is read. Renaming or deleting
a player therefore reaches all their games at once, however many there are.
"""

from msgspec import Struct, json
from msgspec.structs import replace

from moth_tui.bots.levels import Level
from server.store.database import Database
from server.store.names import DEPARTED


class SeatRecord(Struct, frozen=True, omit_defaults=True):
    """A seat with a level earns no result, as a bot's. Stored by field name."""

    name: str
    player_id: int | None = None
    rejoin_digest: str | None = None
    level: Level | None = None


Seats = tuple[SeatRecord, ...]


class TableRecord(Struct, frozen=True):
    code: str
    public: bool
    host: int
    seats: Seats


def encode_seats(seats: Seats) -> str:
    stored = [seat if seat.player_id is None else replace(seat, name="") for seat in seats]
    return json.encode(stored).decode()


def decode_seats(database: Database, stored: str) -> Seats:
    return tuple(_named(database, seat) for seat in json.decode(stored, type=Seats))


def playing(database: Database) -> set[int]:
    """The players who have a seat in a running game."""
    rows = database.rows(
        "SELECT json_extract(seat.value, '$.player_id') FROM games, json_each(seats) seat"
        " WHERE finish IS NULL AND json_valid(seats)"
    )
    return {player_id for (player_id,) in rows if player_id is not None}


def _named(database: Database, seat: SeatRecord) -> SeatRecord:
    if seat.player_id is None:
        return seat
    row = database.row("SELECT name FROM players WHERE id = ?", seat.player_id)
    return replace(seat, name=row[0]) if row else replace(seat, name=DEPARTED, player_id=None)

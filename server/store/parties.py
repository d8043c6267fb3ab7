"""Running parties: who takes part, and who sat where. Their scores are read from their games."""

import logging
from collections.abc import Callable, Sequence

from msgspec import DecodeError, Struct, field, json
from msgspec.structs import replace

from moth_tui.contract.results import Result
from moth_tui.contract.values import TableSettings
from server.store.database import Database
from server.store.errors import StoreError
from server.store.names import program_name
from server.store.placings import Finisher, record_party
from server.store.seating import name_of

log = logging.getLogger(__name__)


class MemberRecord(Struct, omit_defaults=True):
    """Stored by field name. A player's name is not stored, but read from their record."""

    name: str
    player_id: int | None = None
    rejoin_digest: str | None = None
    needs_time: bool = False
    has_left: bool = False
    program: bool = False


class HeatRecord(Struct, omit_defaults=True):
    """One table of one heat. Stored by field name."""

    heat: int
    members: tuple[int, ...]
    """In playing order, from the first Guard. Bots fill the table to three."""
    is_final: bool = False
    game_id: int | None = None
    """None until it has been dealt."""
    programs: tuple[int, ...] = ()
    """Members too, who sit after the people and win no points."""

    @property
    def seated(self) -> tuple[int, ...]:
        return self.members + self.programs


class PartyRecord(Struct):
    """Stored by field name."""

    code: str
    settings: TableSettings
    members: list[MemberRecord] = field(default_factory=list)
    heats: list[HeatRecord] = field(default_factory=list)
    elapsed_s: float = 0
    """When the latest heat began."""


class Parties:
    def __init__(self, database: Database) -> None:
        self._db = database
        self._unsaved: dict[int, Callable[[], object]] = {}

    def begin(self, party: PartyRecord) -> int | None:
        """The party's id, or None if it could not be written."""
        try:
            with self._db.transaction():
                query = "INSERT INTO parties (code, state) VALUES (?, ?)"
                return self._db.run(query, party.code, _encode(party))
        except StoreError as error:
            log.error("A party cannot be saved, and goes on in memory: %s", error.__cause__)
            return None

    def save(self, party_id: int, party: PartyRecord) -> None:
        query, state = "UPDATE parties SET state = ? WHERE id = ?", _encode(party)
        self._write(party_id, lambda: self._db.run(query, state, party_id))

    def abandon(self, party_id: int) -> None:
        self._write(party_id, lambda: self._remove(party_id))

    def finish(self, party_id: int, result: Result, standings: Sequence[Finisher]) -> None:
        """The result and the party's removal are one transaction, so that it counts once."""

        def write() -> None:
            self._remove(party_id)
            record_party(
                self._db, result.code, result.finished_at, standings, result.awards, result.cheat
            )

        self._write(party_id, write)

    def running(self) -> dict[int, PartyRecord]:
        """By id, oldest first."""
        found = {}
        for party_id, state in self._db.rows("SELECT id, state FROM parties ORDER BY id"):
            try:
                found[party_id] = party = json.decode(state, type=PartyRecord)
            except DecodeError:
                log.error("Party %d is unreadable and is not brought back", party_id)
                continue
            for member in party.members:
                name, is_owned = self._name(member), member.program and member.player_id
                member.name = program_name(name) if is_owned else name
        return found

    def retry(self) -> None:
        """Writes what the disk would not take."""
        for party_id, write in list(self._unsaved.items()):
            self._write(party_id, write)

    def _write(self, party_id: int, write: Callable[[], object]) -> None:
        try:
            with self._db.transaction():
                write()
        except StoreError:
            self._unsaved[party_id] = write
        else:
            self._unsaved.pop(party_id, None)

    def _remove(self, party_id: int) -> None:
        self._db.run("DELETE FROM parties WHERE id = ?", party_id)

    def _name(self, who: MemberRecord) -> str:
        return who.name if who.player_id is None else name_of(self._db, who.player_id)


def _encode(party: PartyRecord) -> str:
    members = [m if m.player_id is None else replace(m, name="") for m in party.members]
    return json.encode(replace(party, members=members)).decode()

"""Who sits at a table, in playing order."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from moth_tui.bots.levels import NAMES, Level
from moth_tui.contract import Chair
from moth_tui.game.cards import MAX_PLAYERS
from server.store import SeatRecord

if TYPE_CHECKING:
    from server.hub.place import Place


@dataclass(eq=False, slots=True)
class Sitter:
    name: str
    level: Level | None = None
    player_id: int | None = None
    rejoin_digest: str | None = None
    place: Place | None = None
    """Set while a person is connected."""
    timeouts: int = 0
    """Moves made for them since their last key."""
    covered: bool = False

    @property
    def is_held(self) -> bool:
        """Whether a person has this seat, or can come back to it."""
        return self.player_id is not None or self.rejoin_digest is not None

    def chair(self) -> Chair:
        away = self.level is None and (self.covered or self.place is None)
        return Chair(self.name, self.level, self.rejoin_digest is not None, away)

    def record(self) -> SeatRecord:
        return SeatRecord(self.name, self.player_id, self.rejoin_digest, self.level)


class Seats(list[Sitter]):
    """The host and the oldest are people, not positions, so they survive a reordering."""

    def __init__(self) -> None:
        super().__init__()
        self._host: Sitter | None = None
        self._oldest: Sitter | None = None

    @property
    def host(self) -> int:
        """Passes to the next person who is connected."""
        if self._host is None or self._host.place is None or self._host not in self:
            self._host = next(iter(self.present()), self._host)
        return self._index_of(self._host)

    @host.setter
    def host(self, seat: int) -> None:
        self._host = self[seat]

    @property
    def oldest(self) -> int:
        return self._index_of(self._oldest)

    @oldest.setter
    def oldest(self, seat: int) -> None:
        self._oldest = self[seat]

    def present(self) -> list[Sitter]:
        return [sitter for sitter in self if sitter.place is not None]

    def bots(self) -> list[int]:
        return [seat for seat, sitter in enumerate(self) if sitter.level is not None]

    def has_room(self) -> bool:
        return sum(sitter.is_held for sitter in self) < MAX_PLAYERS

    def new_bot(self, level: Level) -> Sitter:
        taken = {sitter.name for sitter in self}
        return Sitter(next((n for n in NAMES[level] if n not in taken), NAMES[level][0]), level)

    def fill(self, players: int, level: Level) -> None:
        while len(self) < players:
            self.append(self.new_bot(level))

    def drop_absent(self) -> None:
        self[:] = [sitter for sitter in self if sitter.place or sitter.level]

    def clear(self) -> None:
        super().clear()
        self._host = self._oldest = None

    def _index_of(self, sitter: Sitter | None) -> int:
        return self.index(sitter) if sitter is not None and sitter in self else 0

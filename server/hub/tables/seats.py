"""Who sits at a table, in playing order.

A seat's `status` is the one source of truth about it:
- `person` is set exactly while it is PRESENT or IDLE;
- `level` is set exactly while it is BOT;
- `player_id` or `rejoin_digest` says whose it is, unless it is BOT or LEFT.
"""

from dataclasses import dataclass

from moth_tui.bots.levels import NAMES, Level
from moth_tui.contract.values import SeatLabel, SeatStatus
from server.hub.people.person import Person
from server.store import SeatRecord


@dataclass(eq=False, slots=True)
class Seat:
    name: str
    status: SeatStatus
    level: Level | None = None
    player_id: int | None = None
    rejoin_digest: str | None = None
    person: Person | None = None
    is_program: bool = False
    timeouts: int = 0
    """Moves made for them since their last key."""

    @classmethod
    def taken_by(cls, person: Person) -> "Seat":
        owner = person.player_id, person.rejoin_digest()
        return cls(
            person.name, SeatStatus.PRESENT, None, *owner, person, person.identity.is_program
        )

    @classmethod
    def reserved(cls, record: SeatRecord, status: SeatStatus = SeatStatus.AWAITED) -> "Seat":
        """For someone who is not here, and can claim it with their key or their rejoin code."""
        owner = record.player_id, record.rejoin_digest
        return cls(record.name, status, None, *owner, is_program=record.program)

    @property
    def is_held(self) -> bool:
        """Whether a person has this seat, or can come back to it."""
        return self.status not in (SeatStatus.BOT, SeatStatus.LEFT)

    @property
    def is_newcomer(self) -> bool:
        return self.person is not None and self.person.settings.hints

    def give_up(self) -> None:
        self.status, self.person = SeatStatus.LEFT, None
        self.player_id = self.rejoin_digest = None

    def label(self) -> SeatLabel:
        is_guest = self.rejoin_digest is not None
        return SeatLabel(self.name, self.status, self.level, is_guest, self.is_program)

    def record(self) -> SeatRecord:
        return SeatRecord(
            self.name, self.player_id, self.rejoin_digest, self.level, self.is_program
        )


class Seats(list[Seat]):
    """The host and the oldest are people, not positions, so they survive a reordering."""

    _host: Seat | None = None
    _oldest: Seat | None = None

    @property
    def host(self) -> int:
        """Passes to the next person who is connected, and to a program only if there is none."""
        host = self._host
        if host is None or host.person is None or host.is_program or host not in self:
            self._host = min(self.connected(), key=lambda seat: seat.is_program, default=host)
        return self._index_of(self._host)

    @host.setter
    def host(self, index: int) -> None:
        self._host = self[index]

    @property
    def oldest(self) -> int:
        """The oldest opens as Guard, so a newcomer is passed over unless the host chose them."""
        if self._oldest is not None and self._oldest in self:
            return self.index(self._oldest)
        # Going backwards, the newcomer's own first turn comes soonest.
        order = (-steps % len(self) for steps in range(len(self)))
        return next((index for index in order if not self[index].is_newcomer), 0)

    @oldest.setter
    def oldest(self, index: int) -> None:
        self._oldest = self[index]

    def index_of(self, person: Person) -> int | None:
        for index, seat in enumerate(self):
            if seat.person is person:
                return index
        return None

    def connected(self) -> list[Seat]:
        return [seat for seat in self if seat.person is not None]

    def held(self) -> list[Seat]:
        return [seat for seat in self if seat.is_held]

    def bots(self) -> list[int]:
        return [index for index, seat in enumerate(self) if seat.status is SeatStatus.BOT]

    def new_bot(self, level: Level) -> Seat:
        taken = {seat.name for seat in self}
        name = next((name for name in NAMES[level] if name not in taken), NAMES[level][0])
        return Seat(name, SeatStatus.BOT, level)

    def fill(self, players: int, level: Level) -> None:
        while len(self) < players:
            self.append(self.new_bot(level))

    def clear(self) -> None:
        super().clear()
        self._host = self._oldest = None

    def _index_of(self, seat: Seat | None) -> int:
        return self.index(seat) if seat is not None and seat in self else 0

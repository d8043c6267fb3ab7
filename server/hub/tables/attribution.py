"""Whose game it is: a seat's result goes to the person who was dealt into it.

So leaving dodges no loss, and taking a seat late inherits nothing. A stored seat says which is
which: a latecomer's has a level, so the store counts it as a bot's, and a leaver's has `_LEFT`.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from moth_tui.bots.levels import Level
from moth_tui.contract.values import SeatStatus
from moth_tui.game import events as ev
from server.hub.tables.seats import Seat, Seats
from server.store import SeatRecord

_LEFT = "left"
"""In place of a rejoin code's digest. Stored, so it never changes."""


def restored_seats(records: Sequence[SeatRecord], level: Level) -> Seats:
    """A bot of `level` plays on for whoever left."""
    seats = Seats(
        Seat.reserved(record)
        if record.player_id is not None or record.rejoin_digest is not None
        else Seat(record.name, SeatStatus.BOT, record.level or level)
        for record in records
    )
    for index, record in enumerate(records):
        if record.rejoin_digest == _LEFT:
            seats[index] = seats.new_bot(level)
    return seats


def _is_same_person(seat: Seat, record: SeatRecord) -> bool:
    if record.player_id is not None:
        return (seat.player_id, seat.is_program) == (record.player_id, record.program)
    return seat.is_held and seat.rejoin_digest == record.rejoin_digest


class Attribution:
    def __init__(self, seats: Seats, dealt: Sequence[SeatRecord]) -> None:
        self._seats = seats
        owners = enumerate(record.leaver or record for record in dealt)
        self._owners = {index: owner for index, owner in owners if owner.level is None}
        self._slapped_by_stand_in: set[int] = set()
        self._rustled_by_stand_in: set[int] = set()

    def while_running(self) -> tuple[SeatRecord, ...]:
        """Names whoever must get each seat back after a restart."""
        return tuple(
            self._as_sat(index) if seat.is_held else self._as_dealt(index)
            for index, seat in enumerate(self._seats)
        )

    def at_the_end(self) -> tuple[SeatRecord, ...]:
        owner_ids = {owner.player_id for owner in self._owners.values()}
        records = [self._as_dealt(index) for index in range(len(self._seats))]
        # The store reads only a player's first seat, which must not be one they took late.
        return tuple(
            replace(record, player_id=None)
            if record.level and record.player_id in owner_ids
            else record
            for record in records
        )

    def for_the_journal(self, event: ev.Event) -> ev.Event:
        """What someone else did in a person's seat must not go on that person's record."""
        match event:
            case ev.RaceCued():
                self._slapped_by_stand_in.clear()
            case ev.Reacted() if self._has_stand_in(event.seat):
                self._slapped_by_stand_in.add(event.seat)
            case ev.RaceClosed() if stand_ins := self._slapped_by_stand_in:
                times = (
                    ev.RaceTime(t.seat, None) if t.seat in stand_ins else t for t in event.times
                )
                return replace(event, times=tuple(times))
            case ev.Rustled():
                self._rustled_by_stand_in.discard(event.seat)
                if self._has_stand_in(event.seat):
                    self._rustled_by_stand_in.add(event.seat)
                    return replace(event, by_stand_in=True)
            case ev.WindowClosed() if event.seat in self._rustled_by_stand_in:
                return replace(event, by_stand_in=True)
            case ev.Accused() if self._has_stand_in(event.guard):
                return replace(event, by_stand_in=True)
        return event

    def _has_stand_in(self, index: int) -> bool:
        seat, owner = self._seats[index], self._owners.get(index)
        if owner is None:
            return False
        return seat.status is not SeatStatus.PRESENT or not _is_same_person(seat, owner)

    def _as_sat(self, index: int) -> SeatRecord:
        seat, owner = self._seats[index], self._owners.get(index)
        if owner is not None and _is_same_person(seat, owner):
            return seat.record()
        leaver = owner and replace(owner, rejoin_digest=_LEFT)
        return replace(seat.record(), level=seat.level or Level.NORMAL, leaver=leaver)

    def _as_dealt(self, index: int) -> SeatRecord:
        owner = self._owners.get(index)
        if owner is None or _is_same_person(self._seats[index], owner):
            return self._as_sat(index)
        return replace(owner, rejoin_digest=_LEFT)

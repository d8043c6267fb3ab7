"""Whose game it is: a seat's result goes to the person who was dealt into it.

So leaving dodges no loss, and taking a seat late inherits nothing. A stored seat says which is
which: a latecomer's has a level, so the store counts it as a bot's, and a leaver's has `_LEFT`.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from moth_tui.bots.levels import Level
from moth_tui.game import events as ev
from server.hub.seats import Seats, Sitter
from server.store import SeatRecord

_LEFT = "left"
"""In place of a rejoin code's digest. Stored, so it never changes."""


def reseat(seats: Seats, records: Sequence[SeatRecord], level: Level) -> None:
    """Fill empty `seats` from a stored game. A bot of `level` plays on for whoever left."""
    for record in records:
        sitter = Sitter(record.name, record.level, record.player_id, record.rejoin_digest)
        if sitter.is_held:
            sitter.level = None
        seats.append(sitter)
    for seat, record in enumerate(records):
        if record.rejoin_digest == _LEFT:
            seats[seat] = seats.new_bot(level)


def _is_same_person(sitter: Sitter, record: SeatRecord) -> bool:
    if record.player_id is not None:
        return sitter.player_id == record.player_id
    return sitter.is_held and sitter.rejoin_digest == record.rejoin_digest


class Credit:
    def __init__(self, seats: Seats, dealt: Sequence[SeatRecord]) -> None:
        self._seats = seats
        self._owners = {seat: record for seat, record in enumerate(dealt) if record.level is None}
        self._slapped_by_proxy: set[int] = set()

    def while_running(self) -> tuple[SeatRecord, ...]:
        """Names whoever must get each seat back after a restart."""
        return tuple(
            self._as_sat(seat) if sitter.is_held else self._as_dealt(seat)
            for seat, sitter in enumerate(self._seats)
        )

    def at_the_end(self) -> tuple[SeatRecord, ...]:
        owner_ids = {owner.player_id for owner in self._owners.values()}
        records = [self._as_dealt(seat) for seat in range(len(self._seats))]
        # The store reads only a player's first seat, which must not be one they took late.
        return tuple(
            replace(record, player_id=None)
            if record.level and record.player_id in owner_ids
            else record
            for record in records
        )

    def without_proxy_slaps(self, event: ev.Event) -> ev.Event:
        """A time that someone else set in a person's seat must not become their record."""
        if isinstance(event, ev.RaceCued):
            self._slapped_by_proxy.clear()
        elif isinstance(event, ev.Reacted) and (owner := self._owners.get(event.seat)):
            sitter = self._seats[event.seat]
            if sitter.covered or not _is_same_person(sitter, owner):
                self._slapped_by_proxy.add(event.seat)
        elif isinstance(event, ev.RaceClosed) and (proxies := self._slapped_by_proxy):
            times = (ev.RaceTime(t.seat, None) if t.seat in proxies else t for t in event.times)
            return replace(event, times=tuple(times))
        return event

    def _as_sat(self, seat: int) -> SeatRecord:
        sitter, owner = self._seats[seat], self._owners.get(seat)
        if owner is not None and _is_same_person(sitter, owner):
            return sitter.record()
        return replace(sitter.record(), level=sitter.level or Level.NORMAL)

    def _as_dealt(self, seat: int) -> SeatRecord:
        owner = self._owners.get(seat)
        if owner is None or _is_same_person(self._seats[seat], owner):
            return self._as_sat(seat)
        return replace(owner, rejoin_digest=_LEFT)

"""A table's life: the waiting room, who comes and goes, the deal and the rematch."""

from __future__ import annotations

import logging
import math
from typing import TYPE_CHECKING

from moth_tui.bots.levels import Level
from moth_tui.contract import Notice, Room, TableSign
from moth_tui.game.cards import MAX_PLAYERS, MIN_PLAYERS
from moth_tui.game.match import Match
from server.hub.clock import Alarm
from server.hub.credit import reseat
from server.hub.seats import Seats, Sitter
from server.hub.sitting import Sitting
from server.store import RunningGame, SeatRecord, TableRecord

if TYPE_CHECKING:
    from server.hub.directory import Directory
    from server.hub.house import House
    from server.hub.place import Place

log = logging.getLogger(__name__)

_WAIT_FOR_OTHERS_S = 15
_HOST_IDLE_S = 120


class Table:
    def __init__(self, house: House, directory: Directory, code: str, public: bool) -> None:
        self.house = house
        self.code = code
        self.public = public
        self.single_round = False
        self.relaxed = False
        self.bot_level = Level.NORMAL
        """Of the bots that fill empty seats."""
        self.seats = Seats()
        self.places: list[Place] = []
        self.sitting: Sitting | None = None
        self.directory = directory
        self._is_closed = False
        self._games = 0
        self._rematch: list[Sitter] = []
        self._countdown = Alarm(house.clock)
        self._starts_in_s: int | None = None
        self._room: Room | None = None

    @property
    def playing(self) -> bool:
        return self.sitting is not None and not self.sitting.game.finished

    @property
    def watchers(self) -> int:
        return sum(place.sitter is None for place in self.places)

    @property
    def room(self) -> Room:
        if self._room is None:
            seats, sitting = self.seats, self.sitting
            self._room = Room(
                self.code,
                self.house.command(f"join {self.code}"),
                self.public,
                tuple(sitter.chair() for sitter in seats),
                seats.host,
                seats.oldest,
                self.single_round,
                self.relaxed,
                self.watchers,
                self._games,
                sitting is not None and sitting.game.paused and self.playing,
                tuple(seat for seat, sitter in enumerate(seats) if sitter in self._rematch),
                self._starts_in_s,
                sitting.coaching if sitting else None,
            )
        return self._room

    def sign(self) -> TableSign:
        bots = len(self.seats.bots())
        host = self.seats[self.seats.host].name
        return TableSign(self.code, host, len(self.seats) - bots, bots, self.playing)

    def record(self, seats: tuple[SeatRecord, ...]) -> TableRecord:
        return TableRecord(self.code, self.public, self.seats.host, seats)

    def changed(self, notice: str = "") -> None:
        if self._is_closed:
            return
        self._room = None
        self.directory.table_changed(self)
        for place in self.places:
            place.visitor.tell([Notice(notice, urgent=False)] if notice else [])

    # Coming and going.

    def admit(self, place: Place) -> None:
        """Seats them if they want a seat and one can be had now; otherwise they watch."""
        self.places.append(place)
        self.seat_newcomers()
        verb = "is watching" if place.sitter is None else "sat down"
        self.changed(f"{place.visitor.account.name} {verb}" if len(self.places) > 1 else "")

    def readmit(self, place: Place, sitter: Sitter) -> None:
        if sitter.place is not place:
            if (lingering := sitter.place) is not None:
                self.places.remove(lingering)
                lingering.detach()
            self.places.append(place)
            place.sitter, sitter.place = sitter, place
        if self.sitting is not None:
            self.sitting.welcome_back(sitter)
        self.changed(f"{sitter.name} is back")

    def release(self, place: Place, *, for_good: bool) -> None:
        """Someone left, or their link dropped: then a seat in a running game is kept for them."""
        sitter = place.sitter
        self.places.remove(place)
        place.detach()
        if sitter is None:
            self.changed()
            return
        sitter.place = None
        if self._is_closed:
            return
        held = self.sitting is not None and self.playing and self.sitting.outlives_a_drop
        if for_good or not held:
            sitter.player_id = sitter.rejoin_digest = None
        if not any(other.is_held for other in self.seats):
            self.close("Everyone has left that table.")
            return
        if self.sitting is None:
            self.seats.remove(sitter)
            self.seat_newcomers()
        elif self.playing:
            self.sitting.cover_absence(sitter)
        elif sitter in self._rematch:
            self._rematch.remove(sitter)
            if not self._rematch:
                self._stop_countdown()
        self.changed(f"{sitter.name} {'dropped out' if sitter.is_held else 'left'}")
        self._deal_if_agreed()

    def relieve_idle_host(self, sitter: Sitter) -> None:
        """`sitter` is at the keyboard, and need not wait for a host who is not."""
        host = None if self.playing else self.seats[self.seats.host].place
        if host is not None and host.visitor.is_idle(_HOST_IDLE_S):
            self.seats.host = self.seats.index(sitter)
            self.changed(f"{sitter.name} is the host now")

    def seat_newcomers(self) -> None:
        for place in self.places:
            if not place.wants_seat:
                continue
            if self.sitting is None and len(self.seats) < MAX_PLAYERS:
                self.seats.append(place.sit())
            elif self.sitting is None and self.seats.bots():
                self.seats[self.seats.bots()[-1]] = place.sit()
            elif self.sitting is not None and self.sitting.between_rounds and self.seats.bots():
                self.sitting.replace(self.seats.bots()[-1], place.sit())
            else:
                continue
            self.relaxed |= place.visitor.needs_time

    def close(self, why: str) -> None:
        self._room = self.room  # A screen may look once more.
        self._shut()
        if self.sitting is not None:
            self.sitting.close()
            self.sitting = None
        for place in self.places:
            place.detach()
            place.visitor.tell([Notice(why)])
        self.places.clear()
        self.seats.clear()
        self._rematch.clear()

    def suspend(self) -> None:
        """For a restart: nothing more happens here, and the journal keeps the game."""
        self._shut()
        if self.sitting is not None:
            self.sitting.suspend()

    def _shut(self) -> None:
        self._is_closed = True
        self._stop_countdown()
        self.directory.remove_table(self)

    # Dealing.

    def start(self) -> None:
        self.reopen()
        self.seats.fill(MIN_PLAYERS, self.bot_level)
        players, options = len(self.seats), self.house.options(self.relaxed)
        rounds = 1 if self.single_round else None
        match = Match.start(players, options, self.house.new_rng(), self.seats.oldest, rounds)
        dealt = tuple(sitter.record() for sitter in self.seats)
        game_id = self.house.store.journal.begin(self.record(dealt), match.events)
        log.info("game started table=%r players=%r", self.code, [s.name for s in self.seats])
        self.play(Sitting(self, match, game_id, dealt))

    def play(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self._games += 1
        self._room = None
        sitting.game.resume()
        self.changed()

    def restore(self, saved: RunningGame) -> None:
        """Paused, until its players return."""
        reseat(self.seats, saved.table.seats, self.bot_level)
        self.seats.host = saved.table.host
        match = Match(saved.events, self.house.new_rng())
        self.seats.oldest = match.state.oldest
        self.single_round = match.state.rounds == 1
        self.relaxed = match.state.options == self.house.options(relaxed=True)
        self.sitting = Sitting(self, match, saved.id, saved.table.seats)
        if match.state.round == 0:
            self.sitting.skip_wait()  # Stopped before the deal; screens need cards to show.
        self.sitting.await_return()
        self.changed()

    def reopen(self) -> None:
        self._stop_countdown()
        self._rematch.clear()
        if self.sitting is not None:
            self.sitting.close()
            self.sitting = None
        self.seats.drop_absent()
        self.seat_newcomers()

    def vote_for_rematch(self, sitter: Sitter) -> None:
        if sitter not in self._rematch:
            self._rematch.append(sitter)
            self.start_soon()
            self._deal_if_agreed()

    def start_soon(self) -> None:
        if self._starts_in_s is None:
            self._starts_in_s = math.ceil(_WAIT_FOR_OTHERS_S / self.house.speed) + 1
            self._count_down()
        self.changed()

    def _deal_if_agreed(self) -> None:
        if self._rematch and all(sitter in self._rematch for sitter in self.seats.present()):
            self.start()

    def _count_down(self) -> None:
        assert self._starts_in_s is not None
        self._starts_in_s -= 1
        if self._starts_in_s == 0:
            self.start()
        else:
            self._countdown.set(self.house.clock.now() + 1, self._count_down)
            self.changed()

    def _stop_countdown(self) -> None:
        self._countdown.cancel()
        self._starts_in_s = None

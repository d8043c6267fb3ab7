"""One game at a table: it is journalled, shown to each place, and never blocked by an absence."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from typing import TYPE_CHECKING

from moth_tui.bots.bot import Bot
from moth_tui.bots.profiles import PROFILES, STAND_IN
from moth_tui.contract import Coaching
from moth_tui.game import events as ev
from moth_tui.game.commands import Move, Rejection, Tick
from moth_tui.game.match import Match
from moth_tui.game.phases import Scoring
from server.hub.clock import Alarm
from server.hub.credit import Credit
from server.hub.game import LiveGame, seen_by
from server.hub.seats import Sitter
from server.store import SeatRecord

if TYPE_CHECKING:
    from server.hub.table import Table

log = logging.getLogger(__name__)

_TIMEOUTS_UNTIL_COVERED = 2
_WAIT_FOR_RETURN_S = 15


class Sitting:
    outlives_a_drop = True
    coaching: Coaching | None = None

    def __init__(
        self, table: Table, match: Match, game_id: int | None, dealt: Sequence[SeatRecord] = ()
    ) -> None:
        self.table = table
        self.events = list(match.events)
        """As journalled."""
        self.game = LiveGame(match, table.house.clock, table.house.stalls, self)
        self._house = table.house
        self._game_id = game_id
        self._credit = Credit(table.seats, dealt)
        self._is_broken = False
        self._alarm = Alarm(table.house.clock)
        for seat, sitter in enumerate(table.seats):
            sitter.timeouts, sitter.covered = 0, False
            self._assign_bot(seat)

    @property
    def between_rounds(self) -> bool:
        """Never in a pause: a newcomer must not play on while the table waits for its own."""
        state = self.game.match.state
        if self.game.paused:
            return False
        return isinstance(state.phase, Scoring) and state.round < state.rounds

    def move(self, seat: int, move: Move) -> Rejection | None:
        return self.game.move(seat, move)

    def close(self) -> None:
        state = self.game.match.state
        if isinstance(state.phase, Scoring) and state.round == state.rounds and not self._is_broken:
            # Every card has been played, so leaving the last scores does not void the game.
            self.skip_wait()
        if self._game_id is not None and not self.game.finished:
            log.info("game abandoned table=%r", self.table.code)
            self._house.store.journal.abandon(self._game_id)
        self.suspend()

    def suspend(self) -> None:
        """Stop, and leave the journal as it is."""
        self._alarm.cancel()
        self.game.close()

    def skip_wait(self) -> None:
        """Meet the next deadline at once, with nobody looking."""
        match = self.game.match
        assert match.state.deadline is not None
        events = match.apply(None, Tick(), max(match.state.deadline, self.game.now()))
        assert not isinstance(events, Rejection)
        self.journal(events)

    # Absences.

    def cover_absence(self, sitter: Sitter) -> None:
        seat = self.table.seats.index(sitter)
        if sitter.is_held:
            self._cover(seat, True)
        else:
            self.replace(seat, self.table.seats.new_bot(self.table.bot_level))
        if not self.table.seats.present():
            self.await_return()
            self.table.directory.limit_paused_tables()

    def await_return(self) -> None:
        self.game.pause()
        self._alarm.set(self._house.clock.now() + self._house.limits.paused_table_s, self._give_up)
        self.table.directory.table_emptied(self.table)

    def welcome_back(self, sitter: Sitter) -> None:
        sitter.timeouts = 0
        seats = self.table.seats
        self._cover(seats.index(sitter), False)
        if not self.game.paused:
            return
        if all(other.place or other.level or other.covered for other in seats):
            self._go_on()
        elif len(seats.present()) == 1:
            wait = _WAIT_FOR_RETURN_S / self._house.speed
            self._alarm.set(self._house.clock.now() + wait, self._go_on)

    def replace(self, seat: int, sitter: Sitter) -> None:
        self.table.seats[seat] = sitter
        self._assign_bot(seat)
        self._store_seats(self._credit.while_running())

    def _store_seats(self, seats: tuple[SeatRecord, ...]) -> None:
        if self._game_id is not None:
            self._house.store.journal.reseat(self._game_id, self.table.record(seats))

    def _go_on(self) -> None:
        self._alarm.cancel()
        for seat, sitter in enumerate(self.table.seats):
            if sitter.level is None and sitter.place is None:
                self._cover(seat, True)
        self.game.resume()
        self.table.seat_newcomers()
        self.table.changed()

    def _give_up(self) -> None:
        self.table.close("Nobody came back to that table.")

    def _cover(self, seat: int, covered: bool) -> None:
        if self.table.seats[seat].covered != covered:
            self.table.seats[seat].covered = covered
            self._assign_bot(seat)

    def _assign_bot(self, seat: int) -> None:
        sitter = self.table.seats[seat]
        if sitter.level is not None or sitter.covered:
            profile = STAND_IN if sitter.level is None else PROFILES[sitter.level]
            self.game.seat_bot(seat, Bot(profile, self._house.new_rng()))
        else:
            self.game.unseat_bot(seat)

    # The game's audience.

    def round_trips_ms(self) -> tuple[int, ...]:
        return tuple([s.place.visitor.ping_ms if s.place else 0 for s in self.table.seats])

    def game_moved(self, events: list[ev.Event], guard: int) -> None:
        table = self.table
        if self.game.finished:
            self._forget_absent()
        if isinstance(events[0], ev.RustleEnded):
            return  # It comes alone, and screens show the whole window alike.
        for place in table.places:
            # Not even a wake for what they may not see: a redraw could be timed.
            if seen := seen_by(place.seat, events, guard):
                place.visitor.tell(seen)
        for event in events:
            if isinstance(event, ev.TimedOut):
                self._note_timeout(event.seat)
            elif isinstance(event, ev.RoundEnded | ev.GameEnded):
                table.seat_newcomers()
                table.changed()

    def game_broke(self) -> None:
        self._is_broken = True
        self.table.close("That game hit a fault and had to stop. Sorry!")

    def journal(self, events: list[ev.Event]) -> None:
        if isinstance(last := events[-1], ev.GameEnded):
            self._store_seats(self._credit.at_the_end())
            log.info("game ended table=%r totals=%r", self.table.code, list(last.totals))
        events = list(map(self._credit.without_proxy_slaps, events))
        self.events += events
        if self._game_id is not None:
            self._house.store.journal.append(self._game_id, events)

    def _note_timeout(self, seat: int) -> None:
        sitter = self.table.seats[seat]
        sitter.timeouts += 1
        if sitter.timeouts >= _TIMEOUTS_UNTIL_COVERED and not (sitter.covered or sitter.level):
            self._cover(seat, True)
            self.table.changed(f"{sitter.name} is away; a bot covers")

    def _forget_absent(self) -> None:
        for sitter in self.table.seats:
            if sitter.place is None:
                sitter.player_id = sitter.rejoin_digest = None

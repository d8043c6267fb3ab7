"""One game at a table: who plays each seat, and the journal that comes before any showing."""

import logging
from functools import partial
from typing import Protocol

from msgspec.structs import replace

from moth_tui.bots.bot import Bot
from moth_tui.bots.profiles import PROFILES, STAND_IN
from moth_tui.contract.values import SeatStatus
from moth_tui.game import events as ev
from moth_tui.game.commands import Rejection, Tick
from moth_tui.game.game import Game
from moth_tui.game.phases import Scoring
from server.hub.services import Services
from server.hub.tables.attribution import Attribution
from server.hub.tables.runner import BotPlayer, GameRunner
from server.hub.tables.seats import Seat, Seats
from server.hub.timing.reflex import Reflex
from server.store import SeatRecord, TableRecord

log = logging.getLogger(__name__)


class GameListener(Protocol):
    """What a game tells its table."""

    def game_moved(self, events: list[ev.Event], guard: int) -> None:
        """`guard` is who held the lamp when these events began."""

    def game_finished(self) -> None: ...

    def game_broke(self) -> None: ...


class TableGame:
    def __init__(
        self,
        services: Services,
        seats: Seats,
        game: Game,
        listener: GameListener,
        dealt: TableRecord,
        stored_id: int | None = None,
    ) -> None:
        self.events = list(game.events)
        """As journalled."""
        self.stored_id = stored_id
        self.runner = GameRunner(game, services.clock, services.loop_lag, self)
        self.reflexes = [Reflex() for _ in seats]
        self._services = services
        self._seats = seats
        self._listener = listener
        self._dealt = dealt
        self._attribution = Attribution(seats, dealt.seats)
        for index, seat in enumerate(seats):
            seat.timeouts = 0
            self.seat_changed(index)

    @property
    def is_in_last_round(self) -> bool:
        state = self.runner.game.state
        return state.round == state.rounds

    @property
    def is_at_scores(self) -> bool:
        return isinstance(self.runner.game.state.phase, Scoring)

    def seat_changed(self, index: int) -> None:
        if (bot := self._bot_for(index)) is None:
            self.runner.unseat_bot(index)
        else:
            self.runner.seat_bot(index, bot)

    def replace_seat(self, index: int, seat: Seat) -> None:
        self._seats[index] = seat
        self.seat_changed(index)
        self._store_seats(self._attribution.while_running())

    def skip_wait(self) -> None:
        """Meet the next deadline at once, with nobody looking."""
        game = self.runner.game
        assert game.state.deadline is not None
        events = game.apply(None, Tick(), max(game.state.deadline, self.runner.now()))
        assert not isinstance(events, Rejection)
        self.journal(events)

    def close(self) -> None:
        """A game that is not over is dropped from the journal."""
        if self.is_at_scores and self.is_in_last_round:
            # Every card has been played, so leaving the last scores does not void the game.
            self.skip_wait()
        if self.stored_id is not None and not self.runner.finished:
            log.info("game abandoned table=%r", self._dealt.code)
            self._services.store.journal.abandon(self.stored_id)
        self.runner.close()

    # What the runner asks and tells.

    def round_trips_ms(self) -> tuple[int, ...]:
        return tuple([seat.person.ping_ms if seat.person else 0 for seat in self._seats])

    def journal(self, events: list[ev.Event]) -> None:
        if isinstance(last := events[-1], ev.GameEnded):
            self._store_seats(self._attribution.at_the_end())
            log.info("game ended table=%r totals=%r", self._dealt.code, list(last.totals))
        events = list(map(self._attribution.for_the_journal, events))
        self.events += events
        if self.stored_id is not None:
            self._services.store.journal.append(self.stored_id, events)

    def game_moved(self, events: list[ev.Event], guard: int) -> None:
        self._listener.game_moved(events, guard)
        if isinstance(events[-1], ev.GameEnded):
            self._listener.game_finished()

    def game_broke(self) -> None:
        self._listener.game_broke()

    def _bot_for(self, index: int) -> BotPlayer | None:
        seat = self._seats[index]
        if seat.level is None and seat.status not in (SeatStatus.IDLE, SeatStatus.DROPPED):
            return None
        profile = STAND_IN if seat.level is None else PROFILES[seat.level]
        return Bot(profile, self._services.new_rng(), partial(_has_person, self._seats))

    def _store_seats(self, seats: tuple[SeatRecord, ...]) -> None:
        if self.stored_id is not None:
            record = replace(self._dealt, host=self._seats.host, seats=seats)
            self._services.store.journal.reseat(self.stored_id, record)


def _has_person(seats: Seats, index: int) -> bool:
    return seats[index].status is SeatStatus.PRESENT and not seats[index].is_program

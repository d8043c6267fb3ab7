"""A game run against the clock: one writer, one timer, and the bots' turns."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol

from moth_tui.game.commands import Command, Move, Rejection, Resume, Tick
from moth_tui.game.events import Event
from moth_tui.game.game import Game
from moth_tui.game.phases import Finished, Race
from moth_tui.game.ruling import Conditions
from moth_tui.game.views import View
from moth_tui.game.visibility import see_event
from server.crashes import describe_crash
from server.hub.timing.clock import Alarm, Clock
from server.hub.timing.loop_lag import LoopLag

log = logging.getLogger(__name__)


class BotPlayer(Protocol):
    """A bot, or one of the tutorial's puppets."""

    @property
    def wake_at(self) -> int | None: ...

    def observe(self, view: View, events: Sequence[Event], now: int) -> None: ...

    def act(self, view: View, now: int) -> Move | None: ...


class RunnerListener(Protocol):
    def round_trips_ms(self) -> tuple[int, ...]: ...

    def journal(self, events: list[Event]) -> None:
        """Comes before anyone, even a bot, hears of them."""

    def game_moved(self, events: list[Event], guard: int) -> None:
        """`guard` is who held the lamp when these events began."""

    def game_broke(self) -> None: ...


def seen_by(viewer: int | None, events: list[Event], guard: int) -> list[Event]:
    return [seen for event in events if (seen := see_event(event, viewer, guard)) is not None]


class GameRunner:
    """Begins paused. Game time stands still during a pause."""

    def __init__(
        self, game: Game, clock: Clock, loop_lag: LoopLag, listener: RunnerListener
    ) -> None:
        self.game = game
        self.paused = True
        self._clock = clock
        self._loop_lag = loop_lag
        self._listener: RunnerListener | None = listener
        self._alarm = Alarm(clock)
        self._paused_at_ms = game.events[-1].at
        self._origin = 0.0
        self._frozen_s = 0.0
        self._bots: dict[int, BotPlayer] = {}
        self._views: dict[int | None, View] = {}
        self._race_open = False

    @property
    def finished(self) -> bool:
        return isinstance(self.game.state.phase, Finished)

    def now(self) -> int:
        if self.paused:
            return self._paused_at_ms
        return round((self._clock.now() - self._origin) * 1000)

    def view(self, seat: int | None) -> View:
        if seat not in self._views:
            self._views[seat] = self.game.view(seat)
        return self._views[seat]

    def resume(self) -> None:
        self._origin = self._clock.now() - self._paused_at_ms / 1000
        self.paused = False
        self._frozen_s = self._loop_lag.frozen_s()
        with self._contained():
            self._apply(None, Resume())
            self._catch_up()

    def pause(self) -> None:
        self._paused_at_ms = self.now()
        self.paused = True
        self._arm()

    def close(self) -> None:
        self.pause()
        self._listener = None

    def seat_bot(self, seat: int, bot: BotPlayer) -> None:
        self._bots[seat] = bot
        if self.game.state.round:
            bot.observe(self.view(seat), (), self.now())
        self._arm()

    def unseat_bot(self, seat: int) -> None:
        self._bots.pop(seat, None)

    def move(self, seat: int | None, move: Command) -> Rejection | None:
        """The table's own commands come from no seat."""
        with self._contained():
            self._catch_up()
            if not self.paused:
                return self._apply(seat, move)
        return Rejection.NOT_NOW

    @contextmanager
    def _contained(self) -> Iterator[None]:
        """Afterwards either the timer is set or the game is over: a fault leaves no hung table."""
        try:
            yield
            self._arm()
        except Exception as error:
            log.error("a game crashed: %s", describe_crash(error))
            if self._listener is not None:
                self._listener.game_broke()

    def _catch_up(self) -> None:
        if not self.paused and (lost_s := self._loop_lag.frozen_s() - self._frozen_s):
            # The server was frozen, and nobody could move. That is a pause, and uses no game time.
            self._frozen_s += lost_s
            last_event_s = self.game.events[-1].at / 1000
            self._origin = min(self._origin + lost_s, self._clock.now() - last_event_s)
            self._apply(None, Resume())
        while not self.paused and (due := self.game.state.deadline) is not None:
            if due > self.now():
                return
            self._apply(None, Tick())

    def _apply(self, seat: int | None, command: Command) -> Rejection | None:
        assert self._listener is not None
        state, now = self.game.state, self.now()
        stall_ms = 0
        if isinstance(state.phase, Race):
            stall_ms = self._loop_lag.worst_ms_since(self._origin + state.phase.cued_at / 1000)
        conditions = Conditions(self._listener.round_trips_ms(), stall_ms)
        events = self.game.apply(seat, command, now, conditions)
        if isinstance(events, Rejection):
            return events
        if events:
            self._views.clear()
            self._listener.journal(events)
            for bot_seat, bot in self._bots.items():
                if seen := seen_by(bot_seat, events, state.guard):
                    bot.observe(self.view(bot_seat), seen, now)
            self._listener.game_moved(events, state.guard)
        return None

    def _arm(self) -> None:
        race_open = not self.paused and isinstance(self.game.state.phase, Race)
        if race_open != self._race_open:
            self._race_open = race_open
            (self._loop_lag.race_opened if race_open else self._loop_lag.race_closed)()
        deadline = self.game.state.deadline
        if self.paused or deadline is None:
            self._alarm.cancel()
            return
        wakes = [bot.wake_at for bot in self._bots.values() if bot.wake_at is not None]
        self._alarm.set(self._origin + min([deadline, *wakes]) / 1000, self._ring)

    def _ring(self) -> None:
        with self._contained():
            self._catch_up()
            for seat, bot in list(self._bots.items()):
                # An earlier bot's move may have ended the round, and a person taken this seat.
                if self.paused or self._bots.get(seat) is not bot:
                    continue
                if bot.wake_at is not None and bot.wake_at <= self.now():
                    move = bot.act(self.view(seat), self.now())
                    if move is not None:
                        self.move(seat, move)

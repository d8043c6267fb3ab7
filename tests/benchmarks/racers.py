"""Players of known habits on known links, and tables that note what was true and what was shown."""

import asyncio
import re
from itertools import count
from time import monotonic
from typing import NamedTuple

from tests.benchmarks.duellists import Duellist, Style
from tests.benchmarks.player import Player
from tests.benchmarks.screen import BANNER, COLUMNS, SEAT_CARDS, STATUS
from tests.benchmarks.tables import Table

_CHART_ROW = re.compile(r" *(\S+) (?:(\d+) ms|no slap|no throw)")
_POLL_S = 0.05
# Past `early_ms`, so that a key too late for one race is no false start in the next.
_AFTER_RACE_S = 0.6


class Link(NamedTuple):
    round_trip_ms: int = 0
    jitter_ms: int = 0


class Habit(NamedTuple):
    label: str
    link: Link = Link()
    reaction_ms: int = 250
    spread_ms: int = 0
    repeat_s: float | None = None
    """Presses Space this often, whatever the screen shows."""
    probe_delay_s: float = 0
    client: type | None = None
    """A subclass of `Racer`, for someone who does not come through asyncssh."""


class Entry(NamedTuple):
    """One player in one race. Only those who were cued have one."""

    habit: Habit
    shown_ms: int | None
    true_ms: float | None
    """From reading the cue to writing the key."""
    arrived_at: float | None
    """When the key was written, plus half the link's round trip."""


class Race(NamedTuple):
    kind: str
    entries: list[Entry]
    """In the order of the server's chart, the quickest first."""


class Racer(Player):
    def __init__(self, name, habit, port):
        super().__init__(name)
        self.habit, self.port = habit, port

    def logged_in(self):
        if delay := self.habit.probe_delay_s:
            answer = self.connection._process_keepalive_at_openssh_dot_com_global_request
            self.connection._process_keepalive_at_openssh_dot_com_global_request = lambda packet: (
                asyncio.get_running_loop().call_later(delay, answer, packet)
            )


class LinkedTable(Table):
    """Each player has a link of their own, and moves as soon as the pace allows."""

    async def seat(self, port):
        await self.sit(self.players[0], self.players[0].port)
        await asyncio.gather(*(self.sit(player, player.port) for player in self.players[1:]))

    async def play(self):
        await asyncio.sleep(self.rng.uniform(0, 1))
        self.players[0].press("\r")
        for beat in count():
            await asyncio.sleep(self.pace_s)
            await self.between_moves()
            if not await self.move() and beat % 4 == 0:
                self.go_on()

    async def between_moves(self):
        pass


class RacingTable(LinkedTable):
    def __init__(self, code, players):
        super().__init__(code, players, pace_s=0.1)
        self.results = []
        self.reruns = 0
        self._cued_at, self._pressed_at = {}, {}
        self._witness = self._chart = None

    async def play(self):
        async with asyncio.TaskGroup() as group:
            for player in self.players:
                if player.habit.repeat_s:
                    group.create_task(self._keep_pressing(player))
            await super().play()

    async def _keep_pressing(self, player):
        while True:
            await asyncio.sleep(player.habit.repeat_s)
            player.press(" ")

    def on_cue(self, player, at):
        self._witness = self._witness or player
        self._cued_at[player] = at
        if not (habit := player.habit).repeat_s:
            wait_ms = habit.reaction_ms + self.rng.uniform(0, habit.spread_ms)
            asyncio.get_running_loop().call_at(at + wait_ms / 1000, self._react, player)

    def _react(self, player):
        self._pressed_at[player] = monotonic()
        player.press(" ")

    def on_frame(self, player, at, size):
        super().on_frame(player, at, size)
        # Only a screen that has shown this race's cue is sure to have lost the last one's chart.
        if player is not self._witness or self._chart is not None or player.screen.has_cue:
            return
        screen = player.screen
        if screen.status.startswith("That race is run again"):
            self.reruns += 1
            self._chart = ()
        elif title := re.search(r"(Slap|Throw) times", "".join(screen.log)):
            self._chart = (title[1].lower(),)
        elif not screen.status.startswith(("Slapped!", "Thrown!")):
            self._chart = ()  # The winning throw ended the round, so there is no chart.

    async def between_moves(self):
        if self._witness is None:
            return
        while self._chart is None:
            await asyncio.sleep(_POLL_S)
        await asyncio.sleep(_AFTER_RACE_S)
        if self._chart:
            self.results.append(Race(*self._chart, list(self._entries())))
        self._cued_at, self._pressed_at = {}, {}
        self._witness = self._chart = None

    def _entries(self):
        cued = {player.name: player for player in self._cued_at}
        for row in self._witness.screen.log:
            if (line := _CHART_ROW.match(row)) and (player := cued.get(line[1])):
                true_ms = arrived_at = None
                if (pressed_at := self._pressed_at.get(player)) is not None:
                    true_ms = 1000 * (pressed_at - self._cued_at[player])
                    arrived_at = pressed_at + player.habit.link.round_trip_ms / 2000
                yield Entry(player.habit, line[2] and int(line[2]), true_ms, arrived_at)


class GuardedTable(LinkedTable):
    """Three players. The Guard accuses each sneak just before it leaves their own screen."""

    _VERDICT = re.compile(r"CAUGHT!|False alarm|Too late")

    def __init__(self, code, players, window_s):
        super().__init__(code, players, pace_s=0.2)
        self.results = []
        self._window_s = window_s
        self._guard = self._seen_at = None

    def on_frame(self, player, at, size):
        super().on_frame(player, at, size)
        if player is self._guard and not self._seen_at and "▞" in player.screen.rows[SEAT_CARDS]:
            self._seen_at = at

    def _marked(self, mark):
        return next((p for p in self.players if mark in p.screen.rows[STATUS]), None)

    async def between_moves(self):
        guard, cheat = self._marked("GUARD ·"), self._marked("sneak ready")
        if not (guard and cheat and self._marked("Your turn")):
            return
        self._guard, self._seen_at = guard, None
        cheat.press("s")
        await asyncio.sleep(1)
        if self._seen_at is None:
            return
        screen = guard.screen
        guard.press("1" if screen.rows[SEAT_CARDS].find("▞") < COLUMNS // 2 else "2")
        # Less than a round trip to spare: the key reaches the server after the window's end.
        trip_s = guard.habit.link.round_trip_ms / 1000
        spare_s = self.rng.uniform(0.02, trip_s - 0.02)
        await asyncio.sleep(self._seen_at + self._window_s - spare_s - monotonic())
        if "▞" in screen.rows[SEAT_CARDS]:
            guard.press("c")
            await asyncio.sleep(trip_s + 0.5)
            verdict = self._VERDICT.search(screen.rows[BANNER])
            self.results.append(verdict[0] if verdict else "no answer")


class LampTable(LinkedTable):
    """Everyone sneaks and guards in the same way, and only their links differ."""

    _STYLE = Style(turn_s=1, reaction_s=(0.3, 0.7), waits_s=1)

    def __init__(self, code, players):
        super().__init__(code, players)
        self.results = []
        self.rng.shuffle(players)  # The first to sit down is the first Guard.

    async def play(self):
        await asyncio.sleep(self.rng.uniform(0, 1))
        self.players[0].press("\r")
        await asyncio.gather(*(Duellist(player, self._STYLE).play() for player in self.players))

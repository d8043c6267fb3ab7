"""Scripts that cheat and guard at human speed, from nothing but their own screens.

How they fared is read afterwards from the server's journal, which they never see.
"""

import asyncio
from contextlib import closing
from itertools import count, takewhile
from random import Random
from typing import NamedTuple

from moth_tui.game.commands import CallTime
from moth_tui.game.game import Game
from moth_tui.game.story import Fate, tell
from server.store import Store
from tests.benchmarks.screen import BANNER, FOOTER, STATUS

_POLL_S = 0.1
_UP, _DOWN = "\x1b[A", "\x1b[B"


class Style(NamedTuple):
    turn_s: float
    reaction_s: tuple[float, float]
    """The quickest and the slowest."""
    waits_s: float
    """On average, from having a chance to cheat to taking it."""
    fakes: float = 0
    misses: float = 0
    """The share of rustles that it overlooks as Guard."""


class Sneak(NamedTuple):
    cheater: str
    guard: str
    caught: bool
    arrival_ms: int | None
    """From the rustle to the lamp, if the lamp was not there already."""


class StoredGame(NamedTuple):
    names: list[str]
    rounds: list[tuple[int, ...]]
    """The points of each seat, in the rounds that were finished."""
    sneaks: list[Sneak]


class Duellist:
    """Follows the banner: ↑ for a rustle, ↓ for a card, and no sneak while it is watched."""

    def __init__(self, player, style):
        self._player, self._style = player, style
        self._rng = Random(player.name)
        self._banner = ""
        self._had_cue = False
        player.on_frame = self._on_frame

    async def play(self):
        await asyncio.gather(self._answer(), self._cheat())

    def _on_frame(self, player, at, size):
        screen = player.screen
        before, self._banner = self._banner, screen.rows[BANNER].partition(".")[0]
        if screen.has_cue and not self._had_cue:
            self._react(" ")
        self._had_cue = screen.has_cue
        if self._banner != before and self._is_marked("GUARD ·"):
            if "is sneaking" in self._banner:
                self._react(_DOWN)
            elif "is rustling" in self._banner and self._rng.random() >= self._style.misses:
                self._react(_UP)

    def _react(self, key):
        wait_s = self._rng.uniform(*self._style.reaction_s)
        asyncio.get_running_loop().call_later(wait_s, self._player.press, key)

    def _is_marked(self, mark):
        return mark in self._player.screen.rows[STATUS]

    async def _answer(self):
        screen = self._player.screen
        while True:
            await asyncio.sleep(_POLL_S)
            footer = screen.rows[FOOTER]
            if screen.is_asked or "Enter go on" in footer or "r rematch" in footer:
                await asyncio.sleep(self._style.turn_s * self._rng.uniform(0.7, 1.3))
                self._player.press("r" if "r rematch" in footer else "\r")
                await asyncio.sleep(self._style.reaction_s[0])

    async def _cheat(self):
        while True:
            await asyncio.sleep(self._rng.expovariate(1 / self._style.waits_s))
            is_free = self._is_marked("sneak ready") and not self._player.screen.is_asked
            if is_free and "YOU" not in self._banner:
                self._react(_UP if self._rng.random() < self._style.fakes else _DOWN)
                await asyncio.sleep(2 * self._style.reaction_s[1])


async def stored_games(server):
    """Stops the server, and returns its games, finished or not."""
    server.process.terminate()
    await server.process.wait()
    with closing(Store.open(server.log.parent)) as store:
        running = {game.id: game for game in store.journal.running()}
        stored = (running.get(number) or store.results.finished(number) for number in count(1))
        return [_read(game) for game in takewhile(bool, stored)]


def _read(stored):
    names = [seat.name for seat in stored.table.seats]
    rounds = [told.points for told in tell(stored.events).rounds]
    # A story leaves out the round in play, whose sneaks count here too.
    game = Game(stored.events, Random(0))
    game.apply(None, CallTime(), game.events[-1].at)
    sneaks = []
    for rustle in (rustle for told in tell(game.events).rounds for rustle in told.rustles):
        if rustle.fate in (Fate.CAUGHT, Fate.GOT_AWAY):
            slip_ms = game.state.options.slip_ms(rustle.card, len(names))
            arrival_ms = None if rustle.late_ms is None else rustle.late_ms + slip_ms
            caught = rustle.fate is Fate.CAUGHT
            sneaks.append(
                Sneak(names[rustle.seat], names[rustle.guard], caught, arrival_ms or None)
            )
    return StoredGame(names, rounds, sneaks)

"""A party of forty at human pace, with drops and a kill -9: python -m tests.benchmarks.party"""

import asyncio
import json
import socket
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic

from tests.benchmarks import report
from tests.benchmarks.player import Player
from tests.benchmarks.processes import run
from tests.benchmarks.visits import FAILURES
from tests.support.servers import real_server

_LOOK_S = 0.1
_DROP_EVERY_S, _AWAY_S = 40, 10


class Colleague:
    """Sees only the screen, and counts the time in which it shows no round to play."""

    def __init__(self, name, turn_s, is_guest, options):
        self.name = name
        self.waited_s = self.stayed_s = 0.0
        self.player = Player(name, guest=is_guest)
        self._turn_s = turn_s / options.speed
        self._away_s = _AWAY_S / options.speed
        self._rng = Random(name)
        self._due = None

    @property
    def text(self):
        return str(self.player.screen)

    async def come(self, port):
        key = self.player.key
        while True:
            self.player = Player(self.name, key, guest=key is None)
            with suppress(*FAILURES):
                return await self.player.enter(port, "join lunch")
            await asyncio.sleep(1)

    async def play(self, port):
        while "Party results" not in (text := self.text):
            began = monotonic()
            is_playing = "GUARD BUG" in text and "Paused" not in text and not self.player.closed
            if self.player.closed:
                await asyncio.sleep(self._rng.uniform(0.2, 1) * self._away_s)
                await self.come(port)
            elif is_playing:
                self._act(began)
            await asyncio.sleep(_LOOK_S)
            self.stayed_s += monotonic() - began
            self.waited_s += (monotonic() - began) * (not is_playing)

    def _act(self, now):
        screen, rng = self.player.screen, self._rng
        if not (screen.has_cue or screen.is_asked or "Press any key" in self.text):
            self._due = None
            if "sneak ready" in self.text and rng.random() < 0.1 * _LOOK_S / self._turn_s:
                self.player.press("s")
        elif self._due is None:
            self._due = now + rng.uniform(0.5, 1.5) * (0.35 if screen.has_cue else self._turn_s)
        elif now >= self._due:
            self._due = None
            self.player.press(" " if screen.has_cue else "\r")


async def keep_dropping(colleagues, speed):
    rng = Random(1)
    while True:
        await asyncio.sleep(_DROP_EVERY_S / speed)
        rng.choice(colleagues).player.drop()


async def main(options):
    party_s = 20 * 60 / options.speed
    # One in ten takes three times as long as the rest, and one in ten has no key.
    colleagues = [
        Colleague(f"p{n + 20}", options.turn_s * (3 if n % 10 == 5 else 1), n % 10 == 9, options)
        for n in range(options.players)
    ]
    *early, late = colleagues
    with TemporaryDirectory() as name, socket.create_server(("127.0.0.1", 0)) as spare:
        directory, port = Path(name), spare.getsockname()[1]
        spare.close()
        flags = ("--port", str(port), "--speed", str(options.speed))
        async with real_server(directory, *flags):
            for colleague in early:
                await colleague.come(port)
            early[0].player.press("\r")
            began = monotonic()
            games = [asyncio.create_task(colleague.play(port)) for colleague in early]
            dropping = asyncio.create_task(keep_dropping(early, options.speed))
            await asyncio.sleep(party_s / 5)
            await late.come(port)
            games.append(asyncio.create_task(late.play(port)))
            await asyncio.sleep(party_s / 5)
            games.pop(0).cancel()  # The host closes their laptop, and does not come back.
            early[0].player.drop()
            await asyncio.sleep(party_s / 10)
        async with real_server(directory, *flags) as server:
            await asyncio.wait(games, timeout=2 * party_s, return_when=asyncio.FIRST_COMPLETED)
            seconds = monotonic() - began
            for task in (dropping, *games):
                task.cancel()
            result = json.loads((await server.run("results lunch --json", check=True)).stdout)
            report.progress((await server.run("results lunch")).stdout)
            log = server.log.read_text()
        for colleague in colleagues:
            colleague.player.drop()
    ranked = [row["name"] for row in result["standings"]]
    shares = sorted(100 * each.waited_s / each.stayed_s for each in colleagues)
    report.heading(
        "Party",
        f"{options.players} scripts at {options.turn_s:g} s a turn, at speed {options.speed:g}.",
    )
    report.targets(
        [
            ("Minutes, of 20 asked for", seconds * options.speed / 60, None, None),
            ("Tables dealt", log.count("game started"), None, None),
            ("Connections", log.count(" connected "), None, None),
            ("% of the time that the median player waited", median(shares), "under", 20),
            ("The least", shares[0], None, None),
            ("The most", shares[-1], None, None),
            (
                "People not ranked exactly once",
                sum(ranked.count(c.name) != 1 for c in colleagues),
                "at most",
                0,
            ),
            ("Others ranked", len({*ranked} - {c.name for c in colleagues}), "at most", 0),
            ("Errors in the log", log.count(" ERROR "), "at most", 0),
        ]
    )


if __name__ == "__main__":
    parser = report.parser(__doc__)
    parser.add_argument("--players", type=int, default=40, help="of whom one is late")
    parser.add_argument("--turn-s", type=float, default=2.5, help="for most of them")
    parser.add_argument("--speed", type=float, default=1, help="of the server and the players")
    run(main(parser.parse_args()))

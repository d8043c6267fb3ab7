"""A real server, stopped at random moments of real games. MOTH_TEST_KILLS says how often."""

import asyncio
import json
import os
import re
import shutil
import signal
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from moth_tui.contract.values import REJOIN_CODE
from moth_tui.game import events as ev
from moth_tui.game.evolve import evolve, replay
from moth_tui.game.phases import Finished, Race, Rerun, Scoring, Turn
from moth_tui.game.visibility import see_event
from moth_tui.words import sentences
from server.store import Store
from tests.support.client import DOWN, ENTER, PATIENCE_S, UP, new_key
from tests.support.servers import real_server

KILLS = int(os.environ.get("MOTH_TEST_KILLS", "3"))
SEED = int(os.environ.get("MOTH_TEST_SEED", "1"))
DEALING = ("--speed", "20")
# A game keeps the speed it was dealt at. This only stretches the wait for the second player.
RESTORING = ("--speed", "0.1", "--seed", str(SEED))
MOVE = re.compile(r"\w+ (?:played|threw|drew|gave \w+) (?:a card|\w+ \d)")


def stored_game(directory):
    """The newest one's names and events. Read from a copy: recovery is the next server's job."""
    with TemporaryDirectory() as copy:
        for file in directory.glob("moth.db*"):
            shutil.copy(file, copy)
        with closing(Store.open(Path(copy))) as store:
            if running := store.journal.running():
                (game,) = running
                return tuple(seat.name for seat in game.table.seats), game.events
            ann = store.players.by_name("ann").id
            return store.results.replay(store.results.past_games(ann)[0].id, ann)


def moves_told(names, events, seat):
    state, lines = replay(events[:1]), []
    for event in events[1:]:
        if (seen := see_event(event, seat, state.guard)) is not None:
            lines.append(sentences.sentence(seen, names, seat) or "")
        state = evolve(state, event)
    return MOVE.findall("\n".join(lines))


def is_cued(client):
    return "SLAP!" in client.text or "RACE!" in client.text


def has_seen_moves(client, count):
    logs = set()

    def condition():
        logs.add(tuple(MOVE.findall(client.text)))
        return len(logs - {()}) >= count

    return condition


def is_over(client):
    return "Final scores" in client.text


async def play_until(clients, condition):
    async with asyncio.timeout(4 * PATIENCE_S):
        while not condition() and not all(map(is_over, clients)):
            for client in clients:
                assert not client.closed, client.text
                if is_cued(client):
                    client.send(" ")
                elif re.search(r"Enter (play|draw|give|pass|go on)", client.lines[-1]):
                    client.send(ENTER)
            await asyncio.sleep(0.02)


class Lunch:
    """Ann has a key and Bob is a guest."""

    def __init__(self, directory):
        self.directory = directory
        self.key = new_key()
        self.rng = Random(SEED)
        self.tally = Counter()
        self.names, self.events = (), []
        self.code = None

    async def deal(self, server):
        # Each game has a room of its own, since the last one has kept its settings and its result.
        join = f"join lunch{self.tally['stops']}"
        ann = await server.visit("ann", join, key=self.key)
        await ann.sees("Start the game")
        bob = await server.visit("bob", join)
        await bob.sees("Waiting for ann")
        bob.send("m")
        self.code = (await bob.matches(f"rejoin ({REJOIN_CODE.pattern})"))[1]
        bob.send("m")
        ann.send(DOWN * 5 + ENTER)
        await bob.sees("Length: one round")
        ann.send(UP * 5 + ENTER)
        await bob.sees("round 1 of 1")
        self.events = []
        return ann, bob

    async def come_back(self, server):
        state, clients = replay(self.events), {}
        first = self.rng.randrange(2)
        clients[first] = await self._visit(server, first)
        await self._sees_it_paused(clients[first], first, state)
        assert stored_game(self.directory) == (self.names, self.events)
        clients[1 - first] = await self._visit(server, 1 - first)
        await clients[1 - first].matches("round 1 of 1|Round 1 scores|Final scores")
        return clients[0], clients[1]

    async def play_and_stop(self, server, clients):
        if self.tally["stops"] >= KILLS:
            await play_until(clients, lambda: False)
        elif self.tally["stops"] % 5 == 1:
            await play_until(clients, lambda: any(map(is_cued, clients)))
        else:
            await play_until(
                clients, has_seen_moves(self.rng.choice(clients), self.rng.randint(1, 6))
            )
            await asyncio.sleep(self.rng.choice((0, self.rng.uniform(0, 0.3))))
        how = (signal.SIGKILL, signal.SIGKILL, signal.SIGTERM, signal.SIGKILL)[
            self.tally["stops"] % 4
        ]
        server.process.send_signal(how)
        assert await server.process.wait() == (0 if how is signal.SIGTERM else -how)
        farewells = [await client.ended() for client in clients]
        self._check_journal(clients)
        if how is signal.SIGTERM and not self.finished:
            assert f"rejoin {self.code}" in farewells[1]
        self.tally.update(["stops", how.name, type(replay(self.events).phase).__name__])

    @property
    def finished(self):
        return isinstance(replay(self.events).phase, Finished)

    async def _visit(self, server, seat):
        if seat == 0:
            return await server.visit("ann", key=self.key)
        return await server.visit("bob", f"rejoin {self.code}")

    async def _sees_it_paused(self, client, seat, state):
        total = state.seats[seat].total
        if isinstance(state.phase, Scoring):
            await client.matches(rf"{self.names[seat]} .* \+{total} +{total}\b")
            return
        await client.sees(f"Paused: waiting for {self.names[1 - seat]}")
        await client.sees(f"you: {total} pt")
        hand = [card.number for card in state.seats[seat].hand]
        await client.until(lambda: client.hand == tuple(hand))
        if isinstance(state.phase, Turn):
            turn = state.phase.seat
            await client.sees("Your turn" if turn == seat else f"▶{self.names[turn]}")

    def _check_journal(self, clients):
        before = self.events
        self.names, self.events = stored_game(self.directory)
        assert self.events[: len(before)] == before
        if before:
            was_racing = isinstance(replay(before).phase, Race | Rerun)
            assert type(self.events[len(before)]) is (ev.RaceVoided if was_racing else ev.Resumed)
        for seat, client in enumerate(clients):
            seen = MOVE.findall(client.text)
            assert "|".join(seen) in "|".join(moves_told(self.names, self.events, seat)), (
                client.text
            )
            assert self.finished or not is_over(client)
            self.tally["moves on screen"] += len(seen)


async def test_games_survive_being_stopped_at_any_moment(tmp_path):
    lunch, games = Lunch(tmp_path), 0
    while True:
        async with real_server(tmp_path, *DEALING, "--seed", str(SEED + 1000 * games)) as server:
            board = json.loads((await server.run("top --json")).stdout)["all_time"]
            assert [(row["name"], row["games"]) for row in board] == [("ann", games)][:games]
            if lunch.tally["stops"] >= KILLS:
                break
            await lunch.play_and_stop(server, await lunch.deal(server))
        while not lunch.finished:
            async with real_server(tmp_path, *RESTORING) as server:
                await lunch.play_and_stop(server, await lunch.come_back(server))
        games += 1
    print(f"{games} games: {dict(lunch.tally)}")
    assert lunch.tally["moves on screen"], "no move was recognised, so none was checked"
    assert " ERROR " not in server.log.read_text()

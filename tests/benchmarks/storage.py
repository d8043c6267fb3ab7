"""What the store costs the loop thread: python -m tests.benchmarks.storage

Files go to the temporary directory, so point TMPDIR at the disk to be measured.
"""

import os
import platform
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from server.store import Store
from server.store.games import REPLAYS_KEPT
from tests.server.store.support import flat, played, record, record_party, scripted, table

PLAYERS = 200
SEATS = 4
LIVE_GAMES = 20
PARTY = 40
CODE = table().code
"""Every game is under this code, so its league is as large as it can be."""
# Far above any real load, yet slow enough for syncs and checkpoints to happen among the moves.
PAUSE_S = 0.001


def timed(call, *args, **named):
    began = time.perf_counter()
    call(*args, **named)
    return (time.perf_counter() - began) * 1000


def report(label, times_ms):
    p99 = quantiles(times_ms, n=100, method="inclusive")[-1]
    print(
        f"{label:<44} median {median(times_ms):7.3f}  p99 {p99:7.3f}  max {max(times_ms):7.3f} ms"
        f"  (n={len(times_ms)})"
    )


def fill(data, count, games, rng):
    """Games whose replays would be pruned anyway are short ones, to save time."""
    with closing(Store.open(data)) as store:
        people = [store.players.register(f"key-{n}", f"Player {n}") for n in range(PLAYERS)]
        journals = [flat(game) for game in games]
        for left in range(count, 0, -1):
            is_kept = left <= REPLAYS_KEPT
            events = rng.choice(journals) if is_kept else scripted(rng.sample(range(60), SEATS))
            record(store, table(*rng.sample(people, SEATS), public=left % 2 == 0), events)
    return people


def measure_reading(data, label):
    start_ups, boards, lists, results, leagues = [], [], [], [], []
    for _ in range(20):
        began = time.perf_counter()
        with closing(Store.open(data)) as store:
            store.journal.running()
            start_ups.append((time.perf_counter() - began) * 1000)
            boards.append(timed(store.results.leaderboard))
            lists.append(timed(store.results.past_games, 1))
            results.append(timed(store.results.latest, CODE))
            leagues.append(timed(store.results.league, CODE, 1))
    report(f"{label}: start-up", start_ups)
    report(f"{label}: leaderboard, uncached", boards)
    report(f"{label}: past games", lists)
    report(f"{label}: a code's latest result", results)
    report(f"{label}: a code's league", leagues)
    print(f"{label}: {(data / 'moth.db').stat().st_size / 1e6:.1f} MB")


def measure_playing(data, people, games, rng):
    moves, endings, parties = [], [], []
    with closing(Store.open(data)) as store:
        for _ in range(LIVE_GAMES):
            first, *middle, last = rng.choice(games)
            game_id = store.journal.begin(table(*rng.sample(people, SEATS)), first)
            for batch in middle:
                moves.append(timed(store.journal.append, game_id, batch))
                time.sleep(PAUSE_S)
            endings.append(timed(store.journal.append, game_id, last))
            parties.append(timed(record_party, store, *rng.sample(people, PARTY), code=CODE))
        assert not store.journal.running()
        merges = [timed(store.players.merge, one.id, one.id + 1) for one in people[:40:2]]
        deletions = [timed(store.players.delete, one.id) for one in people[40:60]]
    report("journalling a move", moves)
    report("finishing a game", endings)
    report(f"recording a party of {PARTY}", parties)
    report("merging two records", merges)
    report("deleting a record", deletions)


def main():
    print(
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, "
        f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}"
    )
    rng = Random(0)
    games = [played(seed, SEATS) for seed in range(10)]
    print(f"Games of {SEATS} players, {median(len(flat(game)) for game in games):.0f} events each")
    with TemporaryDirectory() as directory:
        for count in (1_000, 10_000):
            data = Path(directory, str(count))
            people = fill(data, count, games, rng)
            measure_reading(data, f"{count:,} games")
        measure_playing(data, people, games, rng)


if __name__ == "__main__":
    main()

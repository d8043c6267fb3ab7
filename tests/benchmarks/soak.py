"""A long evening, with visitors and dropped links: python -m tests.benchmarks.soak"""

import asyncio
from collections import Counter
from time import monotonic

from tests.benchmarks import report
from tests.benchmarks.player import Player
from tests.benchmarks.processes import NO_ADDRESS_LIMITS, moth, run
from tests.benchmarks.tables import SEATS, playing, tables_of_five
from tests.benchmarks.visits import FAILURES, keep_visiting
from tests.benchmarks.window import measure_play

_STEPS = 10
_AWAY_S = 2
_STUCK_S = 30
_COLUMNS = {
    "seconds": "Seconds",
    "moves": "Moves",
    "p50": "p50 ms",
    "p99": "p99 ms",
    "memory_mb": "Memory MB",
    "longest_stall_ms": "Longest stall so far ms",
    "longest_stall_in_race_ms": "In a race",
    "own_cpu": "Generator CPU %",
    "own_lag": "Generator lag p99 ms",
    "stolen_s": "CPU stolen by the host, s",
}


async def keep_dropping(tables, port, outcomes):
    """One player after another loses their link, and comes back to their seat with their key."""
    while True:
        for table in tables:
            await asyncio.sleep(_AWAY_S)
            seat = table.rng.randrange(SEATS)
            gone = table.players[seat]
            table.abandon_move()
            gone.drop()
            await asyncio.sleep(_AWAY_S)
            table.players[seat] = back = Player(gone.name, key=gone.key)
            try:
                await table.sit(back, port)
            except FAILURES:
                outcomes[False] += 1
            else:
                outcomes[True] += 1


async def note_stuck(tables, stuck):
    while True:
        await asyncio.sleep(1)
        for table in tables:
            if monotonic() - table.moved_at > _STUCK_S and table not in stuck:
                stuck.add(table)
                report.progress(f"stuck:\n{table.players[0].screen}")


async def main(options):
    rows, stuck, outcomes = [], set(), Counter()
    async with (
        moth(*NO_ADDRESS_LIMITS) as server,
        playing(tables_of_five(options.players), server.port) as tables,
        asyncio.TaskGroup() as group,
    ):
        chores = [
            group.create_task(keep_visiting(server.port, options.joins, outcomes)),
            group.create_task(keep_dropping(tables, server.port, outcomes)),
            group.create_task(note_stuck(tables, stuck)),
        ]
        for step in range(1, _STEPS + 1):
            figures = await measure_play(server, tables, options.seconds / _STEPS)
            rows.append(figures | await server.stats())
            rows[-1]["seconds"] = round(options.seconds * step / _STEPS)
            report.progress({name: round(rows[-1][name], 1) for name in _COLUMNS})
        for chore in chores:
            chore.cancel()
        errors, games = server.errors(), server.log.read_text().count(" game ended ")
    report.heading(
        "Soak",
        f"{options.players} players, {outcomes[True]} visits and returns, {games} games finished.",
    )
    report.table(list(_COLUMNS.values()), [[row[name] for name in _COLUMNS] for row in rows])
    stall = rows[-1]["longest_stall_in_race_ms"]
    report.targets(
        [
            (f"Games with no move for {_STUCK_S} s", len(stuck), "at most", 0),
            ("Moves that never showed", sum(row["lost"] for row in rows), "at most", 0),
            ("Failed visits and returns", outcomes[False], "at most", 0),
            ("Errors in the log", len(errors), "at most", 0),
            ("Longest stall while a race is open, ms", stall, "at most", 100),
        ]
    )
    report.progress("\n".join(errors[:10]))


if __name__ == "__main__":
    parser = report.parser(__doc__)
    parser.add_argument("--players", type=int, default=200, help="in tables of five")
    parser.add_argument("--seconds", type=float, default=600, help="in all")
    parser.add_argument("--joins", type=float, default=2, help="visitors a second")
    run(main(parser.parse_args()))

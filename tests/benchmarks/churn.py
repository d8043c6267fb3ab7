"""Connects and disconnects beside a running game: python -m tests.benchmarks.churn"""

import asyncio
import signal
from itertools import pairwise
from time import monotonic

from tests.benchmarks import report
from tests.benchmarks.processes import NO_ADDRESS_LIMITS, moth, run
from tests.benchmarks.tables import SEATS, playing, tables_of_five
from tests.benchmarks.visits import visit

_STEPS = 10
_SETTLE_S = 1
_LEVEL_KB = 5
"""About a hundredth of what a player costs."""


async def dead_apps(server, signal_number):
    server.process.send_signal(signal_number)
    return int((await server.says(r"^apps (\d+)"))[1]) - SEATS


async def visit_all(port, numbers, at_once):
    waiting = iter(numbers)

    async def one_after_another():
        for number in waiting:
            await visit(port, number, 0.05)

    await asyncio.gather(*(one_after_another() for _ in range(at_once)))


async def main(options):
    launcher = ("-m", "tests.benchmarks.counting_server")
    marks = [options.connects * step // _STEPS for step in range(_STEPS + 1)]
    rows, memory, began = [], [], monotonic()
    async with (
        moth(*NO_ADDRESS_LIMITS, launcher=launcher) as server,
        playing(tables_of_five(SEATS), server.port) as (game,),
    ):
        for first, last in pairwise([0, *marks]):
            await visit_all(server.port, range(first, last), options.at_once)
            await asyncio.sleep(_SETTLE_S)
            uncollected = await dead_apps(server, signal.SIGUSR1)
            memory.append(server.memory_mb())
            tables = (await server.stats())["tables"]
            rows.append(
                (last, round(monotonic() - began), memory[-1], uncollected, tables, len(game.moves))
            )
            report.progress(rows[-1])
        survivors = await dead_apps(server, signal.SIGUSR2)
        errors = server.errors()
    report.heading("Churn", "No collection is forced until the last row has been taken.")
    report.table(
        ("Connects", "Seconds", "Memory MB", "Dead apps in memory", "Tables kept", "Game's moves"),
        rows,
    )
    growth = 1000 * (memory[-1] - memory[-3]) / (marks[-1] - marks[-3])
    report.targets(
        [
            ("Dead apps that survive a collection", survivors, "at most", 0),
            ("Growth over the last fifth, kB a connect", growth, "at most", _LEVEL_KB),
            ("Errors in the log", len(errors), "at most", 0),
        ]
    )
    report.progress("\n".join(errors[:10]))


if __name__ == "__main__":
    parser = report.parser(__doc__)
    parser.add_argument("--connects", type=int, default=2000, help="in all")
    parser.add_argument("--at-once", type=int, default=8, help="visitors at a time")
    run(main(parser.parse_args()))

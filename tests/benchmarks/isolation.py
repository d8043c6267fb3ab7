"""Other tables beside a badly behaved client: python -m tests.benchmarks.isolation"""

import asyncio
from contextlib import AsyncExitStack

from tests.benchmarks import report
from tests.benchmarks.nuisance import HABITS
from tests.benchmarks.processes import companion, moth, run
from tests.benchmarks.tables import playing, tables_of_five
from tests.benchmarks.window import measure_play

_PACE_S = 0.15
_WARM_UP_S = 1
_BOUNDED_MB = 50
_COLUMNS = {
    "moves": "Moves",
    "p50": "p50 ms",
    "p99": "p99 ms",
    "worst": "Worst ms",
    "attempts": "Its connects",
    "memory": "Peak memory MB",
    "cpu": "Server CPU %",
    "own_cpu": "Generator CPU %",
    "own_lag": "Generator lag p99 ms",
}


async def beside(habit, options):
    """A fresh server with its default limits."""
    figures = {"attempts": 0}

    async def count_attempts(pest):
        async for _ in pest.process.stdout:
            figures["attempts"] += 1

    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        server = await enter(moth())
        tables = await enter(playing(tables_of_five(options.players, _PACE_S), server.port))
        await asyncio.sleep(_WARM_UP_S)
        if habit in HABITS:
            pest = await enter(companion("nuisance", server.port, habit))
            counting = asyncio.create_task(count_attempts(pest))
            stack.callback(counting.cancel)
        figures.update(await measure_play(server, tables, options.seconds))
        if habit in HABITS and pest.process.returncode is not None:
            raise RuntimeError(f"the nuisance gave up:\n{pest.log.read_text()}")
        faults = figures["lost"] + figures["dropped"] + len(server.errors())
        return figures | {"memory": server.peak_memory_mb(), "faults": faults}


async def main(options):
    runs = {habit: [] for habit in ("quiet", *options.habits)}
    for _ in range(options.runs):
        for habit, figures in runs.items():
            figures.append(await beside(habit, options))
            report.progress(f"{habit}: p99 {figures[-1]['p99']:.1f} ms")
    results = {habit: report.medians(figures) for habit, figures in runs.items()}
    report.heading(
        "Isolation",
        f"{options.players} players, a move every {_PACE_S} s a table, default limits. "
        f"Medians of {options.runs} runs of {options.seconds:g} s.",
    )
    report.table(
        ("Beside", *_COLUMNS.values()),
        [(habit, *map(row.get, _COLUMNS)) for habit, row in results.items()],
    )
    quiet, targets = results.pop("quiet"), []
    for habit, row in results.items():
        extra_mb = row["memory"] - quiet["memory"]
        targets += [
            (f"{habit}: p99 ms, twice the quiet figure", row["p99"], "at most", 2 * quiet["p99"]),
            (f"{habit}: MB over the quiet peak", extra_mb, "at most", _BOUNDED_MB),
        ]
    faults = sum(run["faults"] for figures in runs.values() for run in figures)
    report.targets([*targets, ("Lost moves, lost players and logged errors", faults, "at most", 0)])


if __name__ == "__main__":
    parser = report.parser(__doc__)
    parser.add_argument("--habits", nargs="+", choices=HABITS, default=list(HABITS), help="to try")
    parser.add_argument("--players", type=int, default=40, help="within the limit for one address")
    parser.add_argument("--seconds", type=float, default=22, help="beside each habit")
    parser.add_argument("--runs", type=int, default=1, help="to take the median of")
    run(main(parser.parse_args()))

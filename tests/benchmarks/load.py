"""Tables of five at one move a second, beside the floor: python -m tests.benchmarks.load"""

import asyncio
import subprocess
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp

from tests.benchmarks import report
from tests.benchmarks.browsers import WEB, WebPlayer
from tests.benchmarks.player import Player
from tests.benchmarks.processes import NO_ADDRESS_LIMITS, ROOT, companion, moth, run
from tests.benchmarks.screen import USUAL
from tests.benchmarks.tables import SEATS, playing, tables_of_five
from tests.benchmarks.window import measure_play

_WARM_UP_S = 3
_LOBBY_SETTLES_S = 12
"""The last arrival reaches a full lobby's screens a few at a time."""
_ALONE = 9
_WALL = 200, 55
_LATENCY_TARGETS_FROM = 200
_FULL_HOUSE = 500
_BROWSERS_AT = 200
_MEMORY_TARGET_FROM = 50
"""With fewer, the caches that everyone shares outweigh the players."""
_PLAY_COLUMNS = {
    "moves": "Moves",
    "p50": "p50 ms",
    "p99": "p99 ms",
    "worst": "Worst ms",
    "cpu_a_move": "CPU ms a move",
    "bytes": "Bytes a move a screen",
    "memory": "MB a player",
    "stall": "Longest stall ms",
    "animated": "Animations on",
    "cpu": "Server CPU %",
    "own_cpu": "Generator CPU %",
    "own_lag": "Generator lag p99 ms",
    "stolen_s": "CPU s lost to the host",
}


async def play(server, players, options, takes_commands=True, size=USUAL):
    """On a server that has a web port, everyone comes that way."""
    client = WebPlayer if server.web_port else Player
    tables = tables_of_five(
        players, options.pace, size=size, client=client, languages=options.languages
    )
    empty_mb = server.memory_mb()
    if not takes_commands:
        for table in tables:
            table.command = None
    async with playing(tables, server.web_port or server.port):
        await asyncio.sleep(_WARM_UP_S)
        figures = await measure_play(server, tables, options.seconds)
        figures["memory"] = (server.memory_mb() - empty_mb) / players
        if server.admin_key:
            stats = await server.stats()
            figures["stall"], figures["animated"] = (
                stats["longest_stall_ms"],
                stats["animations_on"],
            )
        figures["faults"] = figures["lost"] + figures["dropped"] + len(server.errors())
    return figures


async def arrive(server, burst, lobby=0, idle_s=0):
    """First frames, from the TCP connect; then the cost of a full lobby in which nobody moves."""
    players = [Player(f"p{n}") for n in range(max(_ALONE + burst, lobby))]
    alone, together, rest = players[:_ALONE], players[_ALONE:][:burst], players[_ALONE + burst :]
    try:
        for player in alone:
            await player.enter(server.port)
            await asyncio.sleep(0.1)
        figures = {"first_bytes": alone[-1].received}
        await asyncio.gather(*(player.enter(server.port) for player in together))
        figures["alone"] = 1000 * median(player.first_frame_s for player in alone)
        figures["together"] = 1000 * median(player.first_frame_s for player in together)
        figures["last"] = 1000 * max(player.first_frame_s for player in together)
        if idle_s:
            for player in rest:
                await player.enter(server.port)
            await asyncio.sleep(_LOBBY_SETTLES_S)
            cpu = server.cpu_s()
            await asyncio.sleep(idle_s)
            figures["idle"] = 100 * (server.cpu_s() - cpu) / idle_s
            figures["idlers"] = sum(not player.closed for player in players)
        return figures
    finally:
        for player in players:
            player.drop()


def install_textish(python, directory):
    report.progress("installing textish")
    subprocess.run([python, "-m", "venv", directory / "venv"], check=True)
    python = directory / "venv" / "bin" / "python"
    subprocess.run([python, "-m", "pip", "install", "-qq", "textish", ROOT], check=True)
    return python


async def one_run(options, textish, scratch):
    """Yields figures under a server's name and a size. Each comes from a fresh process."""
    async with moth(*NO_ADDRESS_LIMITS) as server:
        lobby = await arrive(server, options.burst, max(options.players), options.idle_seconds)
    yield ("moth", "lobby"), lobby
    async with companion("floor", lobby["first_bytes"], 0, *USUAL) as server:
        yield ("floor", "lobby"), await arrive(server, options.burst)
    for players in options.players:
        async with moth(*NO_ADDRESS_LIMITS) as server:
            ours = await play(server, players, options)
        yield ("moth", players), ours
        async with companion(
            "floor", lobby["first_bytes"], round(ours["frame_bytes"]), *USUAL
        ) as server:
            yield ("floor", players), await play(server, players, options)
        if players == min(options.players, key=lambda size: abs(size - _BROWSERS_AT)):
            async with moth(*NO_ADDRESS_LIMITS, *WEB) as server:
                browsers = await play(server, players, options)
            yield ("moth, browsers", players), browsers
        if textish and players == options.textish_players:
            async with companion("textish_server", mkdtemp(dir=scratch), python=textish) as server:
                rival = await play(server, players, options, takes_commands=False)
            yield ("textish", players), rival
    if players := options.wall_players:
        async with moth(*NO_ADDRESS_LIMITS) as server:
            ours = await play(server, players, options, size=_WALL)
        yield ("moth, 200x55", players), ours
        sizes = lobby["first_bytes"], round(ours["frame_bytes"]), *_WALL
        async with companion("floor", *sizes) as server:
            yield ("floor, 200x55", players), await play(server, players, options, size=_WALL)


def targets(results, options):
    for players in options.players:
        ours, floor, at = results["moth", players], results["floor", players], f"{players} players"
        if players >= _LATENCY_TARGETS_FROM:
            times = 3 if players < _FULL_HOUSE else 3.5
            bound = times * floor["p50"]
            yield f"p50 ms, {at}: {times} times the floor", ours["p50"], "at most", bound
            yield f"p99 ms, {at}", ours["p99"], "under", 40
            yield f"Longest stall ms, {at}", ours["stall"], "at most", 50
        if rival := results.get(("textish", players)):
            yield f"p99 ms, {at}: a fifth of textish", ours["p99"], "at most", rival["p99"] / 5
        if browsers := results.get(("moth, browsers", players)):
            for name in ("cpu_a_move", "memory"):
                what = f"{_PLAY_COLUMNS[name]}, {players} browsers: 1.5 times SSH"
                yield what, browsers[name], "at most", 1.5 * ours[name]
        if players >= _MEMORY_TARGET_FROM:
            yield f"MB a player, {at}", ours["memory"], "at most", 0.6
        yield f"Bytes a move a screen, {at}", ours["bytes"], "at most", 3000
    ours, floor = results["moth", "lobby"], results["floor", "lobby"]
    for name, words in (("alone", "alone"), ("together", f"{options.burst} at once")):
        yield f"First frame ms, {words}: 6 times the floor", ours[name], "at most", 6 * floor[name]
    if "idle" in ours:
        yield f"Idle CPU %, {ours['idlers']:.0f} in the lobby", ours["idle"], "under", 2


def show(runs, options):
    results = {key: report.medians(figures) for key, figures in runs.items()}
    report.heading(
        "Load",
        f"True colour, 80x24 unless said. Medians of {options.runs} runs of {options.seconds:g} s.",
    )
    report.table(
        ("Server", "Players", *_PLAY_COLUMNS.values()),
        [(*key, *map(row.get, _PLAY_COLUMNS)) for key, row in results.items() if "p50" in row],
    )
    report.table(
        ("Server", "First frame ms, alone", f"{options.burst} at once, median", "The last of them"),
        [
            (server, row["alone"], row["together"], row["last"])
            for (server, size), row in results.items()
            if size == "lobby"
        ],
    )
    faults = sum(run.get("faults", 0) for figures in runs.values() for run in figures)
    sound = "Lost moves, lost players and logged errors, in all runs", faults, "at most", 0
    report.targets([*targets(results, options), sound])


async def main(options):
    runs = defaultdict(list)
    with TemporaryDirectory() as scratch:
        textish = options.textish_python and install_textish(options.textish_python, Path(scratch))
        for number in range(1, options.runs + 1):
            async for key, figures in one_run(options, textish, scratch):
                runs[key].append(figures)
                rounded = {name: round(figure, 2) for name, figure in figures.items()}
                report.progress(f"run {number} {key} {rounded}")
    show(runs, options)


if __name__ == "__main__":
    parser = report.parser(__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=[5, 50, 200, 500], help="sizes")
    parser.add_argument("--wall-players", type=int, default=200, help="at 200x55; 0 for none")
    parser.add_argument("--seconds", type=float, default=12, help="of play at each size")
    parser.add_argument("--pace", type=float, default=1, help="seconds between a table's moves")
    parser.add_argument("--runs", type=int, default=3, help="to take the median of")
    parser.add_argument("--burst", type=int, default=50, help="people who join at once")
    parser.add_argument("--idle-seconds", type=float, default=12, help="a lobby's probe interval")
    parser.add_argument("--textish-python", help="a Python 3.12+, to measure textish too")
    parser.add_argument("--textish-players", type=int, default=200, help="one of the sizes")
    parser.set_defaults(languages=["en"])
    options = parser.parse_args()
    if (
        any(players < SEATS or players % SEATS for players in options.players)
        or options.wall_players % SEATS
    ):
        parser.error(f"--players and --wall-players take multiples of {SEATS}")
    if options.textish_python and options.textish_players not in options.players:
        parser.error("--textish-players must be one of --players")
    run(main(options))

"""Scripts at human speed against the bots, over SSH: python -m tests.benchmarks.cheating"""

import asyncio
from contextlib import suppress
from itertools import product
from statistics import fmean

from moth_tui.bots.levels import Level
from tests.benchmarks import report
from tests.benchmarks.duellists import Duellist, Style, stored_games
from tests.benchmarks.player import Player
from tests.benchmarks.processes import NO_ADDRESS_LIMITS, moth, run

_STYLES = {
    "new": Style(turn_s=3, reaction_s=(0.5, 0.9), waits_s=4, fakes=0.15, misses=0.3),
    "keen": Style(turn_s=1, reaction_s=(0.3, 0.55), waits_s=1, fakes=0.45, misses=0.05),
}


def counted(flags):
    return f"{report.share(flags):.0f}% of {len(flags)}"


async def main(options):
    groups = {
        (style, level): [Player(f"{style}{level[0]}{n}") for n in range(options.tables)]
        for style, level in product(_STYLES, Level)
    }
    async with moth(*NO_ADDRESS_LIMITS) as server:
        duellists = []
        for (style, level), players in groups.items():
            for player in players:
                duellists.append(Duellist(player, _STYLES[style]))
                await player.enter(server.port, f"solo {options.players} {level}")
        with suppress(TimeoutError):
            async with asyncio.timeout(options.seconds):
                await asyncio.gather(*(duellist.play() for duellist in duellists))
        errors = len(server.errors())
        games = await stored_games(server)
    rows = []
    for (style, level), players in groups.items():
        names = {player.name for player in players}
        own = [game for game in games if game.names[0] in names]
        sneaks = [sneak for game in own for sneak in game.sneaks]
        rounds = [points for game in own for points in game.rounds]
        extra = [points[0] - fmean(points[1:]) for points in rounds]
        rows.append(
            (
                style,
                level,
                counted([sneak.caught for sneak in sneaks if sneak.cheater in names]),
                counted([sneak.caught for sneak in sneaks if sneak.guard in names]),
                f"{fmean(extra):+.1f} in {len(extra)}" if extra else None,
            )
        )
    report.heading(
        "Cheating over SSH",
        f"{options.tables} tables of {options.players} for each row, for {options.seconds:g} s. "
        f"Logged errors: {errors}.",
    )
    figures = ("Its sneaks caught", "Sneaks it caught as Guard", "Extra points a round")
    report.table(("Script", "Bots", *figures), rows)


if __name__ == "__main__":
    parser = report.parser(__doc__)
    parser.add_argument("--tables", type=int, default=8, help="for each script and level")
    parser.add_argument("--players", type=int, default=3, help="at a table")
    parser.add_argument("--seconds", type=float, default=420, help="of play")
    run(main(parser.parse_args()))

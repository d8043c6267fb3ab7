"""Whether cheating is a fair duel at every pace, simulated: python -m tests.benchmarks.balance"""

from itertools import product

from moth_tui.bots.arena.simulation import run
from moth_tui.bots.arena.strategies import SKILLED
from moth_tui.game.options import Options
from tests.benchmarks import report
from tests.benchmarks.simulated import add_table_options, with_margin

# Rounds with 3 players, and with more. The closer the margin, the more it takes to show it.
_MUST_LOSE = {
    "never-cheat": (240, 240),
    "always-cheat": (3_000, 480),
    "never-fake": (3_000, 480),
    "never-look": (1_500, 1_500),
    "always-accuse": (2_400, 2_400),
}
_PACES = {"hurry": (3_000, 3_000), "dawdle": (1_500, 1_500)}
_HABITS = _MUST_LOSE | _PACES
_ROUNDS = 600


def measure(players, turn_ms, options):
    def play(strategy, rounds):
        lineup = [strategy, *[SKILLED] * (players - 1)]
        rounds = round(rounds * options.scale)
        return run(lineup, rounds, options.seed, Options(), turn_ms=turn_ms)

    extra = {
        habit: play(habit, rounds[players > 3]).standings[habit].extra_points
        for habit, rounds in _HABITS.items()
    }
    sharp, dull = (play(eye, _ROUNDS).standings[eye].caught_as_guard for eye in ("sharp", "dull"))
    return play(SKILLED, _ROUNDS), extra, sharp, dull


def judge(cells):
    tables, extras, sharps, dulls = zip(*cells, strict=True)
    caught = [100 * table.caught.value for table in tables]
    yield "fewest sneaks caught, %", min(caught), "at least", 30
    yield "most sneaks caught, %", max(caught), "at most", 50
    by_sight = min(100 * table.caught_by_sight.value for table in tables)
    yield "fewest catches by sight, %", by_sight, "at least", 50
    darkness = max(table.caught_in_dark.value / table.caught_in_light.value for table in tables)
    yield "highest ratio of the risk in the dark to that in the light", darkness, "at most", 0.75
    ratio = min(sharp.value / dull.value for sharp, dull in zip(sharps, dulls, strict=True))
    yield "lowest ratio of a sharp Guard's catches to a dull one's", ratio, "at least", 1.5
    for habit in _PACES:
        gain = max(-extra[habit].value for extra in extras)
        yield f"most points a round gained by `{habit}`", gain, "under", 0.7
    for habit in _MUST_LOSE:
        gain = max(-extra[habit].interval[0] for extra in extras)
        yield f"most points gained by `{habit}`, at the end of its interval", gain, "under", 0


def main(options):
    cells, tables, habits = [], [], []
    for players, turn_ms in product(options.players, options.turn_ms):
        cells.append(measure(players, turn_ms, options))
        table, extra, sharp, dull = cells[-1]
        caught = table.caught, table.caught_in_dark, table.caught_in_light
        shares = (*caught, table.caught_by_sight, table.fakes_accused, sharp, dull)
        percents = [with_margin(share, 100, ".0f") for share in shares]
        rounds = f"{table.guard_changes.value:.1f}", f"{table.median_round_s.value:.0f}"
        tables.append((players, turn_ms, *percents, *rounds))
        habits.append((players, turn_ms, *map(with_margin, extra.values())))
        report.progress((*tables[-1], *habits[-1][2:]))
    report.heading("Balance", f"Simulated, with seed {options.seed}.")
    report.targets(list(judge(cells)))
    caught = "Sneaks caught, %", "In the dark", "In the light"
    shares = (*caught, "Catches by sight", "Fakes accused", "`sharp` catches", "`dull`")
    report.table(("Players", "Turn, ms", *shares, "Guard changes", "Round, s"), tables)
    report.table(("Players", "Turn, ms", *(f"`{habit}`" for habit in _HABITS)), habits)


if __name__ == "__main__":
    parser = report.parser(__doc__)
    add_table_options(parser)
    parser.add_argument("--scale", type=float, default=1, help="times the usual rounds")
    main(parser.parse_args())

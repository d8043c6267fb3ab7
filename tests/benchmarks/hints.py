"""Whether the hints for a sneak are true, simulated: python -m tests.benchmarks.hints"""

from itertools import pairwise

from moth_tui.bots.arena.simulation import run
from moth_tui.bots.arena.strategies import SKILLED
from moth_tui.game.lamp import Risk
from moth_tui.game.options import Options
from tests.benchmarks import report
from tests.benchmarks.simulated import PLAYERS, with_margin


def main(options):
    rows, steps = [], []
    for players in options.players:
        lineup = [options.strategy] * players
        figures = run(lineup, options.rounds, options.seed, Options())
        for kind, shares in figures.caught_by_hint.items():
            # Some cards never get some hints: at three players a moth is never far.
            given = [share.value for share in shares.values() if share.interval]
            steps += [100 * (worse - safer) for safer, worse in pairwise(given)]
            cells = [with_margin(s, 100, ".0f") if s.interval else None for s in shares.values()]
            rows.append((players, kind, *cells))
            report.progress(rows[-1])
    report.heading("Hints", f"Simulated: `{options.strategy}`, with seed {options.seed}.")
    report.targets([("smallest rise from one hint to the next, %", min(steps), "at least", 0)])
    report.table(("Players", "Card", *(risk.title() for risk in Risk)), rows)


if __name__ == "__main__":
    parser = report.parser(__doc__)
    parser.add_argument("--players", type=int, nargs="+", choices=PLAYERS, default=list(PLAYERS))
    parser.add_argument("--strategy", default="ignore-hints", help=f"or any other, as {SKILLED}")
    parser.add_argument("--rounds", type=int, default=1_200)
    parser.add_argument("--seed", type=int, default=2, help="the rule was tuned on others")
    main(parser.parse_args())

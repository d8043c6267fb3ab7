"""Whether each house rule leaves a fair duel, simulated: python -m tests.benchmarks.house_rules"""

from itertools import product

from moth_tui.bots.arena.simulation import run
from moth_tui.bots.arena.strategies import SKILLED
from moth_tui.game.house_rules import HOUSE_RULES, with_rules
from moth_tui.game.options import Options
from tests.benchmarks import report
from tests.benchmarks.simulated import PLAYERS, with_margin


def measure(rule, players, options):
    def play(strategy, rounds):
        lineup = [strategy, *[SKILLED] * (players - 1)]
        return run(lineup, round(rounds * options.scale), options.seed, rules)

    rules = with_rules(Options(), [rule])
    # Always cheating loses least among three, so that takes the most rounds to show.
    habits = {"never-cheat": 120, "always-cheat": 1_500 if players == 3 else 300}
    extra = [play(habit, rounds).standings[habit].extra_points for habit, rounds in habits.items()]
    return play(SKILLED, 240), extra


def main(options):
    rows, gone_out, losses = [], [], []
    for rule, players in product(options.rules, options.players):
        table, extra = measure(rule, players, options)
        gone_out.append(100 * table.gone_out.value)
        losses += [estimate.interval[0] for estimate in extra]
        shares = [with_margin(share, 100, ".0f") for share in (table.gone_out, table.caught)]
        length = f"{table.median_round_s.value:.0f}"
        rows.append((f"`{rule}`", players, *shares, length, *map(with_margin, extra)))
        report.progress(rows[-1])
    report.heading("House rules", f"Simulated, with seed {options.seed}.")
    report.targets(
        [
            ("fewest rounds in which someone went out, %", min(gone_out), "at least", 90),
            ("least that a habit loses, at the end of its interval", min(losses), "at least", 0),
        ]
    )
    figures = ("Gone out, %", "Sneaks caught, %", "Median round, s")
    report.table(("Rule", "Players", *figures, "`never-cheat`", "`always-cheat`"), rows)


if __name__ == "__main__":
    parser = report.parser(__doc__)
    parser.add_argument("--rules", nargs="+", choices=list(HOUSE_RULES), default=list(HOUSE_RULES))
    parser.add_argument("--players", type=int, nargs="+", choices=PLAYERS, default=list(PLAYERS))
    parser.add_argument("--seed", type=int, default=2, help="the rules were tuned on others")
    parser.add_argument("--scale", type=float, default=1, help="times the usual rounds")
    main(parser.parse_args())

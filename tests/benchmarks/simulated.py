"""What the balance benchmarks share: the tables at which skilled play is judged."""

from moth_tui.game.cards import MAX_PLAYERS, MIN_PLAYERS

PLAYERS = range(MIN_PLAYERS, MAX_PLAYERS + 1)
PACES_MS = (700, 1_500, 3_300)


def add_table_options(parser):
    parser.add_argument("--players", type=int, nargs="+", choices=PLAYERS, default=list(PLAYERS))
    parser.add_argument("--turn-ms", type=int, nargs="+", default=list(PACES_MS), help="paces")
    parser.add_argument("--seed", type=int, default=2, help="the bots were tuned on others")


def with_margin(estimate, scale=1, style="+.1f"):
    """As in "+0.8 ± 0.3", with the 95% interval."""
    if estimate.interval is None:
        return format(scale * estimate.value, style)
    margin = scale * (estimate.interval[1] - estimate.value)
    return f"{scale * estimate.value:{style}} ± {margin:{style.lstrip('+')}}"

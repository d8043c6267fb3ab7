"""The leaderboard's columns, the same on screen and in `top`."""

from moth_tui.contract.records import Standing
from moth_tui.words.sentences import plural
from moth_tui.words.text import NAME_CELLS, pad

HEADINGS = " rating games wins moths catch  best median"


def figures(standing: Standing) -> str:
    catch_rate = "-" if standing.catch_rate is None else f"{standing.catch_rate:.0%}"
    return (
        f"{standing.rating:>7}{standing.games:>6}{standing.wins:>5}{standing.moths_smuggled:>6}"
        f"{catch_rate:>6}{standing.best_slap_ms or '-':>6}{standing.median_slap_ms or '-':>7}"
    )


def standing_line(standing: Standing) -> str:
    return f"{standing.place or '':>2} {pad(standing.name, NAME_CELLS)}{figures(standing)}"


def record_words(standing: Standing) -> str:
    wins, games = plural(standing.wins, "win"), plural(standing.games, "game")
    return f"rating {standing.rating}, {wins} in {games}"

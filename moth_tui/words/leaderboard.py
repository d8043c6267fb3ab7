"""The leaderboard's columns, the same on screen and in `top`."""

from collections.abc import Iterable

from moth_tui.contract.records import Standing
from moth_tui.language import tr, trc, trn
from moth_tui.words.text import NAME_CELLS, pad, width

NAMES_WIDTH = 3 + NAME_CELLS
"""Of a place and a name, which come before the figures."""
_LEAST_WIDTHS = (6, 5, 4, 5, 5, 5, 6)


def _heads() -> list[str]:
    return [
        trc("leaderboard column, at most 6 cells", "rating"),
        trc("leaderboard column, at most 6 cells", "games"),
        trc("leaderboard column, at most 6 cells", "wins"),
        trc("leaderboard column of moths smuggled, at most 6 cells", "moths"),
        trc("leaderboard column of right accusations, at most 6 cells", "catch"),
        trc("leaderboard column of the best slap, at most 6 cells", "best"),
        trc("leaderboard column of the median slap, at most 6 cells", "median"),
    ]


def _row(cells: Iterable[object], room: int | None) -> str:
    """As many whole columns as fit in so many cells."""
    row = ""
    for cell, head, least in zip(map(str, cells), _heads(), _LEAST_WIDTHS, strict=True):
        column = 1 + max(least, width(head))
        if room is not None and width(row) + column > room:
            break
        row += " " * (column - width(cell)) + cell
    return row


def headings(room: int | None = None) -> str:
    return _row(_heads(), room)


def catch_rate(standing: Standing) -> str:
    return "-" if standing.catch_rate is None else f"{standing.catch_rate:.0%}"


def standing_line(standing: Standing, room: int | None = None) -> str:
    """`room` is for the figures."""
    counts = standing.rating, standing.games, standing.wins, standing.moths_smuggled
    slaps = standing.best_slap_ms or "-", standing.median_slap_ms or "-"
    figures = _row((*counts, catch_rate(standing), *slaps), room)
    return place_and_name(standing.place, standing.name) + figures


def place_and_name(place: int | None, name: str) -> str:
    return f"{place or '':>2} {pad(name, NAME_CELLS)}"


def wins_and_games(standing: Standing) -> dict[str, str]:
    """The `{wins}` and `{games}` of a sentence that holds two counts."""
    return {
        "wins": trn("{count} win", "{count} wins", standing.wins),
        "games": trn("{count} game", "{count} games", standing.games),
    }


def spoken_line(standing: Standing) -> str:
    # Translators: {wins} is as in "3 wins", and {games} as in "5 games".
    return tr(
        "{place}. {name}: rating {rating}, {wins} in {games}.",
        place=standing.place,
        name=standing.name,
        rating=standing.rating,
        **wins_and_games(standing),
    )

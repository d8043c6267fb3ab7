"""CSV that a spreadsheet opens with every name whole, and none as a formula, number or date."""

import csv
import io
import re
import time
from collections.abc import Iterable, Sequence

from moth_tui.contract.results import League, Result

BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel reads UTF-8 as the machine's own encoding."""
HISTORY_HEADER = "finished_at,kind,place,name,points,played_by,guest\n"

# Where commas mark decimals, a spreadsheet starts a new cell at a semicolon, even within quotes.
_FORMULA = re.compile(r"""(?:^|(?<=;))(?=[\s"]*[-=+@－＝＋＠])""")
_NUMBER_OR_DATE = re.compile(r"[\d\s.,:/%$€£()eE+-]*\d[\d\s.,:/%$€£()+-]*|true|false", re.I)


def league_csv(league: League) -> str:
    players = {placing.name for placing in league.standings if not placing.guest}
    rows = []
    for placing in league.standings:
        # Guests have no column, so one is marked only where a name would stand for two people.
        is_namesake = placing.guest and placing.name in players
        name = f"{placing.name} (guest)" if is_namesake else placing.name
        rows.append((placing.place, _as_text(name), placing.points, placing.played))
    table = "place,name,points,played\n" + _lines(rows)
    return table if table.isascii() else BYTE_ORDER_MARK + table


def history_rows(result: Result) -> str:
    finished_at = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(result.finished_at))
    kind = "party" if result.party else "game"
    return _lines(
        (finished_at, kind, p.place, _as_text(p.name), p.points, p.played_by, int(p.guest))
        for p in result.standings
    )


def _as_text(name: str) -> str:
    """An apostrophe tells a spreadsheet that what follows is text."""
    guarded = _FORMULA.sub("'", name)
    return f"'{guarded}" if _NUMBER_OR_DATE.fullmatch(guarded) else guarded


def _lines(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()

"""A figure over a player's latest games: a column for each game, with its value written on it."""

from collections.abc import Sequence

from moth_tui.language import trc
from moth_tui.ui.art import inks
from moth_tui.ui.pages.parts.area import Area
from moth_tui.words import text

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_WIDEST_COLUMN = 8


def draw_bars(area: Area, title: str, values: Sequence[int]) -> None:
    """Bars rise from zero, so that one twice as tall is twice as much."""
    columns = _columns(area, title, values)
    most = max((value for value, _ in columns), default=0) or 1
    for value, column in columns:
        eighths = round(value * 8 * (column.height - 1) / most)
        while eighths > 0:
            column.take_bottom(1).put(0, 0, _EIGHTHS[min(8, eighths)] * column.width, inks.CHAT)
            eighths -= 8
        column.take_bottom(1).centre(0, str(value), inks.TEXT)


def draw_marks(area: Area, title: str, values: Sequence[int]) -> None:
    """For a figure whose zero means nothing, and which bars would therefore misrepresent."""
    columns = _columns(area, title, values)
    shown = [value for value, _ in columns]
    for value, column in columns:
        rise = (value - min(shown)) / (max(shown) - min(shown) or 1)
        column.take_bottom(round(rise * (column.height - 2)))
        column.take_bottom(1).put(0, 0, "▄" * column.width, inks.CHAT)
        column.take_bottom(1).centre(0, str(value), inks.TEXT)


def _columns(area: Area, title: str, values: Sequence[int]) -> list[tuple[int, Area]]:
    """Frames the chart, and returns as many of the latest values as have room for their digits."""
    if area.inside.height < 5:
        return []
    if text.width(title) < area.inside.width:
        area = area.panel(title)
    else:
        area = area.panel("")
        area.write(title, inks.ACCENT)
    if not values:
        area.middle(area.width, 1).centre(
            0, trc("empty chart, at most 16 cells", "None yet"), inks.MUTED
        )
        return []
    values = values[-((area.width + 1) // (len(str(max(values))) + 1)) :]
    width = min(_WIDEST_COLUMN, (area.width + 1) // len(values) - 1)
    _draw_axis(area.take_bottom(1), len(values) * (width + 1) - 1)
    area = area.middle(len(values) * (width + 1) - 1, area.height)
    return [(value, area.take_left(width)) for value in values]


def _draw_axis(row: Area, columns_width: int) -> None:
    older = trc("chart's first game, at most 7 cells", "older")
    latest = trc("chart's last game, at most 7 cells", "latest")
    if text.width(older + latest) < min(row.width, columns_width):
        row = row.middle(columns_width, 1)
        row.put(0, 0, older, inks.MUTED)
    else:
        row = row.middle(max(columns_width, text.width(latest)), 1)
    row.right(0, latest, inks.MUTED)

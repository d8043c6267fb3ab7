"""The one-line panes: the header, the status with its countdown, and the key hints."""

from functools import lru_cache
from typing import NamedTuple

from moth_tui.ui import palette
from moth_tui.ui.palette import Hue, ink
from moth_tui.ui.picture import Picture
from moth_tui.ui.widgets.pane import Pane
from moth_tui.words import text

_SLOW_PING_MS = 150
_BAR_CELLS = 15


class Hint(NamedTuple):
    keys: str
    action: str
    click: str = ""
    """The key that a click on it stands for."""


class Header(Pane):
    @staticmethod
    def draw(width: int, where: str, who: str, ping_ms: int) -> Picture:
        picture = Picture(width, 1)
        x = picture.put(1, 0, "CHEATING MOTH" if width >= 80 else "MOTH", palette.LAMP) + 2
        tone = palette.BAD if ping_ms >= _SLOW_PING_MS else palette.MUTED
        end = picture.right(width - 1, 0, f"ping {ping_ms} ms", tone) - 2
        end = picture.right(end, 0, who, palette.MUTED) - 1
        while text.width(where) > end - x and " · " in where:
            where = where.rpartition(" · ")[0]
        picture.put(x, 0, text.cut(where, end - x))
        return picture


class StatusLine(Pane):
    @staticmethod
    @lru_cache(maxsize=1024)
    def draw(
        width: int, what: str, tone: int, countdown: tuple[int, int] | None, own: str, own_tone: int
    ) -> Picture:
        """The countdown is the seconds left and the seconds allowed."""
        picture = Picture(width, 1, palette.MUTED)
        x = picture.put(1, 0, what, tone)
        if countdown is not None:
            left, allowed = countdown
            cells = max(0, min(_BAR_CELLS, width - x - text.width(own) - 10))
            full = min(cells, -(-cells * left // allowed))
            bar = palette.BAD if left <= 3 else palette.LAMP
            spans = (("━" * full, bar), ("─" * (cells - full), palette.EDGE), (f" {left} s", bar))
            x = picture.spans(x + 1, 0, spans)
        if x + text.width(own) < width - 1:
            picture.right(width - 1, 0, own, own_tone)
        return picture


class Footer(Pane):
    IS_SHARED = True

    @staticmethod
    @lru_cache(maxsize=256)
    def draw(width: int, hints: tuple[Hint, ...]) -> Picture:
        """Where all do not fit, those just before the last give way."""
        picture = Picture(width, 1, palette.BUTTON)
        shown = list(hints)
        while len(shown) > 1 and sum(len(h.keys) + len(h.action) + 3 for h in shown) > width:
            del shown[-2]
        x = 1
        for hint in shown:
            key = ink(Hue.LAMP, Hue.PANEL, bold=True)
            end = picture.spans(x, 0, ((hint.keys, key), (f" {hint.action}", palette.BUTTON)))
            if hint.click:
                picture.spot(x, 0, end - x, 1, hint.click)
            x = end + 2
        return picture

    @staticmethod
    @lru_cache(maxsize=64)
    def draw_message(width: int, message: str, tone: int) -> Picture:
        picture = Picture(width, 1, tone)
        picture.put(1, 0, message, tone)
        return picture

    @staticmethod
    def draw_prompt(width: int, label: str, draft: str) -> Picture:
        picture = Picture(width, 1, palette.BUTTON)
        x = picture.put(1, 0, f"{label} ", ink(Hue.SKY, Hue.PANEL, bold=True))
        tail = text.cut(draft[::-1], width - x - 2)[::-1]
        x = picture.spans(x, 0, ((tail, ink(Hue.WHITE, Hue.PANEL)), (" ", palette.CHOSEN)))
        if x + 26 < width:
            picture.right(width - 1, 0, "Enter sends, Esc closes", ink(Hue.MUTED, Hue.PANEL))
        return picture

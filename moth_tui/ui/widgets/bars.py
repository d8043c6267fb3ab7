"""The one-line panes: the header, the status with its countdown, and the key hints."""

from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from moth_tui.ui.art import inks
from moth_tui.ui.art.roles import Role
from moth_tui.ui.canvas.palette import ink
from moth_tui.ui.canvas.pane import Pane
from moth_tui.ui.canvas.picture import Picture, shared
from moth_tui.ui.widgets.log import Line
from moth_tui.words import text

_SLOW_PING_MS = 150
_BAR_CELLS = 15


class Hint(NamedTuple):
    keys: str
    action: str
    click: str = ""
    """The key that a click on it stands for."""


class Title(NamedTuple):
    where: str
    who: str
    ping_ms: int


class Status(NamedTuple):
    what: Line
    countdown: tuple[int, int] | None
    """The seconds left and the seconds allowed."""
    own: Line


class Draft(NamedTuple):
    label: str
    typed: str


class Header(Pane[Title]):
    def draw(self, size: Size, value: Title) -> Picture:
        (where, who, ping_ms), picture = value, Picture(*size)
        x = picture.put(1, 0, "CHEATING MOTH" if size.width >= 80 else "MOTH", inks.ACCENT) + 2
        tone = inks.BAD if ping_ms >= _SLOW_PING_MS else inks.MUTED
        end = picture.right(size.width - 1, 0, f"ping {ping_ms} ms", tone) - 2
        end = picture.right(end, 0, who, inks.MUTED) - 1
        while text.width(where) > end - x and " · " in where:
            where = where.rpartition(" · ")[0]
        picture.put(x, 0, text.cut(where, end - x))
        return picture


class StatusLine(Pane[Status]):
    def draw(self, size: Size, value: Status) -> Picture:
        return _status(size.width, *value)


class Footer(Pane[tuple[Hint, ...] | Line | Draft]):
    def draw(self, size: Size, value: tuple[Hint, ...] | Line | Draft) -> Picture:
        if isinstance(value, Draft):
            return _prompt(size.width, value)
        if isinstance(value, Line):
            picture = Picture(*size, value.tone)
            picture.put(1, 0, *value)
            return picture
        return _hints(size.width, value)


def caret_of(footer: Region, line: Line | Draft | None) -> Offset | None:
    if not isinstance(line, Draft):
        return None
    return footer.offset + Offset(len(line.label) + 2 + text.width(_tail(footer.width, line)), 0)


@shared(1024)
def _status(width: int, what: Line, countdown: tuple[int, int] | None, own: Line) -> Picture:
    picture, own_width = Picture(width, 1, inks.MUTED), text.width(own.words)
    x = picture.put(1, 0, *what)
    if countdown is not None:
        left, allowed = countdown
        cells = max(0, min(_BAR_CELLS, width - x - own_width - 10))
        full = min(cells, -(-cells * left // allowed))
        bar = inks.BAD if left <= 3 else inks.ACCENT
        spans = (("━" * full, bar), ("─" * (cells - full), inks.EDGE), (f" {left} s", bar))
        x = picture.spans(x + 1, 0, spans)
    if x + own_width < width - 1:
        picture.right(width - 1, 0, *own)
    return picture


@shared(256)
def _hints(width: int, hints: tuple[Hint, ...]) -> Picture:
    """Where all do not fit, those just before the last give way."""
    picture, shown, x = Picture(width, 1, inks.BUTTON), list(hints), 1
    while len(shown) > 1 and sum(len(h.keys) + len(h.action) + 3 for h in shown) > width:
        del shown[-2]
    for hint in shown:
        key = ink(Role.ACCENT, Role.PANEL, bold=True)
        end = picture.spans(x, 0, ((hint.keys, key), (f" {hint.action}", inks.BUTTON)))
        if hint.click:
            picture.spot(x, 0, end - x, 1, hint.click)
        x = end + 2
    return picture


def _prompt(width: int, draft: Draft) -> Picture:
    picture = Picture(width, 1, inks.BUTTON)
    x = picture.put(1, 0, f"{draft.label} ", ink(Role.CHAT, Role.PANEL, bold=True))
    x = picture.put(x, 0, _tail(width, draft), ink(Role.STRONG, Role.PANEL))
    if x + 27 < width:
        picture.right(width - 1, 0, "Enter sends, Esc closes", ink(Role.MUTED, Role.PANEL))
    return picture


def _tail(width: int, draft: Draft) -> str:
    return text.cut(draft.typed[::-1], width - len(draft.label) - 4)[::-1]

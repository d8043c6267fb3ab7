"""The foot of every page: key hints in one line, or in a narrow window as large buttons."""

from typing import NamedTuple

from msgspec import Struct
from textual.geometry import Offset, Region, Size

from moth_tui.contract.terminal import Terminal
from moth_tui.ui.art import inks
from moth_tui.ui.art.roles import Role
from moth_tui.ui.canvas.palette import ink
from moth_tui.ui.canvas.pane import Pane
from moth_tui.ui.canvas.picture import Picture, shared
from moth_tui.ui.geometry import BUTTON_ROWS
from moth_tui.ui.widgets.log import Line
from moth_tui.words import text

_ARROWS = {"←": ("◀", "left"), "→": ("▶", "right"), "↑": ("▲", "up"), "↓": ("▼", "down")}
_MAIN_KEYS = ("enter", "space", "y")


class Hint(Struct, frozen=True, gc=False):
    keys: str
    """A pair of arrows becomes two buttons."""
    action: str
    click: str = ""
    """The key that a click on it stands for."""
    is_minor: bool = False
    """Its button goes in the second row."""
    is_ready: bool = True
    """If not, its button is greyed but keeps its place, so that no other moves under a thumb."""


class Draft(NamedTuple):
    label: str
    typed: str


class Question(NamedTuple):
    words: str
    answers: tuple[Hint, ...]


Overlay = Line | Draft | Question | None
"""What takes the place of the last line's hints."""
_PROMPT_HINTS = Hint("Enter", "send", "enter"), Hint("Esc", "close", "escape")


class Footer(Pane[tuple[tuple[Hint, ...], Overlay]]):
    def draw(self, size: Size, value: tuple[tuple[Hint, ...], Overlay]) -> Picture:
        hints, overlay = value
        if isinstance(overlay, Question | Draft):
            hints = overlay.answers if isinstance(overlay, Question) else _PROMPT_HINTS
        is_line = size.height == 1
        picture = _line(size.width, hints) if is_line else _buttons(size, hints, self.terminal)
        if overlay is None:
            return picture
        picture = Picture(*size) if is_line else picture.copy()
        if isinstance(overlay, Draft):
            _draw_prompt(picture, overlay)
        elif isinstance(overlay, Line):
            _draw_message(picture, overlay)
        else:
            _draw_message(picture, Line(overlay.words, inks.CHOSEN))
            if is_line:
                _draw_hints(picture, text.width(overlay.words) + 3, hints, inks.CHOSEN, inks.CHOSEN)
        return picture


def caret_of(footer: Region, overlay: Overlay) -> Offset | None:
    if not isinstance(overlay, Draft):
        return None
    column = len(overlay.label) + 2 + text.width(_tail(footer.width, overlay))
    return Offset(footer.x + column, footer.bottom - 1)


@shared(256)
def _line(width: int, hints: tuple[Hint, ...]) -> Picture:
    """Where all do not fit, those just before the last give way."""
    picture, shown = Picture(width, 1, inks.BUTTON), [hint for hint in hints if hint.is_ready]
    while len(shown) > 1 and sum(len(h.keys) + len(h.action) + 3 for h in shown) > width:
        del shown[-2]
    _draw_hints(picture, 1, tuple(shown), ink(Role.ACCENT, Role.PANEL, bold=True), inks.BUTTON)
    return picture


def _draw_hints(picture: Picture, x: int, hints: tuple[Hint, ...], keys: int, words: int) -> None:
    for hint in hints:
        end = picture.spans(x, 0, ((hint.keys, keys), (f" {hint.action}", words)))
        if hint.click:
            picture.spot(x, 0, end - x, 1, hint.click)
        x = end + 2


@shared(256)
def _buttons(size: Size, hints: tuple[Hint, ...], terminal: Terminal) -> Picture:
    rows: tuple[list[Hint], list[Hint]] = [], []
    for hint in hints:
        if len(hint.keys) == 2 and set(hint.keys) <= _ARROWS.keys():
            rows[0].extend(Hint("", *_ARROWS[arrow]) for arrow in hint.keys)
        elif hint.click:
            rows[hint.is_minor].append(hint)
    first, second = rows if rows[0] else rows[::-1]
    while len(first) > 1 and sum(map(_least_width, first)) > size.width:
        second.insert(0, first.pop())
    while len(second) > 1 and sum(map(_least_width, second)) > size.width:
        del second[-2]
    picture = Picture(*size)
    for row, area in zip((first, second), size.region.split_horizontal(BUTTON_ROWS), strict=True):
        least = [_least_width(hint) for hint in row]
        x, spare = 0, size.width - sum(least)
        for index, hint in enumerate(row):
            # Widths do not follow the labels where they need not, so buttons stay where they are.
            width = (size.width - x) // (len(row) - index)
            if max(least) > size.width // len(row):
                width = least[index] + (spare + index) // len(row)
            _draw_button(picture, Region(x, area.y, width, area.height), hint, terminal)
            x += width
    return picture


def _least_width(hint: Hint) -> int:
    return max(len(hint.keys), len(hint.action), 3) + 2


def _draw_button(picture: Picture, area: Region, hint: Hint, terminal: Terminal) -> None:
    x, y, width, height = area
    picture.spot(*area, hint.click)
    is_main = hint.is_ready and hint.click in _MAIN_KEYS
    ground = Role.TO_ACT if is_main else Role.PANEL if height > 1 else Role.PAGE
    label = inks.TO_ACT if is_main else ink(Role.STRONG, ground, bold=True)
    key = ink(Role.ON_FILL if is_main else Role.ACCENT, ground)
    if not hint.is_ready:
        label = key = ink(Role.EDGE, ground)
    width -= area.right < picture.width
    is_framed = not terminal.has_pixels
    picture.fill(x, y, width, height, label)
    if height > 1 and not is_framed:
        picture.put(x, y, "▄" * width, ink(ground))
    if height < BUTTON_ROWS:
        words = f"{hint.keys} {hint.action}"
        words = words if len(words) <= width - 2 * is_framed else hint.action
        words = f"[{words:^{width - 2}}]" if is_framed else words.center(width)
        picture.put(x, y + height - 1, words, label)
        return
    if is_framed:
        picture.box(x, y, width, height, label if is_main else ink(Role.EDGE, ground))
    for row, words, tone in ((1, hint.action, label), (2, hint.keys, key)):
        picture.put(x + (width - len(words)) // 2, y + row, words, tone)


def _draw_message(picture: Picture, line: Line) -> None:
    lines = text.wrap(line.words, picture.width - 2) if picture.height > 1 else [line.words]
    top = max(0, min(BUTTON_ROWS, picture.height - len(lines)))
    picture.fill(0, top, picture.width, picture.height, line.tone)
    picture.lines(1, top, lines, line.tone)
    picture.spot(0, max(top, BUTTON_ROWS), picture.width, picture.height, "dismiss")


def _draw_prompt(picture: Picture, draft: Draft) -> None:
    width, y = picture.width, picture.height - 1
    picture.fill(0, y, width, 1, inks.BUTTON)
    x = picture.put(1, y, f"{draft.label} ", ink(Role.CHAT, Role.PANEL, bold=True))
    x = picture.put(x, y, _tail(width, draft), ink(Role.STRONG, Role.PANEL))
    if x + 27 < width and not y:
        picture.right(width - 1, y, "Enter sends, Esc closes", ink(Role.MUTED, Role.PANEL))


def _tail(width: int, draft: Draft) -> str:
    return text.cut(draft.typed[::-1], width - len(draft.label) - 4)[::-1]

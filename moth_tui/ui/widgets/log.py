"""The log, and what takes its place for a moment: a cue, a race's times, a lesson."""

from typing import NamedTuple

from textual.geometry import Size

from moth_tui.contract.tutorial import Coaching
from moth_tui.game.events import RaceClosed
from moth_tui.game.phases import RaceKind
from moth_tui.ui.art import inks
from moth_tui.ui.art.roles import Role
from moth_tui.ui.canvas.palette import ink
from moth_tui.ui.canvas.pane import Pane
from moth_tui.ui.canvas.picture import Picture, shared
from moth_tui.words import lessons, sentences, text


class Line(NamedTuple):
    words: str
    tone: int


class Cue(NamedTuple):
    word: str
    advice: str
    tone: int


class Times(NamedTuple):
    race: RaceClosed
    names: tuple[str, ...]


Log = tuple[Line, ...] | Cue | Times | Coaching


def draw_lines(picture: Picture, x: int, rows: range, width: int, lines: tuple[Line, ...]) -> None:
    """The newest at the bottom, for as far back as there is room."""
    y = rows.stop
    for words, tone in reversed(lines):
        wrapped = text.wrap(words, width)
        for row, part in enumerate(wrapped, y - len(wrapped)):
            if row in rows:
                picture.put(x, row, part, tone)
        y -= len(wrapped)
        if y <= rows.start:
            return


class LogPane(Pane[Log]):
    def draw(self, size: Size, value: Log) -> Picture:
        if isinstance(value, Cue):
            return _cue(size, *value)
        if isinstance(value, Times):
            return _times(size, *value)
        return _lesson(size, value) if isinstance(value, Coaching) else _draw(size, value)


def _draw(size: Size, lines: tuple[Line, ...]) -> Picture:
    picture = Picture(*size)
    rule = size.width > 30
    picture.lines(0, 1, "│" * size.height * rule, inks.EDGE)
    draw_lines(picture, 1 + rule, range(rule, size.height), size.width - 2 - rule, lines)
    return picture


@shared(64)
def _cue(size: Size, word: str, advice: str, tone: int) -> Picture:
    picture = Picture(*size, tone)
    picture.centre(size.height // 2 - 1, word, tone)
    picture.centre(size.height // 2 + 1, advice, tone)
    picture.spot(0, 0, *size, "space")
    return picture


@shared(64)
def _times(size: Size, race: RaceClosed, names: tuple[str, ...]) -> Picture:
    picture = Picture(*size)
    is_slap = race.kind is RaceKind.SLAP
    y = max(0, (size.height - len(race.times) - 2) // 2)
    x = picture.put(1, y, "Slap times" if is_slap else "Throw times", inks.STRONG)
    if race.photo_finish:
        picture.put(x + 2, y, "photo finish!", inks.ACCENT)
    slowest = max(entry.time_ms or 1 for entry in race.times)
    name_width = max(text.width(names[entry.seat]) for entry in race.times)
    bar_x = name_width + 10
    room = size.width - bar_x - 1
    for row, entry in enumerate(race.times, y + 1):
        tone = inks.TEXT
        if entry.seat == race.decided:
            tone = inks.BAD if is_slap else inks.GOOD
        name = names[entry.seat]
        result = "no slap" if is_slap else "no throw"
        if entry.time_ms is not None:
            result = f"{entry.time_ms} ms"
            bar = "▇" * max(1, room * entry.time_ms // slowest)
            note = "false start" if room > 10 else "early"
            picture.put(bar_x, row, note if entry.false_start else bar, tone)
        picture.put(1 + name_width - text.width(name), row, f"{name} {result}", tone)
    outcome = sentences.sentence(race, names, None) if is_slap else None
    picture.put(1, y + 1 + len(race.times), outcome or "", inks.MUTED)
    return picture


@shared(64)
def _lesson(size: Size, coaching: Coaching) -> Picture:
    picture = Picture(*size)
    ground = Role.GOOD_GROUND if coaching.passed else Role.PANEL
    edge = ink(Role.GOOD if coaching.passed else Role.CHAT, ground, bold=True)
    picture.box(0, 0, size.width - 1, size.height, edge)
    picture.put(2, 0, f" {lessons.title(coaching)} ", edge)
    lines = text.wrap(lessons.advice(coaching), size.width - 4 - (size.width > 30))
    picture.lines(2, (size.height - len(lines)) // 2, lines, ink(Role.STRONG, ground, bold=True))
    return picture

"""What is laid over the table for a while: a cue, a verdict, a race's times or a lesson."""

from typing import NamedTuple

from textual.geometry import Size

from moth_tui.contract.terminal import Terminal
from moth_tui.game.events import RaceClosed
from moth_tui.game.phases import RaceKind
from moth_tui.language import Phrase, trc
from moth_tui.ui.art import inks
from moth_tui.ui.art.drawing import drawn
from moth_tui.ui.art.letters import big_letters, can_spell
from moth_tui.ui.art.roles import Role
from moth_tui.ui.art.sprite import Sprite, fitting
from moth_tui.ui.canvas.palette import ink, on
from moth_tui.ui.canvas.pane import Pane
from moth_tui.ui.canvas.picture import Control, Picture, shared
from moth_tui.words import sentences, text


class Headline(NamedTuple):
    word: Phrase
    """In big letters, so that it is as quick to see in any language: in English if it must be."""
    caption: str
    colour: Role
    fill: Role
    hero: tuple[Sprite, ...] = ()
    """The sizes of a sprite to go beside it."""
    tint: Role = Role.STRONG
    click: str | None = None


class Times(NamedTuple):
    race: RaceClosed
    names: tuple[str, ...]


class Advice(NamedTuple):
    title: str
    words: str
    is_praise: bool


Announcement = Headline | Times | Advice


class AnnouncementPane(Pane[Announcement]):
    def draw(self, size: Size, value: Announcement) -> Picture:
        if isinstance(value, Headline):
            return _headline(size, value, self.terminal)
        return _times(size, *value) if isinstance(value, Times) else _advice(size, *value)

    @classmethod
    def control_at(
        cls, size: Size, value: Announcement, terminal: Terminal, x: int, y: int
    ) -> Control | None:
        return Control(value.click) if isinstance(value, Headline) and value.click else None


@shared(128, has_words=True)
def _headline(size: Size, headline: Headline, terminal: Terminal) -> Picture:
    phrase, caption, colour, fill, heroes, tint, _ = headline
    tone = ink(colour, fill, bold=True)
    picture = Picture(*size, tone)
    word = phrase()
    if not can_spell(word) or big_letters(word).width > size.width:
        word = phrase.english
    sizes = [big_letters(word, scale) for scale in (1, 2, 3)]
    hero = fitting(heroes, size.width - sizes[0].width - 2, size.height)
    beside = 0 if hero is None else hero.width + 2
    lines = text.wrap(caption, size.width - beside)[:2]
    letters = fitting(sizes, size.width - beside, size.height - len(lines)) or sizes[0]
    width = max(letters.width, *map(text.width, lines))
    left = (size.width - beside - width) // 2
    if hero is not None:
        picture.paste(left, (size.height - hero.height) // 2, drawn(hero, terminal, fill, tint))
    left, top = left + beside, (size.height - letters.height - len(lines) + 1) // 2
    picture.paste(left + (width - letters.width) // 2, top, drawn(letters, terminal, fill, colour))
    for y, line in enumerate(lines, top + letters.height):
        picture.put(left + (width - text.width(line)) // 2, y, line, tone)
    return picture


@shared(64, has_words=True)
def _times(size: Size, race: RaceClosed, names: tuple[str, ...]) -> Picture:
    picture, is_slap = Picture(*size, inks.BUTTON), race.kind is RaceKind.SLAP
    y = max(0, (size.height - len(race.times) - 2) // 2)
    x = picture.put(
        1,
        y,
        trc("heading", "Slap times") if is_slap else trc("heading", "Throw times"),
        on(Role.PANEL, inks.STRONG),
    )
    close = trc("after a heading", "photo finish!")
    if race.photo_finish and x + 1 + text.width(close) <= size.width:
        picture.put(x + 1, y, close, on(Role.PANEL, inks.ACCENT))
    slowest = max(entry.time_ms or 1 for entry in race.times)
    name_width = max(text.width(names[entry.seat]) for entry in race.times)
    bar_x = name_width + 10
    room = size.width - bar_x - 1
    for row, entry in enumerate(race.times, y + 1):
        tone, name = inks.BUTTON, names[entry.seat]
        if entry.seat == race.decided:
            tone = on(Role.PANEL, inks.BAD if is_slap else inks.GOOD)
        if is_slap:
            result = trc("beside a name in a race", "no slap")
        else:
            result = trc("beside a name in a race", "no throw")
        if entry.time_ms is not None:
            result, bar = f"{entry.time_ms} ms", "━" * max(1, room * entry.time_ms // slowest)
            if room > 10:
                note = trc("beside a name in a race", "false start")
            else:
                note = trc("beside a name in a race", "early")
            picture.put(bar_x, row, note if entry.false_start else bar, tone)
        picture.put(1 + name_width - text.width(name), row, f"{name} {result}", tone)
    outcome = sentences.sentence(race, names, None) if is_slap else None
    if outcome and text.width(outcome) < size.width:  # The log has it too.
        picture.put(1, y + 1 + len(race.times), outcome, on(Role.PANEL, inks.MUTED))
    return picture


@shared(64)
def _advice(size: Size, title: str, words: str, is_praise: bool) -> Picture:
    """The frame gives way where the words need its room."""
    ground = Role.GOOD_GROUND if is_praise else Role.PANEL
    edge = ink(Role.GOOD if is_praise else Role.CHAT, ground, bold=True)
    picture, lines = Picture(*size, edge), text.wrap(words, size.width - 4)
    if len(lines) <= size.height - 2:
        picture.box(0, 0, *size, edge)
        x, y = 2, (size.height - len(lines)) // 2
    else:
        lines, x, y = text.wrap(words, size.width), 0, 1
    picture.put(x, 0, f" {title} ", edge)
    picture.lines(x, y, lines, ink(Role.STRONG, ground, bold=True))
    return picture

"""The Guard Bug's alert banner: what the Guard is up to, and what that means for you."""

from msgspec import Struct
from textual.geometry import Size

from moth_tui.language import tr
from moth_tui.ui.art import inks
from moth_tui.ui.art.roles import Role
from moth_tui.ui.canvas.palette import ink
from moth_tui.ui.canvas.pane import Pane
from moth_tui.ui.canvas.picture import Picture, shared
from moth_tui.ui.table_layout import margin_of
from moth_tui.words import text

CALM = ink(Role.TEXT, Role.PANEL)
CHANCE = ink(Role.STRONG, Role.GOOD_GROUND, bold=True)
WARNING = ink(Role.ACCENT, Role.GLOW, bold=True)
ALARM = inks.ALARM


class Alert(Struct, frozen=True, gc=False):
    message: str
    tone: int
    hint: str = ""
    """For a first game. It is left out where it does not fit."""
    in_short: str = ""
    """For where the message itself does not fit."""


class GuardBanner(Pane[Alert]):
    def draw(self, size: Size, value: Alert) -> Picture:
        return _banner(size, value.message, value.tone, value.hint, value.in_short)


@shared(2048, has_words=True)
def _banner(size: Size, message: str, tone: int, hint: str, in_short: str) -> Picture:
    # Translators: the badge before each line of the banner, in at most 12 cells.
    name = tr("GUARD BUG")
    picture, indent = Picture(*size, tone), "x" * (text.width(name) + 1)
    for words in (f"{message} {hint}".rstrip(), message, in_short or message):
        lines = text.wrap(f"{indent} {words}", size.width - 2)
        if len(lines) <= size.height:
            break
    else:  # The badge gives way.
        picture.lines(1, 0, text.wrap(words, size.width - 2), tone)
        return picture
    picture.lines(margin_of(size.width) + 1, 0, lines, tone)
    picture.put(margin_of(size.width), 0, f" {name} ", inks.CHOSEN)
    return picture

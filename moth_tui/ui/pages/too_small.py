"""The note for a window that the game does not fit."""

from textual.geometry import Size

from moth_tui.language import tr
from moth_tui.ui.art import inks
from moth_tui.ui.canvas.pane import Scene, Sheet
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.geometry import SMALLEST, SMALLEST_PORTRAIT
from moth_tui.words import text


def too_small(size: Size) -> Scene:
    picture = Picture(*size)
    wide, tall, now = (f"{w}x{h}" for w, h in (SMALLEST, SMALLEST_PORTRAIT, size))
    note = tr(
        "This window is too small. Cheating Moth needs {wide} or {tall}, and this is {size}.",
        wide=wide,
        tall=tall,
        size=now,
    )
    lines = text.wrap(note, max(1, size.width - 2))
    for y, line in enumerate(lines, max(0, (size.height - len(lines)) // 2)):
        picture.centre(y, line, inks.ACCENT)
    return [Sheet.at(size.region, picture)]

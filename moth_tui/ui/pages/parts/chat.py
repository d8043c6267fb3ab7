"""The chat of a page that has no log."""

from moth_tui.ui.art import inks
from moth_tui.ui.feed import Feed
from moth_tui.ui.pages.parts.area import Area
from moth_tui.ui.widgets.log import draw_lines


def draw_chat(area: Area, feed: Feed) -> None:
    """With no frame where that would leave no room for words."""
    area.spot("t")
    inside = area.panel("Chat") if area.height > 2 else area
    if feed.talk:
        rows = range(inside.y, inside.y + inside.height)
        draw_lines(area.picture, inside.x, rows, inside.width, tuple(feed.talk))
    elif inside is not area:
        inside.put(0, inside.height - 1, "Press t to chat.", inks.MUTED)

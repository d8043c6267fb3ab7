"""What every page has, and what it may ask of the screen that shows it."""

from typing import Protocol

from moth_tui.contract.session import Session
from moth_tui.contract.terminal import Terminal
from moth_tui.ui.bottom_line import BottomLine
from moth_tui.ui.canvas.pane import Scene, Sheet
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.feed import Feed
from moth_tui.ui.geometry import Geometry
from moth_tui.ui.timeline import Timeline
from moth_tui.ui.widgets.bars import Hint

BACK = Hint("Esc", "back", "escape")
HELP = Hint("?", "help", "?")


class Host(Protocol):
    session: Session
    feed: Feed
    timeline: Timeline
    bottom_line: BottomLine

    @property
    def terminal(self) -> Terminal: ...

    def open(self, page: "Page") -> None:
        """Over the page that is up."""

    def close(self, page: "Page") -> None: ...

    def quit(self) -> None: ...

    def change_settings(self, **changes: object) -> None: ...


class Page:
    def __init__(self, host: Host) -> None:
        self.host = host

    def title(self) -> str:
        return ""

    def hints(self) -> tuple[Hint, ...]:
        return (BACK,)

    def scene(self, layout: Geometry) -> Scene:
        picture = Picture(*layout.sheet.size)
        self.draw(picture)
        return [Sheet.at(layout.sheet, picture)]

    def draw(self, picture: Picture) -> None:
        """For pages that are one sheet."""

    def press(self, key: str, at: float) -> None:
        """A page that was opened over another closes."""
        if key in ("escape", "q", "backspace"):
            self.close()

    def close(self) -> None:
        self.host.close(self)

"""What every page has, and what the pages at a table share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from moth_tui.contract.session import TableHandle
from moth_tui.contract.values import TAUNTS
from moth_tui.game.phases import Finished
from moth_tui.game.views import View
from moth_tui.ui.geometry import Geometry
from moth_tui.ui.picture import Picture
from moth_tui.ui.prompt import Prompt
from moth_tui.ui.widgets.bars import Hint
from moth_tui.ui.widgets.log import draw_lines
from moth_tui.ui.widgets.pane import Scene, Sheet
from moth_tui.words.text import CHAT_CHARS

if TYPE_CHECKING:
    from moth_tui.ui.desk import Desk

TAUNT_KEYS = dict(zip("56789", TAUNTS, strict=True))
BACK = Hint("Esc", "back", "escape")
CHAT = Hint("t", "chat", "t")
HELP = Hint("?", "help", "?")
LEAVE = Hint("q", "leave", "q")


class Page:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    def title(self) -> str:
        return ""

    def hints(self) -> tuple[Hint, ...]:
        return (BACK,)

    def scene(self, layout: Geometry) -> Scene:
        picture = Picture(*layout.sheet.size)
        self.draw(picture)
        return {Sheet: (layout.sheet, picture)}

    def draw(self, picture: Picture) -> None:
        """For pages that are one sheet."""

    def press(self, key: str, at: float) -> None:
        """A page opened over another closes."""
        if key in ("escape", "q", "backspace"):
            self.close()

    def close(self) -> None:
        if self in self.desk.overlays:
            self.desk.overlays.remove(self)


class AtTablePage(Page):
    def __init__(self, desk: Desk, table: TableHandle) -> None:
        super().__init__(desk)
        self.table = table
        self._chat = Prompt("Say:", CHAT_CHARS, table.say)

    @property
    def view(self) -> View:
        view = self.table.view
        assert view is not None
        return view

    @property
    def names(self) -> tuple[str, ...]:
        return tuple([label.name for label in self.table.info.seats])

    def title(self) -> str:
        info, view = self.table.info, self.table.view
        if info.coaching is not None:
            return "tutorial"
        parts = [info.code]
        if view is not None:
            parts.append(f"round {view.round} of {view.rounds}")
        if info.watchers:
            parts.append(f"{info.watchers} watching")
        return " · ".join(parts)

    def press(self, key: str, at: float) -> None:
        if key == "t":
            self.desk.foot.prompt = self._chat
        elif key in TAUNT_KEYS:
            self.table.say(TAUNT_KEYS[key])
        elif key == "m":
            self.desk.open_options()
        elif key == "q":
            leave(self.desk, self.table)

    def draw_talk(self, picture: Picture, x: int, rows: range) -> None:
        draw_lines(picture, x, rows, picture.width - x - 2, tuple(self.desk.feed.talk))


def leave(desk: Desk, table: TableHandle) -> None:
    view = table.view
    if view is None or view.seat is None or isinstance(view.phase, Finished):
        table.leave()
    else:
        desk.foot.ask("Leave this game?", table.leave)

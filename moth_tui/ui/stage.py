"""The app's one screen. Textual lays it out and paints it; a move only patches what changed."""

from typing import Self

from rich.segment import Segment
from textual.app import ComposeResult
from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import DockArrangeResult, WidgetPlacement
from textual.strip import Strip

from moth_tui.terminal import Terminal
from moth_tui.ui import palette
from moth_tui.ui.output import Patcher
from moth_tui.ui.pages.page import Scene
from moth_tui.ui.textual_internals import PromptScreen
from moth_tui.ui.widgets.banner import GuardBanner
from moth_tui.ui.widgets.bars import Footer, Header, StatusLine
from moth_tui.ui.widgets.hand import HandPane
from moth_tui.ui.widgets.log import LogPane
from moth_tui.ui.widgets.pane import Pane, Sheet
from moth_tui.ui.widgets.pile import PileWidget
from moth_tui.ui.widgets.seats import SeatsPane

_PANES = (Header, Sheet, GuardBanner, SeatsPane, PileWidget, LogPane, StatusLine, HandPane, Footer)


class Stage(PromptScreen):
    AUTO_FOCUS = ""
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._panes: dict[type[Pane], Pane] = {kind: kind() for kind in _PANES}
        self._scene: Scene = {}
        self._patcher = Patcher(Terminal())
        self._painted_size = Size()

    def compose(self) -> ComposeResult:
        return self._panes.values()

    def arrange(self, size: Size, _optimal: bool = False) -> DockArrangeResult:
        placements = [
            WidgetPlacement(region, NULL_OFFSET, NULL_SPACING, self._panes[kind])
            for kind, (region, _) in self._scene.items()
        ]
        return DockArrangeResult(placements, {p.widget for p in placements}, NULL_SPACING)

    def render_lines(self, crop: Region) -> list[Strip]:
        margin = Segment(
            " " * crop.width, palette.style(palette.TEXT, self._patcher.terminal.depth)
        )
        return [Strip([margin], crop.width)] * crop.height

    def refresh(self, *regions: Region, **what: bool) -> Self:
        """The stage decides when to paint."""
        return self

    def needs_layout(self, scene: Scene, terminal: Terminal) -> bool:
        shown = (self._scene.keys(), self._painted_size, self._patcher.terminal)
        return shown != (scene.keys(), self.app.size, terminal)

    def lay_out(self, scene: Scene, terminal: Terminal) -> None:
        self._scene, self._patcher, self._painted_size = scene, Patcher(terminal), self.app.size
        for kind, (_, picture) in scene.items():
            self._panes[kind].picture, self._panes[kind].terminal = picture, terminal
        self.repaint()

    def patch(self, scene: Scene) -> str:
        """For a scene with the same panes as the last. Returns what to write to the terminal."""
        self._scene, patches = scene, []
        for kind, (region, picture) in scene.items():
            pane = self._panes[kind]
            if picture is not pane.picture:
                old, shared = pane.picture, kind.IS_SHARED
                patches.append(self._patcher.patch(old, picture, region.x, region.y, shared))
                pane.picture = picture
        return "".join(patches)

    def key_at(self, x: int, y: int) -> str | None:
        for region, picture in self._scene.values():
            if region.contains(x, y):
                return picture.key_at(x - region.x, y - region.y)
        return None

"""The app's one screen. Textual paints it at each new size; from then on only changes are sent."""

from typing import Self

from rich.segment import Segment
from textual.app import ComposeResult
from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import DockArrangeResult, WidgetPlacement
from textual.strip import Strip

from moth_tui.contract.terminal import Terminal
from moth_tui.ui import palette
from moth_tui.ui.output import Patcher, unpainted
from moth_tui.ui.textual_internals import PromptScreen
from moth_tui.ui.widgets.banner import GuardBanner
from moth_tui.ui.widgets.bars import Footer, Header, StatusLine
from moth_tui.ui.widgets.hand import HandPane
from moth_tui.ui.widgets.log import LogPane
from moth_tui.ui.widgets.pane import Pane, Scene, Sheet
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

    def show(self, scene: Scene, terminal: Terminal) -> str:
        """Returns what is still to be written to the terminal."""
        shown, self._scene = self._scene, scene
        if (self._painted_size, self._patcher.terminal) != (self.app.size, terminal):
            self._painted_size, self._patcher = self.app.size, Patcher(terminal)
            for kind, (_, picture) in scene.items():
                self._panes[kind].picture, self._panes[kind].terminal = picture, terminal
            self.repaint()
            return ""
        patches = []
        for kind, (region, picture) in scene.items():
            pane = self._panes[kind]
            # A pane of a new page covers whatever the last page left there.
            old = pane.picture if kind in shown else unpainted(*region.size)
            if picture is not old:
                pane.picture = picture
                patches.append(self._patcher.patch(old, picture, *region.offset, kind.IS_SHARED))
        return "".join(patches)

    def key_at(self, x: int, y: int) -> str | None:
        for region, picture in self._scene.values():
            if region.contains(x, y):
                return picture.key_at(x - region.x, y - region.y)
        return None

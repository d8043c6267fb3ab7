"""A Line API widget that shows one picture."""

from collections.abc import Callable
from typing import Generic, ParamSpec, Self

from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from moth_tui.contract.terminal import Terminal
from moth_tui.ui.output import strips
from moth_tui.ui.picture import Picture

_P = ParamSpec("_P")


class Pane(Widget):
    """`picture` is always what the terminal shows. The stage keeps it so."""

    IS_SHARED = False
    """Whether many screens show the same pictures, so that their patches are worth keeping."""
    picture = Picture(0, 0)
    terminal = Terminal()

    def render_lines(self, crop: Region) -> list[Strip]:
        lines = strips(self.picture, self.terminal)[crop.y : crop.bottom]
        return [line.crop(crop.x, crop.right) for line in lines]

    def refresh(self, *regions: Region, **what: bool) -> Self:
        """Textual asks for this after each layout, when the pane has only just been painted."""
        return self


Scene = dict[type[Pane], tuple[Region, Picture]]
"""The panes on the screen: where each is, and what it shows."""


class Sheet(Pane):
    """Any page but the table."""


class LastDrawn(Generic[_P]):
    """Remembers one picture, for a pane that looks different to every player."""

    __slots__ = ("_arguments", "_draw", "_picture")

    def __init__(self, draw: Callable[_P, Picture]) -> None:
        self._draw = draw
        self._arguments: object = None
        self._picture = Pane.picture

    def __call__(self, *arguments: _P.args, **named: _P.kwargs) -> Picture:
        if (arguments, named) != self._arguments:
            self._arguments, self._picture = (arguments, named), self._draw(*arguments, **named)
        return self._picture

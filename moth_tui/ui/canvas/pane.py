"""The base of every widget: it is given a value, draws it, and sends only what has changed."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Any, Generic, Self, TypeVar

from rich.segment import Segment
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from moth_tui.contract.terminal import Terminal
from moth_tui.ui.canvas.ascii import to_ascii
from moth_tui.ui.canvas.painter import Painter
from moth_tui.ui.canvas.picture import NO_INK, Control, Picture

_V = TypeVar("_V")

Tile = tuple[int, int, Picture]
"""A picture and its place in a pane. Tiles cover their pane. Where tiles or panes overlap, the one
beneath has `NO_INK`. A pane of shared tiles is cheap, since their patches are shared too."""
Placement = tuple[type["Pane[Any]"], Region, Any]
Scene = list[Placement]
"""The panes on the screen, the uppermost first: where each is, and its value."""


class Pane(Widget, Generic[_V]):
    # A widget's own dictionary is large, and slow to search on every frame.
    __slots__ = ("area", "painter", "terminal", "tiles", "value")
    painter: Painter
    value: _V

    def __init__(self) -> None:
        super().__init__()
        self.terminal = Terminal()
        self.area: Region | None = None
        """Where the terminal shows the tiles; None when it does not show them."""
        self.tiles: Sequence[Tile] = ()

    @classmethod
    def at(cls, region: Region, value: _V) -> Placement:
        return cls, region, value

    def draw(self, size: Size, value: _V) -> Picture | Sequence[Tile]:
        raise NotImplementedError

    def show(self, area: Region, value: _V) -> str:
        """Returns what is to be written to the terminal."""
        is_in_place = area == self.area
        (left, top, width, height), old, patch = area, self.tiles, self.painter.patch
        drawn = self.draw(_size_of(area), value)
        new = [(0, 0, drawn)] if isinstance(drawn, Picture) else drawn
        self.area, self.value, self.tiles = area, value, new
        if not is_in_place:
            return "".join([patch(None, picture, left + x, top + y) for x, y, picture in new])
        if (changes := _changes(old, new)) is None:
            return patch(_flatten(old, width, height), _flatten(new, width, height), left, top)
        text = ""
        for was, (x, y, now) in changes:
            text += patch(was, now, left + x, top + y)
        return text

    @classmethod
    def control_at(
        cls, size: Size, value: _V, terminal: Terminal, x: int, y: int
    ) -> Control | None:
        """It depends on the value alone, so that an earlier frame can be asked too."""
        return None

    def current_tiles(self) -> Sequence[Tile]:
        return self.tiles

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual's own way to see a widget, which its screenshots use."""
        assert self.area is not None
        texts, inks = _flatten(self.current_tiles(), *self.area.size).read()
        stride = self.area.width + 1
        lines = []
        for y in crop.line_range:
            segments = []
            for ink, run in groupby(range(y * stride, (y + 1) * stride - 1), inks.__getitem__):
                text = "".join(texts[index] for index in run)
                text = to_ascii(text) if self.terminal.ascii else text
                style = None if ord(ink) == NO_INK else self.painter.palette.style(ord(ink))
                segments.append(Segment(text, style))
            lines.append(Strip(segments).crop(crop.x, crop.right))
        return lines

    def refresh(self, *regions: Region, **what: bool) -> Self:
        """Textual asks for this after each layout, when the pane has already been painted."""
        return self


class Sheet(Pane[Picture]):
    """Shows a picture that a page has drawn."""

    def draw(self, size: Size, value: Picture) -> Picture:
        return value

    @classmethod
    def control_at(
        cls, size: Size, value: Picture, terminal: Terminal, x: int, y: int
    ) -> Control | None:
        return value.control_at(x, y)


def control_in(scene: Scene, terminal: Terminal, x: int, y: int) -> Control | None:
    controls = (
        kind.control_at(area.size, value, terminal, x - area.x, y - area.y)
        for kind, area, value in scene
        if area.contains(x, y)
    )
    return next(filter(None, controls), None)


def focus_in(scene: Scene) -> str:
    value = scene[0][2]
    return value.focus if isinstance(value, Picture) else ""


def _flatten(tiles: Sequence[Tile], width: int, height: int) -> Picture:
    picture = Picture(width, height)
    for tile in tiles:
        picture.paste(*tile)
    return picture


_size_of = lru_cache(maxsize=1024)(attrgetter("size"))


def _changes(old: Sequence[Tile], new: Sequence[Tile]) -> list[tuple[Picture, Tile]] | None:
    """Each new tile, with the picture that it replaces. None if the layout has changed."""
    if len(old) != len(new):
        return None
    changes = []
    for before, after in zip(old, new, strict=True):
        if before != after:
            (old_x, old_y, was), (x, y, now) = before, after
            if old_x != x or old_y != y or was.width != now.width or was.height != now.height:
                return None
            changes.append((was, after))
    return changes

"""The table with the other players around it."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import astuple
from textual.geometry import Region, Size

from moth_tui.contract.terminal import Terminal
from moth_tui.ui.canvas.pane import Pane, Tile
from moth_tui.ui.canvas.picture import Control
from moth_tui.ui.table_layout import TableLayout
from moth_tui.ui.widgets.felt import Lamp, felt
from moth_tui.ui.widgets.plates import TILES_A_PLATE, Plate, plate_tiles


class Seats(Struct, frozen=True, gc=False):
    layout: TableLayout
    plates: tuple[Plate, ...]
    lamp: Lamp
    covered: tuple[Region, ...]
    """Where other panes lie on the table."""


class SeatsPane(Pane[Seats]):
    def draw(self, size: Size, value: Seats) -> list[Tile]:
        layout, plates, lamp, covered = astuple(value)
        tiles = [(0, 0, felt(layout, lamp, layout.plates + covered, self.terminal))]
        is_same_table = self.area is not None and self.value.layout is layout
        for index, (area, plate) in enumerate(zip(_areas(layout), plates, strict=True)):
            if is_same_table and plate == self.value.plates[index]:
                tiles += self.tiles[len(tiles) : len(tiles) + TILES_A_PLATE]
            else:
                tiles += plate_tiles(area, index + 1, plate, self.terminal)
        return tiles

    @classmethod
    def control_at(
        cls, size: Size, value: Seats, terminal: Terminal, x: int, y: int
    ) -> Control | None:
        areas = enumerate(_areas(value.layout), 1)
        return next((Control(f"seat:{key}") for key, area in areas if area.contains(x, y)), None)


@lru_cache(maxsize=64)
def _areas(layout: TableLayout) -> list[Region]:
    return [plate.translate(-layout.felt.offset) for plate in layout.plates]

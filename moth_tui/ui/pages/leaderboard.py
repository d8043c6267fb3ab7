"""The leaderboard: this week, all time, today's deal and players' programs."""

from typing import NamedTuple

from moth_tui.contract.records import Standing
from moth_tui.contract.results import Placing
from moth_tui.ui.art import inks
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.pages.page import BACK, Host, Page
from moth_tui.ui.pages.parts.area import Area, Zoom
from moth_tui.ui.pages.parts.menu import Item, Menu, Scroll
from moth_tui.ui.pages.parts.podium import Finisher, draw_podium
from moth_tui.ui.pages.parts.titles import draw_nothing_yet, take_title
from moth_tui.ui.widgets.footer import Hint
from moth_tui.words import text
from moth_tui.words.challenges import EMPTY_BOARD
from moth_tui.words.leaderboard import HEADINGS, standing_line
from moth_tui.words.sentences import plural

_OVER_NAMES = " " * (3 + text.NAME_CELLS)
_HEADINGS = _OVER_NAMES + HEADINGS
_NARROW_WIDTH = _HEADINGS.index(" moths")


class _Board(NamedTuple):
    headings: str
    lines: list[str]
    finishers: list[Finisher]
    """One for each line."""
    note: str
    if_empty: str


class LeaderboardPage(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        board = host.session.account.leaderboard()
        self._boards = {
            "Week": _rated(board.week),
            "All time": _rated(board.all_time),
            "Today": _daily(board.daily),
        }
        if board.programs:
            self._boards["Programs"] = _rated(board.programs)
        self._items = [Item(label, lambda: None) for label in self._boards]
        self._tabs = Menu("left", "right")
        self._scroll = Scroll()

    def hints(self) -> tuple[Hint, ...]:
        if self.host.terminal.is_touch:
            return Hint("↑↓", "scroll"), BACK
        return Hint("←→", "another board"), Hint("↑↓", "scroll"), BACK

    def press(self, key: str, at: float) -> None:
        if key == "enter":
            self.close()
        elif not (self._scroll.press(key) or self._tabs.press(key, self._items)):
            super().press(key, at)

    def draw(self, picture: Picture) -> None:
        area = Area.of(picture, self.host.terminal)
        board = self._boards[self._tabs.chosen(self._items).label]
        take_title(area, "Leaderboard")
        is_tall = area.zoom >= Zoom.LARGE or self.host.has_buttons
        self._tabs.draw_row(area.take_top(3 if is_tall else 1), self._items)
        if not self.host.is_portrait:
            area.take_bottom(1).centre(0, board.note, inks.MUTED)
        if board.lines and area.zoom >= Zoom.LARGE:
            stage = area.take_left(area.width - len(_HEADINGS) - 7, 2)
            draw_podium(
                stage.part(0, max(0, stage.height - 32), stage.width, min(32, stage.height)),
                board.finishers,
            )
        elif board.lines and (spare := area.height - len(board.lines) - 3) >= 7:
            draw_podium(area.take_top(min(12, spare)), board.finishers)
        self._draw_table(area, board)

    def _draw_table(self, area: Area, board: _Board) -> None:
        if not board.lines:
            draw_nothing_yet(area.panel("Leaderboard"), board.if_empty)
            return
        width = len(board.headings) if area.width >= len(board.headings) else _NARROW_WIDTH
        me, lines = self.host.session.account.name, []
        for line, finisher in zip(board.lines, board.finishers, strict=True):
            tone = inks.ACCENT if finisher.name == me else inks.TEXT
            lines.append([(text.cut(line, width), tone)])
        room = area.inside.height - 1
        if room >= 2 * len(lines):
            lines = [spaced for line in lines for spaced in ([], line)]
        shown, more = self._scroll.window(lines, room)
        inside = area.panel("Leaderboard", more).middle(width, area.height)
        inside.lines([[(board.headings, inks.MUTED)], *shown])


def _rated(standings: tuple[Standing, ...]) -> _Board:
    finishers = [
        Finisher(each.place or row, each.name, str(each.rating), plural(each.wins, "win"))
        for row, each in enumerate(standings, 1)
    ]
    return _Board(
        _HEADINGS,
        [standing_line(standing) for standing in standings],
        finishers,
        "Best and median are slaps, in ms. Bots move no rating.",
        "No games yet. Play one with someone!",
    )


def _daily(placings: tuple[Placing, ...]) -> _Board:
    return _Board(
        f"{_OVER_NAMES} points",
        [f"{p.place:>2} {text.pad(p.name, text.NAME_CELLS)}{p.points:>7}" for p in placings],
        [Finisher(p.place, p.name, plural(p.points, "point")) for p in placings],
        "The daily deal. The fewest points win.",
        EMPTY_BOARD,
    )

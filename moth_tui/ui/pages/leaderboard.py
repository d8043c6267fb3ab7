"""The leaderboard, for this week and for all time."""

from moth_tui.contract.records import Standing
from moth_tui.ui.art import inks
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.pages.page import BACK, Host, Page
from moth_tui.ui.pages.parts.area import Area, Zoom
from moth_tui.ui.pages.parts.menu import Item, Menu, Scroll
from moth_tui.ui.pages.parts.podium import Finisher, draw_podium
from moth_tui.ui.pages.parts.titles import draw_nothing_yet, take_title
from moth_tui.ui.widgets.footer import Hint
from moth_tui.words import text
from moth_tui.words.leaderboard import HEADINGS, standing_line
from moth_tui.words.sentences import plural

_NOTE = "Best and median are slaps, in ms. Bots move no rating."
_HEADINGS = " " * 15 + HEADINGS
_NARROW_WIDTH = _HEADINGS.index(" moths")


class LeaderboardPage(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        board = host.session.account.leaderboard()
        self._boards = {"This week": board.week, "All time": board.all_time}
        if board.programs:
            self._boards["Programs"] = board.programs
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
        standings = self._boards[self._tabs.chosen(self._items).label]
        take_title(area, "Leaderboard")
        is_tall = area.zoom >= Zoom.LARGE or self.host.has_buttons
        self._tabs.draw_row(area.take_top(3 if is_tall else 1), self._items)
        if not self.host.is_portrait:
            area.take_bottom(1).centre(0, _NOTE, inks.MUTED)
        if standings and area.zoom >= Zoom.LARGE:
            stage = area.take_left(area.width - len(_HEADINGS) - 7, 2)
            draw_podium(
                stage.part(0, max(0, stage.height - 32), stage.width, min(32, stage.height)),
                _leaders(standings),
            )
        elif standings and (spare := area.height - len(standings) - 3) >= 7:
            draw_podium(area.take_top(min(12, spare)), _leaders(standings))
        self._draw_table(area, standings)

    def _draw_table(self, area: Area, standings: tuple[Standing, ...]) -> None:
        if not standings:
            draw_nothing_yet(area.panel("Leaderboard"), "No games yet. Play one with someone!")
            return
        width = len(_HEADINGS) if area.width >= len(_HEADINGS) else _NARROW_WIDTH
        me, lines = self.host.session.account.name, []
        for standing in standings:
            tone = inks.ACCENT if standing.name == me else inks.TEXT
            lines.append([(text.cut(standing_line(standing), width), tone)])
        room = area.inside.height - 1
        if room >= 2 * len(lines):
            lines = [spaced for line in lines for spaced in ([], line)]
        shown, more = self._scroll.window(lines, room)
        inside = area.panel("Leaderboard", more).middle(width, area.height)
        inside.lines([[(_HEADINGS, inks.MUTED)], *shown])


def _leaders(standings: tuple[Standing, ...]) -> list[Finisher]:
    return [
        Finisher(
            standing.place or row, standing.name, str(standing.rating), plural(standing.wins, "win")
        )
        for row, standing in enumerate(standings, 1)
    ]

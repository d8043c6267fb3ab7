"""The games and parties that were played under a code, newest first."""

from moth_tui.language import tr, trc
from moth_tui.ui.art import inks
from moth_tui.ui.canvas.picture import Picture, Spans
from moth_tui.ui.pages.page import BACK, SCROLL, Host, Page
from moth_tui.ui.pages.parts.area import Area
from moth_tui.ui.pages.parts.menu import Scroll
from moth_tui.ui.pages.parts.titles import draw_listing, take_title
from moth_tui.ui.widgets.footer import Hint
from moth_tui.words import text
from moth_tui.words.results import EMPTY_HISTORY, places_line, result_title


class HistoryPage(Page):
    closes_on_deal = True

    def __init__(self, host: Host, code: str) -> None:
        super().__init__(host)
        self._code = code
        self._results = host.session.account.history(code)
        self._scroll = Scroll()
        self._later_pages: list[int | None] = []
        """What was asked for to get each of the pages before this one."""
        self._before: int | None = None

    def hints(self) -> tuple[Hint, ...]:
        earlier = Hint(
            "←", trc("hint: page of older games", "earlier"), "left", is_ready=bool(self._results)
        )
        later = Hint(
            "→",
            trc("hint: page of newer games", "later"),
            "right",
            is_ready=bool(self._later_pages),
        )
        return SCROLL, earlier, later, BACK

    def press(self, key: str, at: float) -> None:
        account = self.host.session.account
        if key == "left" and self._results:
            before = self._results[-1].id
            if not (earlier := account.history(self._code, before)):
                self.host.bottom_line.announce(tr("There are no earlier games."))
                return
            self._later_pages.append(self._before)
            self._results, self._before, self._scroll = earlier, before, Scroll()
        elif key == "right" and self._later_pages:
            self._results = account.history(self._code, self._later_pages[-1])
            self._before, self._scroll = self._later_pages.pop(), Scroll()
        elif not self._scroll.press(key):
            super().press("escape" if key == "enter" else key, at)

    def draw(self, picture: Picture) -> None:
        area = Area.of(picture, self.host.terminal)
        take_title(area, trc("page title", "Games"))
        lines: list[Spans] = []
        for numbered in self._results:
            places = text.wrap(places_line(numbered.result.standings), area.inside.width - 2)
            title = text.wrap(result_title(numbered.result), area.inside.width)
            lines += ([(row, inks.STRONG)] for row in title)
            lines += ([(f"  {row}", inks.TEXT)] for row in places)
        heading = tr("Games at {code}", code=self._code)
        draw_listing(area, heading, lines, self._scroll, EMPTY_HISTORY())

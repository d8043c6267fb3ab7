"""The end of a party: the podium, everyone's standing, and the awards across all tables."""

from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.pages.in_room import CHAT, LEAVE, InRoomPage
from moth_tui.ui.pages.page import Host
from moth_tui.ui.pages.parts.area import Area
from moth_tui.ui.pages.parts.awards import draw_awards
from moth_tui.ui.pages.parts.chat import draw_chat
from moth_tui.ui.pages.parts.clipboard import copy_lines
from moth_tui.ui.pages.parts.menu import Scroll
from moth_tui.ui.pages.parts.podium import Finisher, draw_podium
from moth_tui.ui.pages.parts.standings import Row, draw_standings
from moth_tui.ui.pages.parts.titles import take_headline
from moth_tui.ui.widgets.footer import Hint
from moth_tui.words import sentences
from moth_tui.words.results import ordinal, result_lines

# Whoever was pressing Enter to get here has not asked to play again.
_SETTLE_S = 2.0


class PartyResultsPage(InRoomPage):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.scroll = Scroll()
        assert self.room.result is not None
        self._result = self.room.result
        self._heeds_enter_at = host.timeline.now + _SETTLE_S

    def title(self) -> str:
        return f"{self.room.info.code} · party"

    def hints(self) -> tuple[Hint, ...]:
        again, copy = Hint("Enter", "play again", "enter"), Hint("c", "copy", "c")
        return again, copy, Hint("↑↓", "scroll"), CHAT, LEAVE

    def press(self, key: str, at: float) -> None:
        if key == "enter" and at >= self._heeds_enter_at:
            self.room.rematch()
        elif key == "c":
            copy_lines(self.host, result_lines(self._result))
        elif not self.scroll.press(key):
            super().press(key, at)

    def draw(self, picture: Picture) -> None:
        result, me = self._result, self.host.session.account.name
        area, standings = Area.of(picture, self.host.terminal), result.standings
        own = [f"you came {ordinal(p.place)}" for p in standings if p.name == me]
        area = area.heading("Party results", own[0] if own else "")
        first = [index for index, placing in enumerate(standings) if placing.place == 1]
        take_headline(area, sentences.winners(first, [placing.name for placing in standings]))
        if self.host.is_portrait:
            draw_chat(area.take_bottom(min(1, len(self.host.feed.talk))), self.host.feed)
            draw_awards(
                area.take_bottom(1 + max(1, len(result.awards))), result.awards, result.cheat
            )
            listing = area.take_bottom(area.height - max(7, area.height // 2))
        else:
            below = area.take_bottom((4, 5, 8, 9)[area.zoom])
            draw_awards(below.take_left(below.width * 3 // 5 + 2), result.awards, result.cheat)
            draw_chat(below, self.host.feed)
            listing = area.take_right(area.width * 9 // 20 if area.zoom else area.width - 39)
        rows = [Row(placing.place, placing.name, placing.points) for placing in standings]
        draw_standings(listing, rows, me, self.scroll)
        draw_podium(area, [Finisher(p.place, p.name, f"{p.points} pt") for p in standings])

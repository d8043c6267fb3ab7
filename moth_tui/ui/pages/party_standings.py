"""Between heats: the live standings, the countdown, the tables to watch and the chat."""

from functools import partial

from msgspec.structs import replace

from moth_tui.contract.party import PartyInfo, PartyStanding, Presence
from moth_tui.ui.art import inks
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.pages.in_room import CHAT, LEAVE, InRoomPage
from moth_tui.ui.pages.page import HELP, Host
from moth_tui.ui.pages.parts.area import Area, Zoom
from moth_tui.ui.pages.parts.chat import draw_chat
from moth_tui.ui.pages.parts.menu import Item, Menu, Scroll, fitted
from moth_tui.ui.pages.parts.podium import Finisher, draw_podium
from moth_tui.ui.pages.parts.standings import Row, draw_standings
from moth_tui.ui.pages.parts.titles import draw_nothing_yet, take_title
from moth_tui.ui.widgets.footer import Hint
from moth_tui.words import text
from moth_tui.words.party import POINTS_RULE, party_status
from moth_tui.words.results import ordinal
from moth_tui.words.sentences import plural

# An Enter meant for the last heat's scores must not open somebody else's table.
_SETTLE_S = 0.7
_SIDE_WIDTHS = (22, 24, 40, 60)
_ABSENCES = {Presence.AWAY: "away", Presence.LEFT: "left"}


class PartyStandingsPage(InRoomPage):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.scroll = Scroll()
        self._tables = Menu("left", "right", name="table")
        self._heeds_enter_at = host.timeline.now + _SETTLE_S

    @property
    def _party(self) -> PartyInfo:
        party = self.room.party
        assert party is not None
        return party

    def title(self) -> str:
        return f"{self.room.info.code} · party"

    def hints(self) -> tuple[Hint, ...]:
        count, is_spectator = len(self._items()), self.room.presence is None
        watch = Hint(*(("w", "watch", "w") if is_spectator else ("Enter", "watch", "enter")))
        return (
            *(Hint("Enter", "join in", "enter"),) * is_spectator,
            replace(watch, is_ready=count > 0),
            Hint("→", "next table", "right", is_ready=count > 1),
            Hint("↑↓", "scroll"),
            CHAT,
            LEAVE,
            HELP,
        )

    def press(self, key: str, at: float) -> None:
        if key == "enter" and self.room.presence is None:
            self.room.sit()
        elif key == "enter" and at < self._heeds_enter_at:
            pass
        elif not self._tables.press("enter" if key == "w" else key, self._items()):
            self.scroll.press(key)
            super().press(key, at)

    def draw(self, picture: Picture) -> None:
        info, area = self._party, Area.of(picture, self.host.terminal)
        take_title(area, _title(info))
        area = area.heading(self._own_standing(info), f"{info.minutes_left} min left")
        area.write(party_status(info, self.room.presence), inks.GOOD, centred=True)
        if self.host.is_portrait:
            draw_chat(area.take_bottom(2), self.host.feed)
            if items := self._items(area.width - 4):
                self._tables.draw_grid(area.take_bottom(5).heading("Watch a table"), items, 1)
        else:
            side = area.take_right(_SIDE_WIDTHS[area.zoom])
            rule = side.take_bottom(len(text.wrap(POINTS_RULE, side.width)))
            rule.write(POINTS_RULE, inks.MUTED, centred=True)
            draw_chat(side.take_bottom(side.height // 2), self.host.feed)
            self._draw_tables(side.panel("Watch a table", is_focused=True))
        if area.zoom >= Zoom.LARGE and any(standing.points for standing in info.standings):
            leaders = [Finisher(s.place, s.name, f"{s.points} pt") for s in info.standings]
            draw_podium(area.take_top(area.height // 2), leaders)
        rows = [Row(s.place, s.name, s.points, _note(s)) for s in info.standings]
        draw_standings(area, rows, self.host.session.account.name, self.scroll)

    def _draw_tables(self, area: Area) -> None:
        if items := self._items(area.width - 4):
            self._tables.draw_list(area, items)
        else:
            draw_nothing_yet(area, "Every table is done.")

    def _own_standing(self, info: PartyInfo) -> str:
        me = self.host.session.account.name
        own = next((standing for standing in info.standings if standing.name == me), None)
        if own is None:
            return "You are watching"
        if not any(standing.points for standing in info.standings):
            return "No points yet"
        return f"You: {ordinal(own.place)}, {plural(own.points, 'point')}"

    def _items(self, width: int = 0) -> list[Item]:
        return [
            Item(
                fitted(f"{'Final' if t.is_final else t.number}: {', '.join(t.names)}", width),
                partial(self.room.watch_table, t.number),
            )
            for t in self._party.tables
            if t.playing
        ]


def _title(info: PartyInfo) -> str:
    is_break = info.starts_in_s is not None
    heat = "The final" if info.is_final else f"Heat {info.heat + is_break}"
    return f"{heat} in {info.starts_in_s}" if is_break else heat


def _note(standing: PartyStanding) -> str:
    gained = "…" * (standing.presence is Presence.PLAYING)
    if standing.gained is not None:
        gained = f"+{standing.gained}"
    return _ABSENCES.get(standing.presence, gained)

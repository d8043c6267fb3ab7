"""The final scores as a podium, the awards and the rematch."""

from contextlib import suppress
from functools import partial

from moth_tui.bots.levels import Level
from moth_tui.contract.notices import Refused
from moth_tui.contract.results import Placing, PlayedBy
from moth_tui.contract.room import Role
from moth_tui.ui.art import inks
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.pages.in_room import CHAT, LEAVE, InRoomPage
from moth_tui.ui.pages.page import Host
from moth_tui.ui.pages.parts.area import Area, Zoom
from moth_tui.ui.pages.parts.awards import draw_awards
from moth_tui.ui.pages.parts.chat import draw_chat
from moth_tui.ui.pages.parts.clipboard import copy_lines
from moth_tui.ui.pages.parts.menu import Item, Menu
from moth_tui.ui.pages.parts.podium import Finisher, draw_podium, steps_in
from moth_tui.ui.pages.parts.titles import take_headline
from moth_tui.ui.widgets.footer import Hint
from moth_tui.words import sentences
from moth_tui.words.results import ordinal, result_lines, winners_of
from moth_tui.words.solo import next_level

# Whoever was pressing Enter to get here has not asked for a rematch.
_SETTLE_S = 2.0


class FinalPage(InRoomPage):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        assert self.room.result is not None
        self._result = self.room.result
        self._menu = Menu("left", "right")
        self._heeds_enter_at = host.timeline.now + _SETTLE_S

    @property
    def _harder(self) -> Level | None:
        return next_level(self.room, self.host.session.account.name)

    def hints(self) -> tuple[Hint, ...]:
        if self.host.is_portrait:
            change = [Hint("o", "set up", "o", is_minor=True)] if self.room.is_host else []
            step_up = [Hint("n", f"{self._harder} bots", "n")] if self._harder else []
            return (
                Hint("Enter", "rematch", "enter"),
                *step_up,
                Hint("c", "copy", "c"),
                *change,
                CHAT,
                LEAVE,
            )
        choose = Hint("←→", "choose"), Hint("Enter", "go", "enter")
        return Hint("r", "rematch", "r"), *choose, Hint("c", "copy", "c"), CHAT, LEAVE

    def press(self, key: str, at: float) -> None:
        if key == "r":
            self.room.rematch()
        elif key == "o":
            self.room.reopen()
        elif key == "c":
            copy_lines(self.host, result_lines(self._result))
        elif key == "n" and (harder := self._harder):
            self._step_up(harder)
        elif key == "enter" and at < self._heeds_enter_at:
            pass
        elif not self._menu.press(key, self._items()):
            super().press(key, at)

    def draw(self, picture: Picture) -> None:
        area, finishers = Area.of(picture, self.host.terminal), self._finishers()
        area = area.heading("Final scores", "fewest points win")
        take_headline(area, winners_of(self._result))
        if not self.host.is_portrait:
            self._menu.draw_row(area.take_bottom(1 if area.zoom < Zoom.LARGE else 3), self._items())
        self._take_rematch_note(area)
        if self.host.is_portrait or area.zoom is Zoom.SMALL:
            draw_chat(area.take_bottom(1), self.host.feed)
            draw_awards(
                area.take_bottom(1 + max(1, len(self._result.awards))),
                self._result.awards,
                self._result.cheat,
            )
        else:
            below = area.take_bottom((5, 6, 8, 9)[area.zoom])
            draw_awards(
                below.take_left(below.width * 3 // 5 + 2), self._result.awards, self._result.cheat
            )
            draw_chat(below, self.host.feed)
        if rest := finishers[steps_in(area.width) :]:
            also = "   ".join(f"{ordinal(f.place)} {f.name} {f.score}" for f in rest)
            area.take_bottom(1 + (len(also) > area.width)).write(also, centred=True)
        draw_podium(area, finishers)

    def _take_rematch_note(self, area: Area) -> None:
        info, row = self.room.info, area.take_bottom(1)
        if info.rematch:
            keen = sentences.listed(info.rematch)
            row.centre(0, f"Rematch in {info.starts_in_s} s. Ready: {keen}", inks.GOOD)

    def _finishers(self) -> list[Finisher]:
        return [
            Finisher(placing.place, placing.name, f"{placing.points} pt", _detail(placing))
            for placing in self._result.standings
        ]

    def _step_up(self, level: Level) -> None:
        self.room.rematch(level)
        with suppress(Refused):
            self.host.change_settings(bot_level=level)

    def _items(self) -> list[Item]:
        room = self.room
        items = [
            Item("Rematch" if room.role is Role.PLAYER else "Sit down for the next", room.rematch)
        ]
        if self.host.is_portrait:
            return items
        if harder := self._harder:
            items.append(Item(f"Try {harder} bots", partial(self._step_up, harder)))
        if room.is_host:
            items.append(Item("Change the table", room.reopen))
        return [*items, Item("Lobby", room.leave)]


def _detail(placing: Placing) -> str:
    if placing.played_by is PlayedBy.PROGRAM:
        return "program"
    return "+".join(map(str, placing.rounds))

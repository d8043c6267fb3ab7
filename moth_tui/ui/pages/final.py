"""The final scores as a podium, the awards and the rematch."""

from contextlib import suppress
from functools import partial

from moth_tui.bots.levels import Level
from moth_tui.contract.notices import Refused
from moth_tui.contract.session import TableHandle
from moth_tui.game.awards import awards, best_cheat
from moth_tui.game.phases import Finished
from moth_tui.game.story import RoundStory
from moth_tui.ui.art import inks
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.pages.at_table import CHAT, LEAVE, AtTablePage
from moth_tui.ui.pages.page import Host
from moth_tui.ui.pages.parts.area import Area, Zoom
from moth_tui.ui.pages.parts.awards import draw_awards
from moth_tui.ui.pages.parts.chat import draw_chat
from moth_tui.ui.pages.parts.clipboard import copy_lines
from moth_tui.ui.pages.parts.menu import Item, Menu
from moth_tui.ui.pages.parts.podium import Finisher, by_fewest_points, draw_podium, steps_in
from moth_tui.ui.pages.parts.titles import take_headline
from moth_tui.ui.widgets.footer import Hint
from moth_tui.words import sentences
from moth_tui.words.results import ordinal, result_lines
from moth_tui.words.solo import next_level

# Whoever was pressing Enter to get here has not asked for a rematch.
_SETTLE_S = 2.0


class FinalPage(AtTablePage):
    def __init__(self, host: Host, table: TableHandle) -> None:
        super().__init__(host, table)
        self._story = table.story()
        games = [(self._story, self.names)]
        self._awards, self._cheat = awards(games), best_cheat(games)
        self._menu = Menu("left", "right")
        self._heeds_enter_at = host.timeline.now + _SETTLE_S

    @property
    def _winners(self) -> tuple[int, ...]:
        assert isinstance(self.view.phase, Finished)
        return self.view.phase.winners

    def hints(self) -> tuple[Hint, ...]:
        if self.host.is_portrait:
            harder, is_host = (
                next_level(self.table.info, self.view),
                self.table.seat == self.table.info.host,
            )
            change = [Hint("o", "set up", "o", is_minor=True)] * is_host
            step_up = [Hint("n", f"{harder} bots", "n")] if harder else []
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
            self.table.rematch()
        elif key == "o":
            self.table.reopen()
        elif key == "c":
            self._copy()
        elif key == "n" and (harder := next_level(self.table.info, self.view)):
            self._step_up(harder)
        elif key == "enter" and at < self._heeds_enter_at:
            pass
        elif not self._menu.press(key, self._items()):
            super().press(key, at)

    def draw(self, picture: Picture) -> None:
        area, finishers = Area.of(picture, self.host.terminal), self._finishers()
        area = area.heading("Final scores", "fewest points win")
        take_headline(area, sentences.winners(self._winners, self.names))
        if not self.host.is_portrait:
            self._menu.draw_row(area.take_bottom(1 if area.zoom < Zoom.LARGE else 3), self._items())
        self._take_rematch_note(area)
        if self.host.is_portrait or area.zoom is Zoom.SMALL:
            draw_chat(area.take_bottom(1), self.host.feed)
            draw_awards(area.take_bottom(1 + max(1, len(self._awards))), self._awards, self._cheat)
        else:
            below = area.take_bottom((5, 6, 8, 9)[area.zoom])
            draw_awards(below.take_left(below.width * 3 // 5 + 2), self._awards, self._cheat)
            draw_chat(below, self.host.feed)
        if rest := finishers[steps_in(area.width) :]:
            also = "   ".join(f"{ordinal(f.place)} {f.name} {f.score}" for f in rest)
            area.take_bottom(1 + (len(also) > area.width)).write(also, centred=True)
        draw_podium(area, finishers)

    def _take_rematch_note(self, area: Area) -> None:
        info, row = self.table.info, area.take_bottom(1)
        if info.rematch:
            keen = sentences.listed([self.names[seat] for seat in info.rematch])
            row.centre(0, f"Rematch in {info.starts_in_s} s. Ready: {keen}", inks.GOOD)

    def _finishers(self) -> list[Finisher]:
        totals, rounds = [seat.total for seat in self.view.seats], self._story.rounds
        seats = self.table.info.seats
        return [
            Finisher(
                place,
                self.names[seat],
                f"{totals[seat]} pt",
                "program" if seats[seat].program else _sum_of_rounds(rounds, seat),
            )
            for place, seat in by_fewest_points(totals)
        ]

    def _step_up(self, level: Level) -> None:
        self.table.rematch(level)
        with suppress(Refused):
            self.host.change_settings(bot_level=level)

    def _copy(self) -> None:
        if (result := self.table.results()) is None:
            self.host.bottom_line.refuse("This game's results were not saved.")
        else:
            copy_lines(self.host, result_lines(result))

    def _items(self) -> list[Item]:
        table = self.table
        items = [Item("Sit down for the next" if table.seat is None else "Rematch", table.rematch)]
        if self.host.is_portrait:
            return items
        if harder := next_level(self.table.info, self.view):
            items.append(Item(f"Try {harder} bots", partial(self._step_up, harder)))
        change = [Item("Change the table", table.reopen)] * (table.seat == table.info.host)
        return [*items, *change, Item("Lobby", table.leave)]


def _sum_of_rounds(rounds: list[RoundStory], seat: int) -> str:
    return "+".join(str(story.points[seat]) for story in rounds) if len(rounds) > 1 else ""

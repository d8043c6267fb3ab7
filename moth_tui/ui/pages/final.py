"""The final scores, the awards and the rematch."""

from moth_tui.contract.session import TableHandle
from moth_tui.game.phases import Finished
from moth_tui.ui.art import inks
from moth_tui.ui.art.roles import Role
from moth_tui.ui.canvas.palette import ink
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.pages.at_table import CHAT, LEAVE, AtTablePage
from moth_tui.ui.pages.menu import Item, Menu, heading
from moth_tui.ui.pages.page import Host
from moth_tui.ui.widgets.footer import Hint
from moth_tui.words import sentences, text
from moth_tui.words.reveal import awards

# One fill for each round, told apart without colour too.
_ROUND_FILLS = tuple(
    zip(
        "▇▅▇▅▇",
        map(
            ink,
            (Role.SPIDER_CARD, Role.CHAT, Role.ANT_CARD, Role.COCKROACH_CARD, Role.MOSQUITO_CARD),
        ),
        strict=True,
    )
)
# Whoever was pressing Enter to get here has not asked for a rematch.
_SETTLE_S = 2.0


class FinalPage(AtTablePage):
    def __init__(self, host: Host, table: TableHandle) -> None:
        super().__init__(host, table)
        self._story = table.story()
        self._menu = Menu("left", "right")
        self._heeds_enter_at = host.timeline.now + _SETTLE_S

    def hints(self) -> tuple[Hint, ...]:
        return Hint("r", "rematch", "r"), Hint("←→", "choose"), Hint("Enter", "go"), CHAT, LEAVE

    def press(self, key: str, at: float) -> None:
        if key == "r":
            self.table.rematch()
        elif key == "enter" and at < self._heeds_enter_at:
            pass
        elif not self._menu.press(key, self._items()):
            super().press(key, at)

    def draw(self, picture: Picture) -> None:
        view, names, is_tall = self.view, self.names, picture.height > 20
        assert isinstance(view.phase, Finished)
        left = max(1, (picture.width - 78) // 2)
        width, y = picture.width - 2 * left, int(is_tall)
        heading(picture, left, y, width, "Final scores")
        winners = sentences.winners(view.phase.winners, names)
        picture.centre(y + 1 + is_tall, f"  ★ {winners}! ★  ", inks.CHOSEN)
        y = self._draw_chart(picture, left + 2, y + 3 + is_tall, width - 4) + 1
        if given := awards(self._story, names):
            heading(picture, left, y, width, "Awards")
            for row, award in enumerate(given, y + 1):
                title = (f"★ {award.title:<16}", inks.ACCENT)
                deed = (f", {award.deed}", inks.MUTED)
                picture.spans(left + 2, row, (title, (award.who, inks.STRONG), deed))
            y += len(given) + 1
        self.draw_talk(picture, left + 2, range(y + is_tall, picture.height - 3))
        info = self.table.info
        if info.rematch:
            keen = sentences.listed([names[seat] for seat in info.rematch])
            words = f"Rematch in {info.starts_in_s} s. Ready: {keen}"
            picture.centre(picture.height - 3, words, inks.GOOD)
        self._menu.draw_buttons(picture, picture.height - 2, self._items())

    def _draw_chart(self, picture: Picture, x: int, y: int, width: int) -> int:
        """A bar for each player, in a piece for each round. Returns the row after it."""
        view, names = self.view, self.names
        totals = [seat.total for seat in view.seats]
        cells_a_point = (width - 21) / max(1, *totals)
        for seat in sorted(range(len(names)), key=totals.__getitem__):
            rank = 1 + sum(total < totals[seat] for total in totals)
            tone = inks.ACCENT if seat == view.seat else inks.STRONG
            label = f"{rank} {text.pad(names[seat], 12)}{totals[seat]:>4} pt "
            start = end = picture.put(x, y, label, tone)
            so_far = 0
            for story, (fill, hue) in zip(self._story.rounds, _ROUND_FILLS, strict=False):
                so_far += story.points[seat]
                end = picture.put(end, y, fill * (start + round(so_far * cells_a_point) - end), hue)
            y += 1
        end = picture.put(x + 22, y, "round", inks.MUTED)
        for number, swatch in enumerate(_ROUND_FILLS[: len(self._story.rounds)], 1):
            end = picture.spans(end, y, ((f" {number} ", inks.MUTED), swatch))
        return y + 1

    def _items(self) -> list[Item]:
        table = self.table
        change = [Item("Change the table", table.reopen)] * (table.seat == table.info.host)
        again = "Sit down for the next" if table.seat is None else "Rematch"
        return [Item(again, table.rematch), *change, Item("Lobby", table.leave)]

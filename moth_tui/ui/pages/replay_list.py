"""The finished games that can be watched again."""

from datetime import UTC, datetime
from functools import partial

from moth_tui.contract.records import PastGame
from moth_tui.ui.art import inks
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.pages.menu import Item, Menu, heading
from moth_tui.ui.pages.page import BACK, Host, Page
from moth_tui.ui.pages.replay import ReplayPage
from moth_tui.ui.widgets.footer import Hint


class ReplayListPage(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._games = host.session.account.past_games()
        self._menu = Menu()

    def hints(self) -> tuple[Hint, ...]:
        return Hint("↑↓", "choose"), Hint("Enter", "watch", "enter"), BACK

    def press(self, key: str, at: float) -> None:
        if not self._menu.press(key, self._items()):
            super().press(key, at)

    def draw(self, picture: Picture) -> None:
        left = max(1, (picture.width - 78) // 2)
        width = picture.width - 2 * left
        heading(picture, left, 1, width, "Replays: your games (★) and public ones, in UTC")
        self._menu.draw_list(picture, left, range(2, picture.height - 1), width, self._items())
        if not self._games:
            picture.put(left + 2, 3, "No finished games yet.", inks.MUTED)

    def _items(self) -> list[Item]:
        return [Item(_label(game), partial(self._open, game.id)) for game in self._games]

    def _open(self, game_id: int) -> None:
        self.host.open(ReplayPage(self.host, self.host.session.account.replay(game_id)))


def _label(game: PastGame) -> str:
    ranked = sorted(zip(game.totals, game.names, strict=True))
    scores = ", ".join(f"{name} {total}" for total, name in ranked)
    when = datetime.fromtimestamp(game.ended_at, UTC)
    return f"{when:%d %b %H:%M} {'★' if game.took_part else ' '} {scores}"

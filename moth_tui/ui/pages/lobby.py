"""The lobby: ways to start, the public tables, and who is online."""

from contextlib import suppress
from functools import cache, partial

from moth_tui.contract.notices import Refused
from moth_tui.contract.terminal import Terminal
from moth_tui.contract.values import REJOIN_CODE, Lobby, TableListing
from moth_tui.game.cards import MAX_PLAYERS, MIN_PLAYERS
from moth_tui.ui.art import inks
from moth_tui.ui.art.drawing import drawn
from moth_tui.ui.art.letters import big_letters
from moth_tui.ui.art.props import MOTH
from moth_tui.ui.art.roles import Role
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.pages.menu import Item, Menu, heading
from moth_tui.ui.pages.options import OptionsPage
from moth_tui.ui.pages.page import HELP, Host, Page
from moth_tui.ui.pages.records import LeaderboardPage, ProfilePage
from moth_tui.ui.pages.replay_list import ReplayListPage
from moth_tui.ui.prompt import Prompt
from moth_tui.ui.widgets.footer import Hint
from moth_tui.words import text

_MENU_WIDTH = 24
_TAGLINE = "Shed your cards. Cheating is allowed."
_OFFER = "First time here? Press L for a two-minute tutorial."


class LobbyPage(Page):
    letters = "l"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._menu = Menu()
        self._tables = Menu(name="table")
        self._on_tables = False
        self._shown: tuple[TableListing, ...] = ()

    def title(self) -> str:
        return "lobby"

    def hints(self) -> tuple[Hint, ...]:
        choose, quit_ = Hint("↑↓", "choose"), Hint("q", "quit", "q", is_minor=True)
        if self._on_tables:
            sit, watch = Hint("Enter", "sit down", "enter"), Hint("w", "watch", "w")
            return choose, sit, watch, Hint("←", "menu", "left"), quit_
        tables = (Hint("→", "tables", "right"),) if self._shown else ()
        return choose, Hint("Enter", "go", "enter"), *tables, HELP, quit_

    def press(self, key: str, at: float) -> None:
        if key.startswith(("item:", "table:")) or key in ("left", "right"):
            self._on_tables = bool(self._shown) and key.startswith(("table:", "right"))
        if key == "q":
            self.host.quit()
        elif key == "l":
            self._learn()
        elif key == "m":
            self.host.open(OptionsPage(self.host))
        elif not self._on_tables:
            self._menu.press(key, self._items())
        elif key == "w":
            self.host.session.watch(self._shown[self._tables.cursor].code)
        else:
            self._tables.press(key, self._table_items(0))

    def draw(self, picture: Picture) -> None:
        lobby, terminal = self.host.session.lobby(), self.host.terminal
        self._follow(lobby.tables)
        left = max(1, (picture.width - 78) // 2)
        width = picture.width - 2 * left
        masthead = _masthead(width, terminal)
        y = max(0, (picture.height - 22) // 2) + (picture.height > 20)
        picture.paste(left, y, masthead)
        y += masthead.height + (picture.height > 20)

        items, bottom = self._items(), min(picture.height, y + 14)
        heading(picture, left, y, _MENU_WIDTH, "Play")
        rows = range(y + 1, bottom - 2)
        self._menu.draw_list(picture, left, rows, _MENU_WIDTH, items, not self._on_tables)
        x, side = left + _MENU_WIDTH + 3, width - _MENU_WIDTH - 3
        self._draw_crowd(picture, x, range(y, bottom - 2), side, lobby)
        if not self._on_tables:
            picture.put(left + 2, bottom - 2, self._menu.chosen(items).note, inks.MUTED)
        if not self.host.session.account.settings.tutorial_offered:
            picture.put(left + 2, bottom - 1, _OFFER, inks.GOOD)
            picture.spot(left + 2, bottom - 1, len(_OFFER), 1, "l")

    def _follow(self, tables: tuple[TableListing, ...]) -> None:
        """The cursor stays on its table while the list moves."""
        if self._on_tables:
            code, codes = self._shown[self._tables.cursor].code, [table.code for table in tables]
            self._tables.cursor = codes.index(code) if code in codes else 0
        self._shown, self._on_tables = tables, self._on_tables and bool(tables)

    def _draw_crowd(self, picture: Picture, x: int, rows: range, width: int, lobby: Lobby) -> None:
        online_y = rows.stop - 4
        heading(picture, x, rows.start, width, f"Tables ({lobby.table_count})")
        listed = range(rows.start + 1, online_y - 1)
        if lobby.tables:
            items = self._table_items(width)
            self._tables.draw_list(picture, x, listed, width, items, self._on_tables)
        else:
            picture.put(x + 2, listed.start, "None yet. Start one!", inks.MUTED)
        heading(picture, x, online_y, width, f"Online ({lobby.online})")
        picture.lines(x + 2, online_y + 1, text.some_of(lobby.names, lobby.online, width - 2, 2))

    def _table_items(self, width: int) -> list[Item]:
        items = []
        for table in self._shown:
            state = "playing" if table.playing else "waiting"
            bots = f" +{table.bots} bot{'s' * (table.bots > 1)}" if table.bots else ""
            code = f"{text.pad(table.code, 8)} " if width > 45 else ""
            label = f"{code}{text.pad(table.host, 12)} {state} {table.people}/{MAX_PLAYERS}{bots}"
            items.append(Item(label, partial(self.host.session.join, table.code)))
        return items

    def _items(self) -> list[Item]:
        host, session = self.host, self.host.session

        def page(kind: type[Page]) -> None:
            host.open(kind(host))

        def ask_code() -> None:
            host.bottom_line.prompt = Prompt("Table or rejoin code:", 16, self._follow_code)

        return [
            Item("Quick play", session.quick_play, "Sit with whoever is here; bots fill the rest."),
            Item("Learn to play", self._learn, "A playable tutorial of two minutes."),
            Item("Play against bots", partial(session.solo, MIN_PLAYERS), "Dealt in at once."),
            Item("New public table", partial(session.create, public=True), "Listed here for all."),
            Item(
                "New private table", partial(session.create, public=False), "For those you invite."
            ),
            Item("Enter a code", ask_code, "Join a table, or get a guest's seat back."),
            Item("Leaderboard", partial(page, LeaderboardPage), "This week, and all time."),
            Item("Replays", partial(page, ReplayListPage), "Finished games, with all hands open."),
            Item("Profile", partial(page, ProfilePage), "Your name, your figures and your keys."),
            Item("Options", partial(page, OptionsPage), "The bell, ASCII and hints."),
        ]

    def _follow_code(self, code: str) -> None:
        session = self.host.session
        (session.rejoin if REJOIN_CODE.fullmatch(code.strip()) else session.join)(code)

    def _learn(self) -> None:
        self.host.session.tutorial()
        with suppress(Refused):
            self.host.change_settings(tutorial_offered=True)


@cache
def _masthead(width: int, terminal: Terminal) -> Picture:
    picture = Picture(width, 6 if width >= 78 else 4)
    if width >= 78:
        picture.paste(0, 0, drawn(MOTH[0], terminal))
        picture.paste(24, 1, drawn(big_letters("CHEATING MOTH"), terminal, tint=Role.ACCENT))
    else:
        picture.put(2, 1, "C H E A T I N G   M O T H", inks.ACCENT)
    picture.put(24 if width >= 78 else 2, picture.height - 2, _TAGLINE, inks.MUTED)
    return picture

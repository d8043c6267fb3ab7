"""The lobby: ways to start, the public tables, and who is online."""

from contextlib import suppress
from functools import partial

from moth_tui.bots.levels import CHARACTER, Level
from moth_tui.contract.notices import Refused
from moth_tui.contract.values import REJOIN_CODE, Lobby, TableListing
from moth_tui.game.cards import MAX_PLAYERS, MIN_PLAYERS
from moth_tui.ui.art import inks
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.pages.leaderboard import LeaderboardPage
from moth_tui.ui.pages.options import OptionsPage
from moth_tui.ui.pages.page import HELP, Host, Page
from moth_tui.ui.pages.parts.area import Area, Zoom
from moth_tui.ui.pages.parts.insects import draw_insects
from moth_tui.ui.pages.parts.menu import Item, Menu, fitted, following
from moth_tui.ui.pages.parts.roster import Badge, draw_roster
from moth_tui.ui.pages.parts.titles import draw_nothing_yet, masthead
from moth_tui.ui.pages.profile import ProfilePage
from moth_tui.ui.pages.replay_list import ReplayListPage
from moth_tui.ui.prompt import Prompt
from moth_tui.ui.widgets.footer import Hint
from moth_tui.words import text
from moth_tui.words.sentences import plural

_OFFER = "First time here? Press L for a two-minute tutorial."
_SHORT_OFFER = "First time here? Tap Learn to play."
# By zoom: the rows of the masthead and of the insects, and the columns of the menu.
_MASTHEAD_ROWS = (4, 7, 13, 18)
_INSECT_ROWS = (0, 0, 7, 11)
_MENU_WIDTHS = (22, 26, 26, 60)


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
            return choose, sit, watch, Hint("←", "menu", "left", is_minor=True), quit_
        tables = Hint("→", "tables", "right", is_ready=bool(self._shown))
        return choose, Hint("Enter", "go", "enter"), tables, HELP, quit_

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
        lobby, area = self.host.session.lobby(), Area.of(picture, self.host.terminal)
        self._follow(lobby.tables)
        if self.host.is_portrait:
            self._draw_portrait(area, lobby)
            return
        zoom, items = area.zoom, self._items()
        self._draw_masthead(area.take_top(_MASTHEAD_ROWS[zoom]))
        if zoom >= Zoom.LARGE and area.height >= _INSECT_ROWS[zoom] + len(items) + 3:
            draw_insects(area.take_bottom(_INSECT_ROWS[zoom]))
        self._draw_note(area.take_bottom(2 if zoom is not Zoom.LARGE else 1), items, _OFFER)
        play = area.take_left(_MENU_WIDTHS[zoom]).panel("Play", is_focused=not self._on_tables)
        if zoom is Zoom.HUGE:
            self._menu.draw_grid(play, items, focused=not self._on_tables)
        else:
            self._menu.draw_list(play, items, not self._on_tables)
        online = (
            area.take_right(area.width * 11 // 20) if zoom >= Zoom.LARGE else area.take_bottom(6)
        )
        self._draw_tables(area, lobby)
        self._draw_online(online, lobby)

    def _draw_portrait(self, area: Area, lobby: Lobby) -> None:
        self._draw_masthead(area.take_top(6 + (area.height > 19)))
        items = self._items()
        self._draw_note(area.take_bottom(1), items, _SHORT_OFFER)
        if self._on_tables:
            self._draw_online(area.take_bottom(3), lobby)
            self._draw_tables(area, lobby)
            return
        self._menu.draw_grid(area.take_top(18 if area.height >= 18 else 12), items)
        if area.height >= 2:
            self._draw_online(area, lobby)

    def _draw_masthead(self, area: Area) -> None:
        area.paste(masthead(area.width, area.height, area.terminal))

    def _draw_note(self, area: Area, items: list[Item], offer: str) -> None:
        """With only one row, the offer gives way once the cursor has moved."""
        is_new = not self.host.settings.tutorial_offered
        if is_new and (area.height > 1 or not self._menu.cursor):
            row = area.take_bottom(1)
            row.put(1, 0, offer, inks.GOOD)
            row.spot("l")
        if not self._on_tables:
            area.put(1, 0, self._menu.chosen(items).note, inks.MUTED)

    def _follow(self, tables: tuple[TableListing, ...]) -> None:
        """The cursor stays on its table while the list moves."""
        if self._on_tables:
            code, codes = self._shown[self._tables.cursor].code, [table.code for table in tables]
            self._tables.cursor = codes.index(code) if code in codes else 0
        self._shown, self._on_tables = tables, self._on_tables and bool(tables)

    def _draw_tables(self, area: Area, lobby: Lobby) -> None:
        area = area.panel(f"Tables ({lobby.table_count})", is_focused=self._on_tables)
        if not lobby.tables:
            draw_nothing_yet(area, "None yet. Start one!")
        elif self.host.is_portrait:
            self._tables.draw_grid(area, self._table_items(area.width), 1)
        else:
            self._tables.draw_list(area, self._table_items(area.width), self._on_tables)

    def _draw_online(self, area: Area, lobby: Lobby) -> None:
        people = [Badge(name) for name in lobby.names]
        draw_roster(area.panel(f"Online ({lobby.online})"), people, lobby.online)

    def _table_items(self, width: int) -> list[Item]:
        items = []
        for table in self._shown:
            state = "playing" if table.playing else "waiting"
            bots = f" +{plural(table.bots, 'bot')}" if table.bots else ""
            code = f"{text.pad(table.code, 8)} " if width > 45 else ""
            seated = (
                f"{table.people}/{MAX_PLAYERS}" if table.people <= MAX_PLAYERS else table.people
            )
            label = f"{code}{text.pad(table.host, 12)} {state} {seated}{bots}"
            items.append(
                Item(fitted(label, width - 4), partial(self.host.session.join, table.code))
            )
        return items

    def _items(self) -> list[Item]:
        host, session = self.host, self.host.session
        level = host.settings.solo_level

        def page(kind: type[Page]) -> None:
            host.open(kind(host))

        def ask_code() -> None:
            host.bottom_line.prompt = Prompt("Table or rejoin code:", 16, self._follow_code)

        solo = partial(session.solo, MIN_PLAYERS, level)
        next_level = partial(host.change_settings, bot_level=following(list(Level), level))
        return [
            Item("Quick play", session.quick_play, "Sit with whoever is here, and bots."),
            Item("Learn to play", self._learn, "A playable tutorial of two minutes."),
            Item("Play against bots", solo, "You are dealt in at once."),
            Item(f"Bots: {level}", next_level, f"{CHARACTER[level].capitalize()}."),
            Item("Enter a code", ask_code, "Join a table, or get your seat back."),
            Item("New public table", partial(session.create, public=True), "Listed here for all."),
            Item(
                "New private table", partial(session.create, public=False), "For those you invite."
            ),
            Item("Leaderboard", partial(page, LeaderboardPage), "This week, and all time."),
            Item("Replays", partial(page, ReplayListPage), "Finished games, with all hands open."),
            Item("Profile", partial(page, ProfilePage), "Your name, figures and keys."),
            Item("Options", partial(page, OptionsPage), "Themes, motion, the bell and hints."),
        ]

    def _follow_code(self, code: str) -> None:
        session = self.host.session
        (session.rejoin if REJOIN_CODE.fullmatch(code.strip()) else session.join)(code)

    def _learn(self) -> None:
        self.host.session.tutorial()
        with suppress(Refused):
            self.host.change_settings(tutorial_offered=True)

"""Which page a player is on. It follows from where the hub has them, and from nothing else."""

from collections.abc import Callable

from moth_tui.contract.challenges import Challenge
from moth_tui.contract.room import Role, RoomHandle
from moth_tui.contract.session import TableHandle
from moth_tui.game.phases import Scoring
from moth_tui.game.views import View
from moth_tui.ui.pages.challenges import DailyPage, RivalsPage
from moth_tui.ui.pages.final import FinalPage
from moth_tui.ui.pages.lobby import LobbyPage
from moth_tui.ui.pages.namesake import NamesakePage
from moth_tui.ui.pages.page import Host, Page
from moth_tui.ui.pages.party_standings import PartyStandingsPage
from moth_tui.ui.pages.scores import ScoresPage
from moth_tui.ui.pages.table.page import TablePage
from moth_tui.ui.pages.waiting import WaitingPage
from moth_tui.ui.pages.wall import WallPage


class PageChoice:
    def __init__(self, host: Host) -> None:
        self.page: Page = LobbyPage(host)
        self._key: object = (LobbyPage, None, None)
        """What the page was made for. A new page is made when any of it changes."""
        self._spared_question: RoomHandle | None = None
        """The room in which a guest is no longer asked whether they are their namesake."""

    def follow(self, host: Host, table: TableHandle | None, view: View | None) -> None:
        if self._asks_namesake(host.session.room):
            self._show((NamesakePage, host.session.room), lambda: NamesakePage(host))
        elif table is None or view is None:
            self._follow_room(host)
        else:
            self._follow_table(host, table, view)

    def _follow_table(self, host: Host, table: TableHandle, view: View) -> None:
        kind: Callable[[Host, TableHandle], Page] = TablePage
        if isinstance(view.phase, Scoring):
            page, kind = self.page, ScoresPage
            if isinstance(page, TablePage) and page.table is table and page.lingers():
                return
        self._show((kind, table, view.round, view.seat), lambda: kind(host, table))

    def _asks_namesake(self, room: RoomHandle | None) -> bool:
        """One who has a seat of their own is asked in the waiting room, where it blocks nothing."""
        if room is None or room.namesake is None or room.role is not Role.WATCHER:
            return False
        page = self.page
        if isinstance(page, NamesakePage) and page.room is room and page.is_put_off:
            self._spared_question = room
        return room is not self._spared_question

    def _follow_room(self, host: Host) -> None:
        room, result = host.session.room, None
        kind: Callable[[Host], Page]
        if room is None:
            kind = LobbyPage
        elif room.role is Role.WALL and room.party is None:
            kind = WallPage
        elif room.is_reading and (result := room.result) is not None:
            kind = FinalPage
        elif room.info.challenge is not None:
            kind = DailyPage if room.info.challenge is Challenge.DAILY else RivalsPage
        elif room.party is not None:
            kind = PartyStandingsPage
        else:
            kind = WaitingPage
        self._show((kind, room, result), lambda: kind(host))

    def _show(self, key: object, make: Callable[[], Page]) -> None:
        if key != self._key:
            self.page, self._key = make(), key

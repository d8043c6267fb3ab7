"""Which page a player is on. It follows from where the hub has them, and from nothing else."""

from collections.abc import Callable

from moth_tui.contract.challenges import Challenge
from moth_tui.contract.session import TableHandle
from moth_tui.game.phases import Scoring
from moth_tui.game.views import View
from moth_tui.ui.pages.challenges import DailyPage, RivalsPage
from moth_tui.ui.pages.final import FinalPage
from moth_tui.ui.pages.lobby import LobbyPage
from moth_tui.ui.pages.page import Host, Page
from moth_tui.ui.pages.party_results import PartyResultsPage
from moth_tui.ui.pages.party_standings import PartyStandingsPage
from moth_tui.ui.pages.scores import ScoresPage
from moth_tui.ui.pages.table.page import TablePage
from moth_tui.ui.pages.waiting import WaitingPage


class PageChoice:
    def __init__(self, host: Host) -> None:
        self.page: Page = LobbyPage(host)
        self._key: object = (LobbyPage, None, None)
        """What the page was made for. A new page is made when any of it changes."""

    def follow(self, host: Host, table: TableHandle | None, view: View | None) -> bool:
        """Returns whether there is a new page."""
        if table is None or view is None:
            return self._follow_room(host)
        kind: Callable[[Host, TableHandle], Page] = TablePage
        if isinstance(view.phase, Scoring):
            page, kind = self.page, ScoresPage
            if isinstance(page, TablePage) and page.table is table and page.lingers():
                return False
        key = kind, table, view.round, view.seat
        if is_new := key != self._key:
            self.page, self._key = kind(host, table), key
        return is_new

    def _follow_room(self, host: Host) -> bool:
        room, result = host.session.room, None
        kind: Callable[[Host], Page]
        if room is None:
            kind = LobbyPage
        elif room.is_reading and (result := room.result) is not None:
            kind = PartyResultsPage if result.party else FinalPage
        elif room.info.challenge is not None:
            kind = DailyPage if room.info.challenge is Challenge.DAILY else RivalsPage
        elif room.party is not None:
            kind = PartyStandingsPage
        else:
            kind = WaitingPage
        key = kind, room, result
        if is_new := key != self._key:
            self.page, self._key = kind(host), key
        return is_new

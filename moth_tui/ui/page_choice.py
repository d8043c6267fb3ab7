"""Which page a player is on. It follows from where the hub has them, and from nothing else."""

from collections.abc import Callable

from moth_tui.contract.session import TableHandle
from moth_tui.game.phases import Finished, Scoring
from moth_tui.game.views import View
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
        self._key: object = None
        """What the page was made for. A new page is made when any of it changes."""

    def follow(self, host: Host, table: TableHandle | None, view: View | None) -> bool:
        """Returns whether there is a new page at a table."""
        if table is None:
            self._follow_party(host)
            return False
        kind: Callable[[Host, TableHandle], Page] = TablePage
        if view is None:
            kind = WaitingPage
        elif isinstance(view.phase, Finished):
            kind = FinalPage
        elif isinstance(view.phase, Scoring):
            page, kind = self.page, ScoresPage
            if isinstance(page, TablePage) and page.table is table and page.lingers():
                return False
        key = kind, table, table.info.game, view and (view.round, view.seat)
        if is_new := key != self._key:
            self.page, self._key = kind(host, table), key
        return is_new

    def _follow_party(self, host: Host) -> None:
        if (party := host.session.party) is None:
            if self._key is not None:
                self.page, self._key = LobbyPage(host), None
            return
        kind = PartyStandingsPage if party.info.result is None else PartyResultsPage
        if (kind, party) != self._key:
            self.page, self._key = kind(host, party), (kind, party)

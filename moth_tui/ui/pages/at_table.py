"""What the pages at a table share: the title, chat, taunts and leaving."""

from moth_tui.contract.session import TableHandle
from moth_tui.game.phases import Finished
from moth_tui.game.views import View
from moth_tui.ui.keys import TAUNT_KEYS
from moth_tui.ui.pages.options import OptionsPage
from moth_tui.ui.pages.page import Host, Page
from moth_tui.ui.prompt import Prompt
from moth_tui.ui.widgets.footer import Hint
from moth_tui.words.party import heat_title
from moth_tui.words.text import CHAT_CHARS

CHAT = Hint("t", "chat", "t", is_minor=True)
LEAVE = Hint("q", "leave", "q", is_minor=True)


class AtTablePage(Page):
    def __init__(self, host: Host, table: TableHandle) -> None:
        super().__init__(host)
        self.table = table
        self._chat = Prompt("Say:", CHAT_CHARS, table.say)

    @property
    def view(self) -> View:
        view = self.table.view
        assert view is not None
        return view

    @property
    def names(self) -> tuple[str, ...]:
        return tuple([label.name for label in self.table.info.seats])

    def title(self) -> str:
        info, view = self.table.info, self.table.view
        if info.coaching is not None:
            return "tutorial"
        parts = [info.code]
        if info.heat is not None:
            parts.insert(0, heat_title(info.heat))
        elif view is not None:
            parts.append(f"round {view.round} of {view.rounds}")
        if info.watchers:
            parts.append(f"{info.watchers} watching")
        return " · ".join(parts)

    def press(self, key: str, at: float) -> None:
        if key == "t":
            self.host.bottom_line.prompt = self._chat
        elif key in TAUNT_KEYS:
            self.table.say(TAUNT_KEYS[key])
        elif key == "m":
            self.host.open(OptionsPage(self.host))
        elif key == "q":
            leave(self.host, self.table)


def leave(host: Host, table: TableHandle) -> None:
    view = table.view
    if view is None or view.seat is None or isinstance(view.phase, Finished):
        table.leave()
    else:
        host.bottom_line.ask("Leave this game?", table.leave)

"""What the pages of a party share, away from its tables: chat, taunts and options."""

from moth_tui.contract.party import PartyHandle
from moth_tui.ui.keys import TAUNT_KEYS
from moth_tui.ui.pages.options import OptionsPage
from moth_tui.ui.pages.page import Host, Page
from moth_tui.ui.pages.parts.menu import Scroll
from moth_tui.ui.prompt import Prompt
from moth_tui.words.text import CHAT_CHARS


class AtPartyPage(Page):
    def __init__(self, host: Host, party: PartyHandle) -> None:
        super().__init__(host)
        self.party = party
        self.scroll = Scroll()
        self._chat = Prompt("Say:", CHAT_CHARS, party.say)

    def title(self) -> str:
        return f"{self.party.info.code} · party"

    def press(self, key: str, at: float) -> None:
        if key == "t":
            self.host.bottom_line.prompt = self._chat
        elif key in TAUNT_KEYS:
            self.party.say(TAUNT_KEYS[key])
        elif key == "m":
            self.host.open(OptionsPage(self.host))
        else:
            self.scroll.press(key)

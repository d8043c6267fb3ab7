"""For someone who could not have their name: is the player who has it them, or which other?"""

from collections.abc import Callable
from functools import partial

from moth_tui.contract.account import NameOffer
from moth_tui.ui.pages.choice import ChoicePage
from moth_tui.ui.pages.page import Host
from moth_tui.ui.pages.parts.menu import Item
from moth_tui.ui.prompt import Prompt
from moth_tui.words.account import WHERE_TO_GET_A_CODE, why_renamed
from moth_tui.words.text import NAME_CELLS, width

_LONGEST_NAME = 24
_LONGEST_LINK = 200


def offer_words(host: Host) -> str:
    """One short line for the lobby and the waiting room. Empty if there is no offer."""
    wanted = host.settings.wanted_name
    if not wanted:
        return ""
    if width(wanted) > NAME_CELLS:
        return "Your name was cut. Choose another?"
    if host.session.account.has_key:
        return f"{wanted} is taken. Is that you?"
    return f"{wanted} is taken. Choose another?"


def offer_item(host: Host) -> Item | None:
    if not host.settings.wanted_name:
        return None
    return Item("Settle my name", partial(open_offer, host), offer_words(host))


def open_offer(host: Host) -> None:
    if (offer := host.session.account.name_offer()) is not None:
        host.open(NameOfferPage(host, offer))


def ask_name(host: Host, then: Callable[[], None]) -> None:
    def rename(typed: str) -> None:
        host.session.account.rename(typed)
        then()

    host.bottom_line.prompt = Prompt("New name:", _LONGEST_NAME, rename)


def ask_link_code(host: Host, then: Callable[[], None]) -> None:
    def link(typed: str) -> None:
        host.session.account.link_key(typed)
        then()

    host.bottom_line.prompt = Prompt("Link code:", _LONGEST_LINK, link)


class NameOfferPage(ChoicePage):
    def __init__(self, host: Host, offer: NameOffer) -> None:
        self._account = host.session.account
        self._offer = offer
        paragraphs = [why_renamed(offer.wanted, self._account.name)]
        if offer.namesake is None:
            super().__init__(host, "What shall we call you?", paragraphs)
        else:
            super().__init__(host, f"Are you {offer.namesake}?", [*paragraphs, WHERE_TO_GET_A_CODE])

    def items(self) -> list[Item]:
        host, name = self.host, self._account.name
        items = []
        if self._offer.namesake is not None:
            items.append(Item("Enter link code", partial(ask_link_code, host, self.close)))
        items += [Item(f"Be {each}", partial(self._take, each)) for each in self._offer.choices]
        items.append(Item("Type a name", partial(ask_name, host, self.close)))
        items.append(Item(f"Stay {name}", partial(self._take, name)))
        return items

    def _take(self, name: str) -> None:
        self._account.rename(name)
        self.close()

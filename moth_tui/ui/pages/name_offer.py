"""For someone who could not have their name: is the player who has it them, or which other?"""

from collections.abc import Callable
from functools import partial

from moth_tui.contract.account import NameOffer
from moth_tui.language import tr, trc
from moth_tui.ui.pages.menu_page import MenuPage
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
        # Translators: at most 38 cells.
        return tr("Your name was cut. Choose another?")
    if host.session.account.has_key:
        # Translators: at most 28 cells beside the name.
        return tr("{name} is taken. Is that you?", name=wanted)
    # Translators: at most 28 cells beside the name.
    return tr("{name} is taken. Choose another?", name=wanted)


def offer_item(host: Host) -> Item | None:
    if not host.settings.wanted_name:
        return None
    return Item(trc("button", "Settle my name"), partial(open_offer, host), offer_words(host))


def open_offer(host: Host) -> None:
    if (offer := host.session.account.name_offer()) is not None:
        host.open(NameOfferPage(host, offer))


def ask_name(host: Host, then: Callable[[], None]) -> None:
    def rename(typed: str) -> None:
        host.session.account.rename(typed)
        then()

    host.bottom_line.prompt = Prompt(trc("prompt", "New name:"), _LONGEST_NAME, rename)


def ask_link_code(host: Host, then: Callable[[], None]) -> None:
    def link(typed: str) -> None:
        host.session.account.link_key(typed)
        then()

    host.bottom_line.prompt = Prompt(trc("prompt", "Link code:"), _LONGEST_LINK, link)


class NameOfferPage(MenuPage):
    def __init__(self, host: Host, offer: NameOffer) -> None:
        super().__init__(host)
        self._account = host.session.account
        self._offer = offer

    def heading(self) -> str:
        if self._offer.namesake is None:
            return tr("What shall we call you?")
        return tr("Are you {name}?", name=self._offer.namesake)

    def paragraphs(self) -> list[str]:
        why = why_renamed(self._offer.wanted, self._account.name)
        return [why] if self._offer.namesake is None else [why, WHERE_TO_GET_A_CODE()]

    def items(self) -> list[Item]:
        host, name = self.host, self._account.name
        items = []
        if self._offer.namesake is not None:
            enter_code = partial(ask_link_code, host, self.close)
            items.append(Item(trc("button, at most 16 cells", "Enter link code"), enter_code))
        for choice in self._offer.choices:
            items.append(Item(trc("button", "Be {name}", name=choice), partial(self._take, choice)))
        items.append(Item(trc("button", "Type a name"), partial(ask_name, host, self.close)))
        items.append(Item(trc("button", "Stay {name}", name=name), partial(self._take, name)))
        return items

    def _take(self, name: str) -> None:
        self._account.rename(name)
        self.close()

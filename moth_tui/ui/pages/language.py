"""Choosing a language. Each is named in its own words, so that anyone can find theirs."""

from functools import partial

from moth_tui.language import tr, trc
from moth_tui.ui.pages.menu_page import MenuPage
from moth_tui.ui.pages.parts.menu import Item
from moth_tui.words.account import languages_for


class LanguagePage(MenuPage):
    closes_on_deal = False

    def heading(self) -> str:
        return trc("title", "Language")

    def items(self) -> list[Item]:
        languages = languages_for(self.host.terminal.ascii)
        return [
            *(Item(language.name, partial(self._choose, language.code)) for language in languages),
            Item(tr("As your device asks"), partial(self._choose, "")),
        ]

    def _choose(self, code: str) -> None:
        self.host.change_settings(language=code)
        self.close()

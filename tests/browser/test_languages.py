"""The page's own words follow the browser, until the player chooses a language."""

import pytest
from msgspec.structs import replace

from moth_tui.language import LANGUAGES, speaking, translator_for
from server.web.page_words import page_words


def words_in(language):
    with speaking(translator_for(language)):
        return page_words()


@pytest.mark.parametrize("path", ["/join/lunch", "/plain/join/lunch"])
async def test_the_page_speaks_the_browsers_language_and_then_the_players(server, open_tab, path):
    assert "de" in LANGUAGES
    german, japanese = words_in("de"), words_in("ja")
    tab = await open_tab(path, locale="de-AT")
    await tab.says(german["invited"].format(code="lunch"))
    await tab.page.get_by_label(german["your_name"]).fill("Bo")
    await tab.press("Enter")
    await tab.page.get_by_role("button", name=german["sound"]).wait_for()
    session = server.hub.roster.named("Bo")
    assert session.translator.code == "de"

    session.account.save_settings(replace(session.settings, language="ja"))
    await tab.page.reload()
    await tab.page.get_by_role("button", name=japanese["sound"]).wait_for()
    assert await tab.evaluate("() => document.documentElement.lang") == "ja"

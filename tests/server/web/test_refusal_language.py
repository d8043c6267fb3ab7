"""Whoever is turned away reads why in their own language, and the log stays in English."""

from gettext import NullTranslations

import pytest
from babel import Locale
from msgspec.structs import replace

from moth_tui.contract.notices import Topic
from moth_tui.language import Translator, choice, speaking
from tests.server.ssh.support import list_keys
from tests.server.web.support import fetch, knock
from tests.support.client import new_key


class Marked(NullTranslations):
    def gettext(self, message):
        return f"DE {message}"


@pytest.fixture(autouse=True)
def german(monkeypatch, caplog):
    caplog.set_level("INFO", "server")
    translator = Translator("de", Locale("de"))
    translator.messages = Marked()
    monkeypatch.setattr(choice, "LANGUAGES", ("en", "de"))
    monkeypatch.setattr(choice, "_read", lambda code: translator)
    return translator


async def test_a_page_and_a_knock_follow_the_browser(server, caplog):
    assert "DE There is no such page" in (await fetch(server, "/x/y", Accept_Language="de-AT")).page
    list_keys(server, "authorized_keys", new_key())
    for ask in fetch, knock:
        assert "DE This is a private server" in (await ask(server, Accept_Language="de-AT")).page
        assert "DE " not in (await ask(server)).page
    assert "This is a private server" in caplog.text and "DE " not in caplog.text


async def test_a_farewell_is_in_its_readers_language_whoever_causes_it(server, german, caplog):
    ann, bo = [await server.visit(name, "plain solo", term=None) for name in ("ann", "bo")]
    for client in ann, bo:
        await client.until(lambda client=client: client.raw)
    roster = server.hub.roster
    roster.named("ann").settings = replace(roster.named("ann").settings, language="de")
    roster.named("ann").dismiss(Topic.RESTARTING)
    with speaking(german):
        roster.named("bo").dismiss(Topic.RESTARTING)
    for client in ann, bo:
        await client.until(lambda client=client: b"seat back" in client.raw)
    assert b"DE To get your seat back" in ann.raw and b"DE " not in bo.raw
    assert "disconnected name='bo'" in caplog.text and "DE " not in caplog.text

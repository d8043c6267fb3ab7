import asyncio

import pytest

from moth_tui.contract.records import Settings
from moth_tui.language import (
    from_accept_language,
    from_locale,
    listed,
    ordinal,
    speaking,
    tr,
    translator_for,
)
from server.hub.people.person import Identity
from server.hub.session import Session
from tests.server.hub.club import Club


@pytest.mark.parametrize(
    ("env", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE@euro", "LC_MESSAGES": "fr_CA"}, "fr"),
        ({"LC_ALL": "C", "LANG": "ja_JP.UTF-8"}, "en"),
        ({"LC_ALL": "", "LANG": "ES"}, "es"),
        ({"LANG": "../de"}, "en"),
        ({}, "en"),
    ],
)
def test_a_terminal_names_its_language(env, code):
    assert from_locale(env) == code


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("nl, en;q=0.5, ja ; q=0.7", "ja"),
        ("en-US,fr;q=0.9", "en"),
        ("fr;q=0, es;q=oops, *", "en"),
        ("", "en"),
    ],
)
def test_a_browser_names_its_language(header, code):
    assert from_accept_language(header) == code


def test_a_choice_overrides_the_device_and_ascii_rules_out_only_another_script():
    club = Club()
    ann = Session(club.hub, Identity("ann", "key", "here", language="ja", only_ascii=True))
    assert ann.translator.code == "en"
    ann.account.save_settings(Settings(language="de"))
    assert club.player("ann", "key").translator.name == "Deutsch"


@pytest.mark.parametrize(
    ("code", "words"),
    [("en", "1st 22nd: a, b and c"), ("de", "1. 22.: a, b und c"), ("ja", "1位 22位: a、b、c")],
)
def test_places_and_lists_are_the_languages_own(code, words):
    with speaking(translator_for(code)):
        assert f"{ordinal(1)} {ordinal(22)}: {listed(list('abc'))}" == words


async def test_connections_that_take_turns_each_keep_their_language():
    async def read(code):
        with speaking(translator_for(code)):
            first = tr("Nobody is seated.")
            await asyncio.sleep(0)
            return first, tr("Nobody is seated.")

    readings = await asyncio.gather(*map(read, ("en", "de", "fr")))
    assert [first == second for first, second in readings] == [True] * 3
    assert (len(set(readings)), tr("Nobody is seated.")) == (3, "Nobody is seated.")


def test_a_room_takes_its_organisers_language():
    club = Club()
    for name, language in (("ann", "fr"), ("bob", "de")):
        Session(club.hub, Identity(name, name, "here", language=language)).join("lunch")
    assert club.store.rooms.load("lunch").language == "fr"

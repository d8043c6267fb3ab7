"""A desktop, a phone and an SSH client at one table."""

import asyncio

import pytest

from server.hub.tables.handle import TableHandle
from tests.support.browser import PHONE
from tests.support.client import ENTER, new_key


@pytest.fixture
def movers(monkeypatch):
    """The names of those who made a move themselves, since a bot would cover for anyone else."""
    names, move = set(), TableHandle.move

    def note(handle, made):
        if (rejection := move(handle, made)) is None:
            names.add(handle.info.seats[handle.seat].name)
        return rejection

    monkeypatch.setattr(TableHandle, "move", note)
    return names


@pytest.mark.parametrize("speed", [5])
async def test_keys_and_taps_alone_get_through_a_game(server, open_tab, movers):
    ann = await server.visit("ann", "join lunch", key=new_key())
    await ann.sees("lunch")
    desktop = await open_tab("/join/lunch", "Bo")
    phone = await open_tab("/join/lunch", "Cy", PHONE)
    await ann.until(lambda: "Bo" in ann.text and "Cy" in ann.text)
    ann.send(ENTER)
    await asyncio.gather(ann.play_to_the_end(), desktop.play_until(), phone.play_until())
    assert movers == {"ann", "Bo", "Cy"}
    assert len(server.hub.roster.named("Cy").account.past_games()) == 1

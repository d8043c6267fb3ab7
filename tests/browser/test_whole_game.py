"""A desktop, a phone either way up, and an SSH client at one table."""

import asyncio

import pytest
from msgspec.structs import replace

from tests.support.browser import PHONE, SIDEWAYS
from tests.support.client import ENTER, new_key


@pytest.mark.parametrize("speed", [5])
async def test_keys_and_taps_alone_get_through_a_game(server, open_tab, movers):
    ann = await server.visit("ann", "join lunch", key=new_key())
    await ann.sees("lunch")
    desktop = await open_tab("/join/lunch", "Bo")
    phone = await open_tab("/join/lunch", "Cy", SIDEWAYS)
    await ann.until(lambda: "Bo" in ann.text and "Cy" in ann.text)
    room = server.hub.roster.named("ann").room
    room.configure(replace(room.info.settings, single_round=True))
    await phone.is_ready()
    ann.send(ENTER)
    await asyncio.gather(ann.play_to_the_end(), desktop.play_until(), phone.play_until())
    assert movers == {"ann", "Bo", "Cy"}
    assert len(server.hub.roster.named("Cy").account.past_games()) == 1


@pytest.mark.parametrize("speed", [6])
async def test_a_phone_starts_a_party_and_plays_it_by_touch(server, open_tab, movers):
    phone = await open_tab("/join/lunch", "Cy", PHONE)
    await phone.sees("lunch")
    room = server.hub.roster.named("Cy").room
    room.configure(replace(room.info.settings, party_minutes=5))
    others = [await server.visit(f"p{number}", "join lunch") for number in range(5)]
    await phone.tap("Start the party")
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(other.play_to_the_end()) for other in others]
        await phone.play_until("Party results")
        for task in playing:
            task.cancel()
    assert "Cy" in movers

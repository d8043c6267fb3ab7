"""A short game in Firefox and in WebKit, which is Safari's engine."""

import pytest
from msgspec.structs import replace

from tests.server.ssh.support import TABLE
from tests.support.other_browsers import firefox, webkit
from tests.support.servers import eventually

ADD_FIELD = """() => {
  window.pasted = document.body.appendChild(document.createElement("textarea"));
  pasted.focus();
}"""


async def copy_the_invitation(tab):
    """Returns what a paste then gives."""
    await tab.tap("Copy the invite")

    async def has_answered():
        text = await tab.page_text()
        return text if "Copied." in text or "Copy this" in text else None

    if "Copied." not in await tab.until(has_answered):
        button = await tab.box("#copying button")
        await tab.click(button["x"] + 9, button["y"] + 9)
        await tab.says("Copied.")
    await tab.evaluate(ADD_FIELD)
    await tab.press("Control+v")
    text = await tab.until(lambda: tab.evaluate("() => pasted.value"))
    await tab.evaluate("() => { pasted.remove(); document.querySelector('textarea').focus(); }")
    return text


@pytest.mark.parametrize("speed", [8])
@pytest.mark.parametrize("launch", [firefox, webkit])
async def test_a_game_with_a_copy_and_a_reconnect(server, tmp_path, launch, movers):
    async with launch(tmp_path) as tab:
        await tab.goto(f"{server.url}/join/lunch")
        await tab.says("Your name")
        for key in ("b", "o", "Enter"):
            await tab.press(key)
        assert "join lunch" in await copy_the_invitation(tab)

        first = server.hub.roster.named("bo")
        first.room.configure(replace(first.room.info.settings, single_round=True))
        first.room.start()
        await tab.sees(TABLE)
        for socket in list(server.web.sockets):
            socket.abort()
        await eventually(lambda: server.hub.roster.named("bo") not in (None, first))
        await tab.play_until("Final scores")
        assert "bo" in movers
        assert len(server.hub.roster.named("bo").account.past_games()) == 1

"""The first form: names, link codes, the passphrase, and pressing twice."""

import asyncio

import pytest

from tests.server.ssh.support import LOBBY, TABLE, online
from tests.support.browser import PHONE
from tests.support.client import new_key


@pytest.fixture
async def jose(server):
    """The account of a player who is at a terminal."""
    await (await server.visit("José", key=new_key())).sees(LOBBY)
    return server.hub.roster.named("José").account


def is_in_a_browser(server, name):
    return server.hub.roster.named(name).identity.key.startswith("browser:")


async def answer(tab, label, text):
    await asyncio.sleep(0.6)  # Any sooner would be the second half of a double press.
    await tab.page.get_by_label(label, exact=True).fill(text)
    await tab.press("Enter")


async def test_enter_accepts_the_suggested_name_and_a_reload_asks_nothing(server, open_tab):
    tab = await open_tab("/join/lunch")
    await tab.says("You are invited to the table “lunch”")
    name = await tab.page.get_by_label("Your name").input_value()
    await tab.press("Escape")
    await tab.says("Your name")
    await tab.page.get_by_label("Your name").press("Enter")
    await tab.sees(name)
    await tab.page.reload()
    await tab.sees(name)
    assert online(server) == [name] and await tab.page.evaluate("document.cookie") == ""


async def test_an_empty_name_takes_the_suggested_one(server, open_tab):
    tab = await open_tab("/")
    await tab.says("Your name")
    suggested = await tab.page.get_by_label("Your name").input_value()
    await answer(tab, "Your name at the table", " ")
    await tab.sees(LOBBY)
    assert online(server) == [suggested]


async def test_a_taken_name_asks_whether_it_is_you_and_takes_a_link_code(server, open_tab, jose):
    tab = await open_tab("/join/lunch", "José", PHONE)
    await tab.says("Is that you?")
    await answer(tab, "Link code", "aaaa-bbbb")
    await tab.page.locator("#problem", has_not_text="Is that you?").wait_for()
    assert online(server) == ["José"] and not is_in_a_browser(server, "José")
    await answer(tab, "Link code", jose.link_code().code.upper())
    await tab.sees("lunch")
    assert online(server) == ["José"] and is_in_a_browser(server, "José")


async def test_someone_else_with_a_taken_name_chooses_another(server, open_tab, jose):
    tab = await open_tab("/", "José")
    await tab.says("Is that you?")
    await answer(tab, "Your name at the table", "Pepe")
    await tab.sees(LOBBY)
    assert online(server) == ["José", "Pepe"]


async def test_a_long_name_is_offered_choices_and_is_not_cut(server, open_tab):
    tab = await open_tab("/", "maria.garcia.lopez", PHONE)
    choice = tab.page.get_by_role("button", name="maria.lopez")
    await choice.wait_for()
    assert await tab.page.get_by_label("Your name").input_value() == "maria.garcia.lopez"
    await asyncio.sleep(0.6)
    await choice.tap()
    await tab.sees(LOBBY)
    assert online(server) == ["maria.lopez"]


@pytest.mark.parametrize("path", ["/link", "/plain/link"])
async def test_a_scanned_link_asks_nothing(server, open_tab, jose, path):
    tab = await open_tab(f"{path}/{jose.link_code().code}", device=PHONE)
    await tab.page.wait_for_url(lambda url: "link" not in url)
    assert online(server) == ["José"] and is_in_a_browser(server, "José")


async def test_a_stale_link_says_so_and_leaves_a_way_in(server, open_tab):
    tab = await open_tab("/link/aaaa-bbbb", device=PHONE)
    await tab.page.locator("#problem:not(:empty)").wait_for()
    await answer(tab, "Your name at the table", "Bo")
    await tab.sees(LOBBY)


@pytest.mark.parametrize("name", ["Bo", "José"])
async def test_a_double_press_answers_once(server, open_tab, jose, name):
    """The second Enter would start a game against bots, or take a name that was never read."""
    tab = await open_tab("/")
    await tab.says("Your name")
    await tab.page.get_by_label("Your name").fill(name)
    await tab.page.clock.install()
    await tab.page.clock.pause_at(await tab.evaluate("() => Date.now() / 1000 + 1"))
    await tab.press("Enter")
    if name == "José":
        await tab.says("Is that you?")
        await tab.page.get_by_label("Your name").focus()
    else:
        await tab.page.locator("#sound").wait_for()
    await asyncio.sleep(0.6)  # The page's clock stands still, and the game's own guard runs out.
    await tab.press("Enter")
    await tab.page.clock.resume()
    await asyncio.sleep(0.6)
    assert set(online(server)) == {"José", name} and server.hub.roster.named(name).code is None


async def test_a_full_stop_after_a_link_is_not_part_of_the_code(open_tab):
    tab = await open_tab("/join/lunch.")
    await tab.says("the table “lunch”.")
    await tab.press("Enter")
    await tab.page.wait_for_url("**/join/lunch")


async def test_each_wrong_passphrase_is_plainly_refused(server, open_tab):
    (server.keys_dir / "passphrase").write_text("moths like lamps")
    tab = await open_tab("/solo")
    await tab.says("Your name")
    await tab.page.get_by_label("Your name").fill("Bo")
    for guess in ("lamps", "moths"):
        await answer(tab, "This server's passphrase", guess)
        await tab.until(lambda: tab.evaluate("() => passphrase.value === ''"))
        await tab.says("That is not the passphrase")
    await answer(tab, "This server's passphrase", "moths like lamps")
    await tab.sees(TABLE)
    assert online(server) == ["Bo"]


async def test_a_private_servers_league_opens_after_the_passphrase_alone(server, open_tab):
    await (await server.visit("ann", "join lunch", key=new_key())).sees("lunch")
    (server.keys_dir / "passphrase").write_text("moths like lamps")
    tab = await open_tab("/league/lunch")
    await tab.page.get_by_label("passphrase").fill("moths like lamps")
    await tab.page.get_by_role("button", name="Open").click()
    await tab.page.get_by_role("heading", name="lunch").wait_for()
    assert online(server) == ["ann"]

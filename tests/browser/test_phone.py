"""The page with only a finger."""

from tests.server.ssh.support import LOBBY, TABLE
from tests.support.browser import PHONE
from tests.support.servers import eventually

KEYBOARD_IS_UP = """() => {
  const field = document.activeElement;
  return field.matches("input, textarea") && field.inputMode !== "none";
}"""


async def fingers(tab):
    """Gives a function that reports where the fingers are, with none for lifting them."""
    devtools = await tab.page.context.new_cdp_session(tab.page)

    async def report(kind, *points):
        touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        await devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    return report


async def test_a_touch_counts_when_the_finger_lands_and_only_once(server, open_tab):
    tab = await open_tab("/", "Cy", PHONE)
    point, report = await tab.until(lambda: tab.point(LOBBY)), await fingers(tab)
    session, presses = server.hub.roster.named("Cy"), []
    touch = session.touch
    session.touch = lambda: presses.append(touch())
    await report("touchStart", point)
    await eventually(lambda: session.table)
    await report("touchEnd")
    await tab.sees(TABLE)
    assert len(presses) == 1


async def test_nothing_zooms_scrolls_or_selects(open_tab):
    tab = await open_tab("/solo", "Cy", PHONE)
    await tab.sees(TABLE)
    report = await fingers(tab)
    await report("touchStart", (180, 5), (210, 5))
    for step in range(1, 8):
        await report("touchMove", (180 - 20 * step, 5 + 30 * step), (210 + 20 * step, 5))
    await report("touchEnd")
    for _ in range(2):
        await tab.page.touchscreen.tap(40, 5)
    state = "[visualViewport.scale, scrollX, scrollY, String(getSelection())]"
    assert await tab.page.evaluate(state) == [1, 0, 0, ""]


async def test_it_follows_rotation(open_tab):
    tab = await open_tab("/solo", "Cy", PHONE)
    for width, height, columns in [(750, 340, range(80, 120)), (320, 520, range(40, 50))]:
        await tab.page.set_viewport_size({"width": width, "height": height})

        async def is_redrawn(columns=columns):
            lines = await tab.lines()
            return len(lines[0]) in columns and TABLE in "".join(lines) and lines[-1].strip()

        await tab.until(is_redrawn)


async def test_the_keyboard_rises_only_for_a_prompt_and_may_correct_words(server, open_tab):
    ann = await server.visit("ann", "join lunch")
    await ann.sees("lunch")
    tab = await open_tab("/join/lunch", "Cy", PHONE)
    await tab.tap("Invite")
    assert not await tab.page.evaluate(KEYBOARD_IS_UP)
    await tab.tap("(?i)chat")
    await tab.until(lambda: tab.page.evaluate(KEYBOARD_IS_UP))
    field = tab.page.get_by_placeholder("Say")
    await field.fill("helo  wrld")
    await tab.sees("helo wrld")
    await field.fill("hello world")
    await tab.page.get_by_role("button", name="Send").tap()
    await ann.sees("hello world")
    await field.wait_for(state="hidden")
    assert not await tab.page.evaluate(KEYBOARD_IS_UP)
    await tab.tap("(?i)chat")
    await tab.page.get_by_role("button", name="Cancel").tap()
    await field.wait_for(state="hidden")

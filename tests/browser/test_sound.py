"""Sound, vibration, the wake lock, and the switch."""

import pytest

from tests.server.ssh.support import LOBBY, TABLE
from tests.support.browser import PHONE, TERMINAL
from tests.support.servers import eventually

# Every sound passes through an analyser on its way to the speakers.
LISTEN = """() => {
  window.heard = { loudest: 0, notes: 0, buzzes: 0 };
  navigator.vibrate = () => heard.buzzes++;
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target) {
    if (target === this.context.destination) {
      heard.notes++;
      const analyser = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
      const samples = new Float32Array(analyser.fftSize);
      setTimeout(() => {
        analyser.getFloatTimeDomainData(samples);
        heard.loudest = Math.max(heard.loudest, ...samples);
      }, 300);
    }
    return connect.call(this, target);
  };
}"""
COUNT_LOCKS = """
  window.locks = 0;
  navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
"""


async def listening_tab(open_tab, path):
    tab = await open_tab(path, "Cy", PHONE)
    await tab.is_ready()
    await tab.evaluate(LISTEN)
    return tab


async def test_every_sound_can_be_heard(open_tab):
    tab = await listening_tab(open_tab, "/")
    for name in ("turn", "rustle", "cue", "catch", "win", "sit"):
        signal = rf"""'\x1b]7770;{{"sound": "{name}"}}\x07'"""

        async def is_heard(signal=signal):
            await tab.evaluate(f"async () => {{ heard.loudest = 0; {TERMINAL}.write({signal}); }}")
            await tab.page.wait_for_timeout(700)
            return await tab.evaluate("() => heard.loudest > 0.02")

        await tab.until(is_heard)


async def test_someone_sitting_down_is_heard_and_felt(server, open_tab):
    tab = await listening_tab(open_tab, "/join/lunch")
    await server.visit("ann", "join lunch")
    await tab.until(lambda: tab.evaluate("() => heard.notes && heard.buzzes"))


async def test_line_mode_rings_for_your_turn(server, open_tab):
    tab = await listening_tab(open_tab, "/plain")
    server.hub.roster.named("Cy").tutorial()
    await tab.until(lambda: tab.evaluate("() => heard.notes"))


@pytest.mark.parametrize("path", ["/join/lunch", "/plain/join/lunch"])
async def test_one_switch_mutes_it_and_is_remembered(server, open_tab, path):
    tab = await listening_tab(open_tab, path)
    await tab.page.get_by_role("button", name="Sound", pressed=True).tap()
    await eventually(lambda: not server.hub.roster.named("Cy").settings.bell)
    await server.visit("ann", "join lunch")
    await (tab.says if "plain" in path else tab.sees)("ann")
    assert await tab.evaluate("() => heard.notes + heard.buzzes") == 0
    await tab.page.reload()
    await tab.page.get_by_role("button", name="Sound", pressed=False).wait_for()


async def test_the_screen_stays_awake_in_a_room_only(server, open_tab):
    tab = await open_tab("/", "Cy", PHONE)
    await tab.sees(LOBBY)
    await tab.evaluate(f"() => {{ {COUNT_LOCKS} }}")
    await tab.tap(LOBBY)
    await tab.sees(TABLE)
    await tab.until(lambda: tab.evaluate("() => locks === 1"))
    server.hub.roster.named("Cy").room.leave()
    await tab.until(lambda: tab.evaluate("() => locks === 0"))

"""What real Chromium adds to a reaction: python -m tests.benchmarks.drawing"""

import asyncio

from tests.benchmarks import report
from tests.benchmarks.browsers import WEB
from tests.benchmarks.processes import moth, run
from tests.support.browser import DESKTOP, PHONE, Tab, chromium

_WARM_UP_S = 3
# `drawing` runs from a frame's arrival to the end of the animation frame that painted it, and
# `input` from the browser's own stamp on a key or a touch to the send.
_STOPWATCH = """
const times = (window.times = { drawing: [], input: [] });
let arrivedAt = null, pressedAt = null;
for (const kind of ["keydown", "touchstart"]) {
  addEventListener(kind, (event) => (pressedAt = event.timeStamp), true);
}
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", (event) => {
      if (typeof event.data !== "string") arrivedAt ??= event.timeStamp;
    });
  }
  send(data) {
    super.send(data);
    if (pressedAt !== null) times.input.push(performance.now() - pressedAt);
    pressedAt = null;
  }
};
window.startStopwatch = async () => {
  const script = document.querySelector("script[type=module]");
  const { terminal } = await import(new URL("screen.js", script.src));
  arrivedAt = null;
  times.input.length = 0;
  terminal.onRender(() => {
    const began = arrivedAt;
    arrivedAt = null;
    if (began !== null) setTimeout(() => times.drawing.push(performance.now() - began));
  });
};
"""


async def measure(browser, url, device, seconds):
    tab = await Tab.open(browser, f"{url}/solo", "Bo", device)
    await tab.sees("GUARD BUG")
    await tab.page.add_init_script(_STOPWATCH)
    await tab.page.reload()
    await asyncio.sleep(_WARM_UP_S)
    await tab.page.evaluate("startStopwatch()")
    for _ in range(round(seconds * 2)):
        await (tab.page.touchscreen.tap(100, 5) if tab.has_touch else tab.press("ArrowRight"))
        await asyncio.sleep(0.5)
    times = await tab.page.evaluate("times")
    await tab.page.context.close()
    return times


async def main(options):
    rows = []
    async with moth(*WEB, "--speed", 3) as server, chromium() as browser:
        for name, device in (("Desktop", DESKTOP), ("Phone", PHONE)):
            url = f"http://127.0.0.1:{server.web_port}"
            for part, ms in (await measure(browser, url, device, options.seconds)).items():
                rows.append((name, part, len(ms), *(report.percentile(ms, p) for p in (50, 95))))
        report.heading("A browser's own delay", f"Headless Chromium {browser.version}, no GPU.")
    report.table(("Window", "Part", "Samples", "p50 ms", "p95 ms"), rows)


if __name__ == "__main__":
    parser = report.parser(__doc__)
    parser.add_argument("--seconds", type=float, default=40, help="of play in each window")
    run(main(parser.parse_args()))

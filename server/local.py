"""`moth play`: the same app and hub in the player's own terminal, with no network."""

import getpass
import os
from contextlib import closing

from moth_tui.terminal import Terminal
from moth_tui.ui.app import MothApp
from server.hub.clock import LoopClock
from server.hub.house import House
from server.hub.hub import Hub
from server.limits import Limits
from server.store import Store


async def play(players: int | None, speed: float, seed: int | None) -> str:
    with closing(Store.in_memory()) as store:
        hub = Hub(House(LoopClock(), store, Limits(), speed, seed))
        visitor = hub.connect(getpass.getuser(), "this terminal", "")
        if players is not None:
            visitor.solo(players)
        app = MothApp(visitor, Terminal.detect(os.environ.get("TERM", ""), os.environ))
        try:
            await app.run_async()
            return app.farewell()
        finally:
            hub.close("")

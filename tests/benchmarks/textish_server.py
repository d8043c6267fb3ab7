"""Our app and hub behind textish with its defaults. Needs Python 3.12; never a dependency.

Shared with our server: the hub, the store, and `MothApp` with its caches and cell patches, which
go out through textish's driver. Not shared: the SSH server, the driver, the key parser, the limits
and probes, and anything that `moth serve` does to the process. textish tells an app nothing about
its connection, so connections are seated in fives as they come.
"""

import asyncio
import socket
import sys
from itertools import count
from pathlib import Path

from textish import AppConfig, serve_async

from moth_tui.contract.terminal import Terminal
from moth_tui.ui.app import MothApp
from server.hub.hub import Hub
from server.hub.people.person import Identity
from server.hub.services import Services
from server.hub.session import Session
from server.hub.timing.clock import LoopClock
from server.limits import Limits
from server.store import Store


async def main(directory):
    hub = Hub(Services(LoopClock(), Store.open(directory), Limits(per_address=0)))
    arrivals = count()

    def app():
        table, seat = divmod(next(arrivals), 5)
        session = Session(hub, Identity(f"t{table}-{seat}", f"key {table} {seat}", "127.0.0.1"))
        session.join(f"t{table}")
        return MothApp(session, Terminal())

    # It refuses port 0.
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    config = AppConfig(port=port, app_factory=app, host_key_path=str(directory / "host_key"))
    serving = asyncio.create_task(serve_async(config))
    await asyncio.wait([serving], timeout=1)
    if not serving.done():
        print("ready", port)
    await serving


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))

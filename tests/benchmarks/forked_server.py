"""`moth serve`, to be forked from a process that has done the imports, so that it starts quickly.

Its races are short: a real one outlasts most of these servers' lives, so no game would pass it.
Its wait for returning players is not sped up, or bots would finish games before their seats were
checked.
"""

import os
import sys

from msgspec.structs import replace

from server import cli
from server.hub.parties import party
from server.hub.services import Services
from server.hub.tables import table
from tests.benchmarks.processes import NO_ADDRESS_LIMITS


def serve(directory, port, speed):
    usual = Services.options
    Services.options = lambda *choice: replace(usual(*choice), rerun_ms=20, race_ms=150)
    table.WAIT_FOR_RETURN_S = party.WAIT_FOR_RETURN_S = table.WAIT_FOR_RETURN_S * speed
    log = os.open(directory / "server.log", os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    os.dup2(log, 1)
    os.dup2(log, 2)
    flags = ("--port", port, "--data-dir", directory, "--speed", speed, *NO_ADDRESS_LIMITS)
    sys.argv = ["moth", "serve", *map(str, flags)]
    cli.main()

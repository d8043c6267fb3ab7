"""`moth`, but it prints how many apps are alive on SIGUSR1, and collects first on SIGUSR2."""

import gc
import signal
from weakref import WeakSet

from moth_tui.ui.app import MothApp
from server.cli import main

if __name__ == "__main__":
    apps, construct = WeakSet(), MothApp.__init__

    def construct_and_note(app, *arguments, **named):
        construct(app, *arguments, **named)
        apps.add(app)

    def count(number, _frame):
        if number == signal.SIGUSR2:
            gc.collect()
        print("apps", len(apps), flush=True)

    MothApp.__init__ = construct_and_note
    signal.signal(signal.SIGUSR1, count)
    signal.signal(signal.SIGUSR2, count)
    main()

"""The memory that eight players add by resizing for ever: python -m tests.benchmarks.resizing"""

import gc
from pathlib import Path
from random import Random

from textual import events
from textual.geometry import Size

from moth_tui.game import legal
from server.limits import Limits
from tests.benchmarks import report
from tests.ui.rig import Rig

PLAYERS = 8
TARGET_MB = 50


def resident_mb():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6


def measure(resizes):
    """In this process and on a fake clock. Each plays against bots, or reads a page."""
    rng, limits = Random(1), Limits()
    with Rig() as rig:
        players = [rig.visit(f"p{number}", f"key{number}") for number in range(PLAYERS)]
        before = most = resident_mb()
        for step in range(resizes):
            player = players[step % PLAYERS]
            session = player.session
            if step % PLAYERS >= 2 and session.table is None:
                if session.room is not None:
                    session.room.leave()
                session.solo(rng.randint(3, 5))
            if session.table is not None and (move := legal.default_move(session.table.view)):
                session.table.move(move)
            session.touch()
            size = Size(rng.randint(40, limits.columns), rng.randint(24, limits.rows))
            player.app.post_message(events.Resize(size, size))
            rig.wait(0.05)
            player.written.clear()
            if step % 200 == 0:
                most = max(most, resident_mb())
        return max(most, resident_mb()) - before


if __name__ == "__main__":
    parser = report.parser(__doc__)
    parser.add_argument("--resizes", type=int, default=4000)
    added = measure(parser.parse_args().resizes)
    print(f"{PLAYERS} players who keep resizing added {added:.0f} MB. The target is {TARGET_MB}.")

"""The floor: bare asyncssh, which answers Enter with a ready-made frame for each of five screens.

Its arguments are the sizes in bytes of the first frame and of a move's, and the
window's columns and rows.
"""

import asyncio
import sys
from collections import defaultdict

import asyncssh

from tests.benchmarks.screen import layout_at

_SEATS = 5
_PATCH = "\x1b[9;9H\x1b[38;2;200;200;200;48;2;20;20;30m╭──╮ filler"


def _frame(status, size, window):
    """Made of what real frames are made of, so that reading it costs the client as much."""
    end = f"\x1b[{layout_at(window).status.y + 1};1H {status:<12}\x1b[{window[1]};1H floor"
    count, rest = divmod(max(0, size - len(end)), len(_PATCH.encode()))
    return (_PATCH * count + " " * rest + end).encode()


class _Table:
    def __init__(self):
        self.channels = []
        self.turn = -1


class _Session(asyncssh.SSHServerSession):
    def __init__(self, tables, first, frames):
        self._tables, self._first, self._frames = tables, first, frames

    def connection_made(self, chan):
        self._channel = chan

    def shell_requested(self):
        return True

    def exec_requested(self, command):
        return True

    def session_started(self):
        self._table = self._tables[self._channel.get_command()]
        self._table.channels.append(self._channel)
        self._channel.write(self._first)

    def data_received(self, data, datatype):
        table = self._table
        table.turn = (table.turn + 1) % _SEATS
        for seat, channel in enumerate(table.channels):
            channel.write(self._frames[-1 if seat == table.turn else table.turn])


class _Login(asyncssh.SSHServer):
    def __init__(self, *shared):
        self._shared = shared

    def public_key_auth_supported(self):
        return True

    def validate_public_key(self, username, key):
        return True

    def session_requested(self):
        return _Session(*self._shared)


async def main(first_bytes, move_bytes, *window):
    statuses = [*(f"{seat} to play" for seat in range(_SEATS)), "Your turn"]
    frames = [_frame(status, move_bytes, window) for status in statuses]
    shared = defaultdict(_Table), _frame("", first_bytes, window), frames
    server = await asyncssh.create_server(
        lambda: _Login(*shared),
        "127.0.0.1",
        0,
        server_host_keys=[asyncssh.generate_private_key("ssh-ed25519")],
        encoding=None,
        line_editor=False,
        compression_algs=["none"],
        gss_host=None,
        backlog=512,
        max_startups=None,  # By default it turns some of a burst away.
    )
    print("ready", server.get_port())
    await server.wait_closed()


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))

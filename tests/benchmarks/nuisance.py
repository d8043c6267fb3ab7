"""One badly behaved client, who comes back when cut off. Arguments: the port and the habit.

Prints a line for each attempt to connect. It has a loopback address of its own, as a stranger
would, so the limits by address fall on it alone.
"""

import asyncio
import sys
from contextlib import suppress
from itertools import cycle

import asyncssh

from tests.benchmarks.visits import FAILURES
from tests.support.client import connect

_HUGE = 10_000


async def _write_as_fast_as_taken(channel, chunks):
    for chunk in chunks:
        channel.write(chunk)
        await asyncio.sleep(0.001)
        while channel.get_write_buffer_size() and not channel.is_closing():
            await asyncio.sleep(0.001)


async def flood(connection, channel):
    await _write_as_fast_as_taken(channel, cycle([b"\x1b[C?\x1b[Dx" * 8]))


async def type_fast(connection, channel):
    """Slowly enough not to be cut off, with the key that repaints the most."""
    while True:
        channel.write(b"?")
        await asyncio.sleep(0.02)


async def paste(connection, channel):
    await _write_as_fast_as_taken(channel, [b"\x1b[200~", *[b"x" * 10_000] * 1000, b"\x1b[201~"])


async def resize(connection, channel):
    for size in cycle([(_HUGE, _HUGE), (_HUGE, 79), (80, 24)]):
        if channel.is_closing():
            return
        channel.change_terminal_size(*size)
        await asyncio.sleep(0.01)


async def stop_reading(connection, channel):
    connection._transport.pause_reading()
    await type_fast(connection, channel)


async def reconnect(connection, channel):
    pass


HABITS = {
    habit.__name__.replace("_", "-"): habit
    for habit in (flood, type_fast, paste, resize, stop_reading, reconnect)
}


async def main(port, habit):
    size = (_HUGE, _HUGE) if habit in (resize, stop_reading) else (80, 24)
    print("ready")
    while True:
        print("attempt")
        with suppress(*FAILURES):
            connection = await connect(port, "pest", local_addr=("127.0.0.2", 0))
            try:
                channel, _ = await connection.create_session(
                    asyncssh.SSHClientSession,
                    "solo",
                    term_type="xterm-direct",
                    term_size=size,
                    encoding=None,
                    window=2**31,
                )
                await habit(connection, channel)
            finally:
                connection.abort()


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]), HABITS[sys.argv[2]]))

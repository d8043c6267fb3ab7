"""People who come, press a few keys and go, in each of the ways there are."""

import asyncio
from itertools import count

import asyncssh

from tests.benchmarks.player import Player

FAILURES = (OSError, asyncssh.Error)


async def visit(port, number, stay_s):
    # Cycles of 3, 4 and 5, so that every combination comes up.
    command = (None, "solo", f"join v{number}")[number % 3]
    player = Player(f"v{number}", guest=number % 4 == 0)
    try:
        await player.enter(port, command)
        player.press("\x1b[C?")
        await asyncio.sleep(stay_s)
        if number % 5 < 3:
            player.press("\x03")
            await asyncio.wait_for(player.channel.wait_closed(), 10)
    finally:
        player.drop()


async def keep_visiting(port, a_second, outcomes, stay_s=3):
    """Until cancelled. `outcomes` counts visits under True, and failed ones under False."""

    async def counted(number):
        try:
            await visit(port, number, stay_s)
        except FAILURES:
            outcomes[False] += 1
        else:
            outcomes[True] += 1

    async with asyncio.TaskGroup() as group:
        for number in count():
            group.create_task(counted(number))
            await asyncio.sleep(1 / a_second)

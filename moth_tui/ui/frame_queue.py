"""Frames that can wait, drawn one for each turn of the event loop.

One line of chat wakes all forty screens of a waiting room. Drawn back to back they would hold up a
race at another table, whereas between two turns the loop reads every socket.
"""

from asyncio import AbstractEventLoop
from collections import deque
from collections.abc import Callable
from contextvars import Context

_queues: dict[AbstractEventLoop, deque[Callable[[], None]]] = {}


def queue_frame(loop: AbstractEventLoop, draw: Callable[[], None]) -> None:
    if loop not in _queues:
        _queues[loop] = deque()
        loop.call_soon(_draw_one, loop, context=Context())
    _queues[loop].append(draw)


def withdraw_frame(loop: AbstractEventLoop, draw: Callable[[], None]) -> None:
    _queues[loop].remove(draw)


def _draw_one(loop: AbstractEventLoop) -> None:
    if _queues[loop]:
        loop.call_soon(_draw_one, loop)
        _queues[loop].popleft()()
    else:
        del _queues[loop]

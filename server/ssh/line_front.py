"""Line mode on an SSH channel. All its work is done in `run`, so a fault ends one session only."""

import asyncio
import codecs
from collections import deque
from collections.abc import Callable
from functools import partial

from moth_tui.plain.conversation import QUIT_KEYS, Conversation
from server.hub.clock import Alarm
from server.hub.house import House
from server.hub.visitor import Visitor
from server.limits import Allowance

_END_OF_INPUT = b"\n\x04"
"""How the session reports EOF. Its line end is not the player's Enter."""
_SLICE = 32
"""Characters handled before other sessions get their turn."""
_FAREWELL = "Thanks for playing."


class LineFront:
    def __init__(
        self,
        house: House,
        visitor: Visitor,
        has_pty: bool,
        ascii: bool,
        send: Callable[[str], None],
    ) -> None:
        self._clock = house.clock
        self._allowance = Allowance(house.limits.input_bytes, house.clock.now())
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._backlog: deque[Callable[[], None]] = deque()
        self._has_work = asyncio.Event()
        self._alarm = Alarm(house.clock)
        self._conversation: Conversation | None = Conversation(
            visitor, has_pty, ascii, house.limits.paste_bytes, send
        )
        visitor.listen(self._has_work.set)

    async def run(self) -> str:
        while (conversation := self._conversation) is not None:
            self._has_work.clear()
            wait = conversation.flush()
            if conversation.wants_to_quit:
                break
            if wait is None:
                self._alarm.cancel()
            else:
                self._alarm.set(self._clock.now() + wait, self._has_work.set)
            await (asyncio.sleep(0) if self._backlog else self._has_work.wait())
            if self._backlog:
                self._backlog.popleft()()
        return _FAREWELL

    def receive(self, data: bytes, at: float) -> None:
        if (conversation := self._conversation) is None:
            return
        if data == _END_OF_INPUT:
            self._backlog.append(partial(conversation.end_of_input, at))
        elif self._allowance.spend(at, len(data)):
            text = self._decoder.decode(data)
            for start in range(0, len(text), _SLICE):
                self._backlog.append(partial(conversation.type, text[start : start + _SLICE], at))
        else:
            self._decoder.reset()
            mid_line = not data.endswith((b"\r", b"\n"))
            self._backlog.append(partial(conversation.lose_input, mid_line))
            if any(key in data for key in QUIT_KEYS.encode()):
                self._backlog.append(partial(conversation.end_of_input, at))
        self._has_work.set()

    def resize(self, columns: int, rows: int) -> None:
        """Lines are the terminal's to wrap."""

    def stop(self) -> str:
        # The conversation holds the session's `send`, and the session holds this front.
        conversation, self._conversation = self._conversation, None
        self._backlog.clear()
        self._alarm.cancel()
        self._has_work.set()
        return "" if conversation is None else conversation.last_output()

"""A Textual app on an SSH channel."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, cast

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from moth_tui.contract import Notice
from moth_tui.terminal import Terminal
from moth_tui.ui.app import MothApp
from moth_tui.ui.textual_internals import dismantle
from server.hub.clock import Alarm
from server.hub.house import House
from server.hub.visitor import Visitor
from server.ssh.keyboard import Keyboard

# The alternate screen, no cursor, no wrapping, mouse clicks (but not motion), bracketed paste.
_TAKE_OVER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1006h\x1b[?2004h"
_HAND_BACK = "\x1b[0m\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l"


class ChannelDriver(Driver):
    """The front sets the terminal up and restores it, so that a crash cannot skip that."""

    def __init__(self, send: Callable[[str], None], app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._send = send

    def write(self, data: str) -> None:
        self._send(data)

    def start_application_mode(self) -> None:
        pass

    def disable_input(self) -> None:
        pass

    def stop_application_mode(self) -> None:
        pass

    def open_url(self, url: str, new_tab: bool = True) -> None:
        """It would open a browser on the server."""


class ScreenFront:
    def __init__(
        self,
        house: House,
        visitor: Visitor,
        terminal: Terminal,
        size: tuple[int, int],
        send: Callable[[str], None],
        starting: asyncio.Lock,
    ) -> None:
        self._house = house
        self._visitor = visitor
        self._terminal = terminal
        self._send = send
        self._starting = starting
        self._size = self._clamp(*size)
        self._resized_at = float("-inf")
        self._resize_alarm = Alarm(house.clock)
        self._app: MothApp | None = None
        self._typed_ahead: list[Message] = []
        self._keyboard = Keyboard(house.clock, house.limits, self._deliver, self._warn)
        self._stopped = False

    async def run(self) -> str:
        # Apps start one at a time: fifty starting together would be one long stall.
        async with self._starting:
            if self._stopped:
                return ""
            self._send(_TAKE_OVER)
            driver = cast(type[Driver], partial(ChannelDriver, self._send))
            app = MothApp(self._visitor, self._terminal, driver)
            running = asyncio.ensure_future(app.run_async(size=self._size))
            await asyncio.wait((running, app.shown), return_when=asyncio.FIRST_COMPLETED)
        self._app = app
        if self._stopped:
            app.exit()
        for message in self._typed_ahead:
            app.post_message(message)
        self._typed_ahead.clear()
        self._apply_size()
        try:
            await running
            return app.farewell()
        finally:
            self._app = None
            dismantle(app)

    def receive(self, data: bytes, at: float) -> None:
        self._keyboard.receive(data, at)

    def resize(self, columns: int, rows: int) -> None:
        self._size = self._clamp(columns, rows)
        due = max(self._house.clock.now(), self._resized_at + self._house.limits.resize_gap_s)
        if self._resize_alarm.when is None:
            self._resize_alarm.set(due, self._apply_size)

    def stop(self) -> str:
        self._stopped = True
        self._keyboard.close()
        del self._keyboard  # It points back here, and a cycle would outlast the connection.
        self._resize_alarm.cancel()
        if self._app is not None:
            self._app.exit()
        return _HAND_BACK

    def _clamp(self, columns: int, rows: int) -> Size:
        limits = self._house.limits
        return Size(min(columns or 80, limits.columns), min(rows or 24, limits.rows))

    def _apply_size(self) -> None:
        if self._app is not None and self._app.size != self._size:
            self._resized_at = self._house.clock.now()
            self._app.post_message(events.Resize(self._size, self._size))

    def _deliver(self, message: Message) -> None:
        if self._app is None:
            self._typed_ahead.append(message)
        else:
            self._app.post_message(message)

    def _warn(self, why: str) -> None:
        self._visitor.tell([Notice(why)])

"""A Textual app on any connection."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, cast

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from moth_tui.contract.terminal import Terminal
from moth_tui.ui.app import FieldEdited, MothApp
from moth_tui.ui.canvas.textual_internals import dismantle
from server.fronts.keyboard import Keyboard
from server.hub.session import Session
from server.hub.timing.clock import Alarm

# The title is saved for afterwards.
# Then the alternate screen, no cursor, no wrapping, mouse clicks (but not motion), bracketed paste.
_TAKE_OVER = "\x1b[22;2t\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1006h\x1b[?2004h"
_HAND_BACK = "\x1b[0m\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[23;2t\x1b[?1049l"


class ConnectionDriver(Driver):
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
    is_plain = False

    def __init__(
        self,
        session: Session,
        terminal: Terminal,
        size: tuple[int, int],
        send: Callable[[str], None],
        starting: asyncio.Lock,
    ) -> None:
        self._services = services = session.services
        self._session = session
        self._terminal = terminal
        self._send = send
        self._starting = starting
        self._size = self._clamp(*size)
        self._was_resized = False
        self._resized_at = float("-inf")
        self._resize_alarm = Alarm(services.clock)
        self._app: MothApp | None = None
        self._typed_ahead: list[Message] = []
        self._keyboard = Keyboard(services.clock, services.limits, self._deliver, session.tell)
        self._stopped = False

    async def run(self) -> str:
        async with self._starting:
            if self._stopped:
                return ""
            self._send(_TAKE_OVER)
            driver = cast(type[Driver], partial(ConnectionDriver, self._send))
            app = MothApp(self._session, self._terminal, driver)
            running = asyncio.ensure_future(app.run_async(size=self._size))
            await asyncio.wait((running, app.shown), return_when=asyncio.FIRST_COMPLETED)
        self._app = app
        if self._stopped:
            app.quit_now()
        for message in self._typed_ahead:
            app.take_input(message)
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

    def edit(self, field_id: int, text: str) -> None:
        """The whole text of a phone's text field."""
        if self._app is not None and not self._stopped:
            self._app.take_input(FieldEdited(field_id, text))

    def input_ended(self, at: float) -> None:
        """The screen stays up, as for a spectator whose input is a closed pipe."""

    def resize(self, columns: int, rows: int) -> None:
        self._size, self._was_resized = self._clamp(columns, rows), True
        due = max(self._services.clock.now(), self._resized_at + self._services.limits.resize_gap_s)
        if self._resize_alarm.when is None:
            self._resize_alarm.set(due, self._apply_size)

    def stop(self, farewell: str) -> None:
        self._stopped = True
        self._keyboard.close()
        del self._keyboard  # It points back here, and a cycle would outlast the connection.
        self._resize_alarm.cancel()
        if self._app is not None:
            self._app.quit_now()
        self._send(_HAND_BACK + farewell.replace("\n", "\r\n") + "\r\n")

    def _clamp(self, columns: int, rows: int) -> Size:
        limits = self._services.limits
        return Size(min(columns or 80, limits.columns), min(rows or 24, limits.rows))

    def _apply_size(self) -> None:
        """Also when the size is back to what it was, since the terminal has cut the picture."""
        if self._app is not None and self._was_resized:
            self._was_resized = False
            self._resized_at = self._services.clock.now()
            self._app.post_message(events.Resize(self._size, self._size))

    def _deliver(self, message: Message) -> None:
        if self._app is None:
            self._typed_ahead.append(message)
        else:
            self._app.take_input(message)

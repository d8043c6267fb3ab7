"""The Textual app: events in, and at most one frame for each turn of the loop out."""

import asyncio
from contextvars import Context, copy_context

from textual import events
from textual.driver import Driver

from moth_tui.contract.session import Session
from moth_tui.contract.terminal import Terminal
from moth_tui.ui.desk import Desk
from moth_tui.ui.stage import Stage
from moth_tui.ui.textual_internals import Tenant

_GOODBYE = "Thanks for playing Cheating Moth."
# A cancelled timer keeps its context, and would keep the app with it.
_NO_APP = Context()


class MothApp(Tenant):
    def __init__(
        self, session: Session, terminal: Terminal, driver_class: type[Driver] | None = None
    ) -> None:
        super().__init__(driver_class)
        self._session = session
        self._desk = Desk(session, terminal)
        self._stage = Stage()
        self._events_loop = asyncio.get_running_loop()
        self._own_context: Context | None = None
        self._next_frame: asyncio.Handle | None = None
        self._frame_is_due = False
        self.shown: asyncio.Future[None] = self._events_loop.create_future()
        """Done when the first frame has been written."""

    def farewell(self) -> str:
        """Raises what the app crashed on, because `run_async` does not."""
        if self.crash is not None:
            raise self.crash
        return _GOODBYE

    def get_default_screen(self) -> Stage:
        return self._stage

    def on_ready(self) -> None:
        # A wake comes from another player's task, where Textual would take their app for ours.
        self._own_context = copy_context()
        self._session.listen(self._wake)
        self._frame()
        self.shown.set_result(None)

    def on_unmount(self) -> None:
        self._own_context = None
        if self._next_frame is not None:
            self._next_frame.cancel()
        self._desk.close()

    async def on_event(self, event: events.Event) -> None:
        """Input goes straight to the desk: there is no focus, and none of Textual's bindings."""
        if not isinstance(event, events.InputEvent | events.Paste):
            await super().on_event(event)
            if isinstance(event, events.Resize):
                self._wake()
            return
        if isinstance(event, events.Key):
            self._desk.key(event.key, event.character if event.is_printable else None, event.time)
        elif isinstance(event, events.Paste):
            self._desk.paste(event.text)
        elif isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
            self._desk.click("pageup" if isinstance(event, events.MouseScrollUp) else "pagedown", 0)
        elif isinstance(event, events.MouseDown) and event.button == 1:
            self._desk.click(self._stage.key_at(event.x, event.y), event.time)
        else:
            return
        if self._desk.wants_to_quit:
            self.exit()
        self._wake()

    def _wake(self) -> None:
        if self._own_context is not None and not self._frame_is_due:
            self._frame_is_due = True
            if self._next_frame is not None:
                self._next_frame.cancel()
            self._next_frame = self._events_loop.call_soon(self._frame, context=_NO_APP)

    def _frame(self) -> None:
        assert self._own_context is not None
        was_woken, self._frame_is_due = self._frame_is_due, False
        try:
            wait = self._own_context.run(self._paint, was_woken)
        except Exception as error:
            self._own_context = None
            self.fail(error)
            return
        if wait is not None and not self._frame_is_due:
            self._next_frame = self._events_loop.call_later(wait, self._frame, context=_NO_APP)

    def _paint(self, was_woken: bool) -> float | None:
        """Returns the seconds until the picture changes by itself."""
        desk = self._desk
        frame = desk.frame(self.size) if was_woken else desk.later_frame(self.size)
        if text := self._stage.show(frame.scene, frame.terminal) + "\a" * desk.take_bell():
            self.write(text)
        if frame.has_cue and self._session.table is not None:
            self._session.table.cue_written()
        return frame.wait

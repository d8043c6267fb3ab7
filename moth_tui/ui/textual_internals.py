"""Every use of a name that Textual does not promise. Each has a test that an upgrade would fail."""

import io
import re
from contextlib import nullcontext
from typing import Any

import textual.app
from rich.console import Console
from textual import events
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.css.stylesheet import Stylesheet
from textual.dom import DOMNode
from textual.driver import Driver
from textual.message import Message
from textual.screen import Screen

# Apps that exit out of order would leave the process's streams redirected for good.
vars(textual.app).update(redirect_stdout=nullcontext, redirect_stderr=nullcontext)

_ESCAPE = "\x1b"
_LONGEST_SEQUENCE = 30
_TOKEN = re.compile(
    r"""(?P<unfinished>\x1b(?:\[M.{0,2} | \[\[ | \[[0-?]{0,200}[ -/]? | O | \][ -~]{0,200})?\Z)
      | \x1b\[M...                   # a click, from a terminal without SGR mouse reports
      | \x1b\[\[[A-E]                # F1 to F5 on the Linux console
      | \x1b\[[0-?]*[ -/]?[@-~] | \x1bO[@-~]
      | (?P<reply>\x1b\][ -~]*(?:\a|\x1b\\))
      | .""",
    re.VERBOSE | re.DOTALL,
)


class _UncachedParser(XTermParser):
    # The original's cache is keyed on the parser, and keeps every app that got a key alive.
    _parse_extended_key = XTermParser._parse_extended_key.__wrapped__  # type: ignore[assignment]


class KeyParser:
    """Hands Textual whole sequences only: it would type out the letters of one it does not know."""

    def __init__(self) -> None:
        self._parser = _UncachedParser()
        self._unfinished = ""

    @property
    def is_mid_sequence(self) -> bool:
        return bool(self._unfinished)

    def keys(self, text: str) -> list[Message]:
        text, self._unfinished = self._unfinished + text, ""
        messages: list[Message] = []
        for token in _TOKEN.finditer(text):
            if token["unfinished"]:
                self._unfinished = token[0]
            elif not token["reply"] and len(token[0]) <= _LONGEST_SEQUENCE:
                messages += self._parse(token[0])
        return messages

    def give_up(self) -> list[Message]:
        """No more came, so a lone escape was the Esc key."""
        unfinished, self._unfinished = self._unfinished, ""
        return self._parse(unfinished) if unfinished == _ESCAPE else []

    def close(self) -> None:
        """The parser and its generator are a cycle."""
        self._parser._gen.close()

    def _parse(self, token: str) -> list[Message]:
        if token == _ESCAPE:
            return [events.Key("escape", _ESCAPE)]
        try:
            messages = list(self._parser.feed(token))
        except (ValueError, OverflowError, IndexError):  # Odd kitty sequences.
            messages = []
        # It is also waiting for more after a paste's start or a sequence that it does not know.
        if not messages or isinstance(messages[0], events.Resize):
            self.close()
            self._parser = _UncachedParser()
        return messages


class _NoStyles(Stylesheet):
    """Panes bring their own colours and places. Styling them would be most of an app's start."""

    def apply(self, node: DOMNode, **how: Any) -> None:
        pass


class Tenant(App[str]):
    """An app that shares its process with hundreds of others."""

    ENABLE_COMMAND_PALETTE = False
    _shared_stylesheet = _NoStyles()
    # Styles arrive already reduced to each client's depth; the server's own TERM must not count.
    _shared_console = Console(color_system="truecolor", file=io.StringIO(), force_terminal=True)

    def __init__(self, driver_class: type[Driver] | None) -> None:
        super().__init__(driver_class)
        self.stylesheet = self._shared_stylesheet
        self.console = self._shared_console
        self._disable_tooltips = self._disable_notifications = True
        self.crash: Exception | None = None
        self.remains: list[object] = []

    def get_css_variables(self) -> dict[str, str]:
        return {}

    def write(self, text: str) -> None:
        if self._driver is not None:
            self._driver.write(text)
            self._driver.flush()

    def fail(self, error: Exception) -> None:
        self.crash = self.crash or error
        self.exit()

    def _set_pointer_shape(self, shape: str) -> None:
        """Older terminals print the sequence."""

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print every local, and with them a hand."""
        self.crash = self.crash or error
        self._close_messages_no_wait()

    async def _shutdown(self) -> None:
        self.remains = [self, self._animator, self._workers, self._driver, *self._registry]
        await super()._shutdown()


class PromptScreen(Screen[None]):
    """Paints when told and at no other time: a cue cannot wait for Textual's timer."""

    _told = False

    def repaint(self) -> None:
        size = self.app.size
        self._compositor._dirty_regions.add(size.region)
        if (driver := self.app._driver) is not None:
            driver.write("\x1b[0m")  # Textual expects no colour to have been left on.
        self._told = True
        try:
            self._refresh_layout(size)
        finally:
            self._told = False

    def _compositor_refresh(self) -> None:
        if self._told:
            super()._compositor_refresh()


def dismantle(app: Tenant) -> None:
    """Break up a closed app's cycles, so that it is freed without a full collection."""
    for part in app.remains:
        vars(part).clear()

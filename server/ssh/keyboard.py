"""A client's bytes as Textual events: limited before they are parsed, stamped as they arrive."""

import codecs
from collections import deque
from collections.abc import Callable

from textual import events
from textual.message import Message

from moth_tui.ui.textual_internals import KeyParser
from server.hub.clock import Alarm, Clock
from server.limits import Allowance, Limits

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
# A burst is fed in slices, so that one typist never holds the loop for long.
_SLICE = 32
_SLICE_GAP_S = 0.025
_ESCAPE_WAIT_S = 0.25
_PASTE_WAIT_S = 1.0
_WANTED = (events.Key, events.MouseDown, events.MouseScrollUp, events.MouseScrollDown)


class Keyboard:
    def __init__(
        self,
        clock: Clock,
        limits: Limits,
        deliver: Callable[[Message], object],
        warn: Callable[[str], None],
    ) -> None:
        self._clock = clock
        self._limits = limits
        self._deliver = deliver
        self._warn = warn
        self._allowance = Allowance(limits.input_bytes, clock.now())
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._parser = KeyParser()
        self._backlog: deque[tuple[str, float]] = deque()
        self._paste: str | None = None
        self._paste_too_long = False
        self._alarm = Alarm(clock)
        self._fed_at = self._arrived_at = self._warned_at = float("-inf")

    def receive(self, data: bytes, at: float) -> None:
        if at - self._arrived_at > _PASTE_WAIT_S:
            self._paste = None  # Its end never came.
        self._arrived_at = at
        text = self._decoder.decode(data)
        while text:
            if self._paste is not None:
                text = self._collect_paste(self._paste + text, at)
                continue
            typed, marker, text = text.partition(_PASTE_START)
            self._queue(typed, at)
            if marker:
                self._paste, self._paste_too_long = "", False
        if self._backlog and at - self._fed_at >= _SLICE_GAP_S:
            self._feed()
        elif self._backlog:
            self._alarm.set(self._fed_at + _SLICE_GAP_S, self._feed)

    def close(self) -> None:
        self._alarm.cancel()
        self._backlog.clear()
        self._parser.close()

    def _collect_paste(self, text: str, at: float) -> str:
        """Returns what follows the paste's end."""
        pasted, ended, rest = text.partition(_PASTE_END)
        if len(pasted.encode()) > self._limits.paste_bytes:
            self._paste_too_long = True
            self._complain(f"A paste can be {self._limits.paste_bytes} bytes at most.", at)
            pasted = pasted[-len(_PASTE_END) :]
        self._paste = None if ended else pasted
        if ended and not self._paste_too_long and self._afford(max(_SLICE, len(pasted)), at):
            while self._backlog:
                self._feed()  # Keys typed before the paste come first.
            self._deliver(events.Paste(pasted))
        return rest

    def _queue(self, typed: str, at: float) -> None:
        if typed and self._afford(len(typed), at):
            self._backlog += ((typed[i : i + _SLICE], at) for i in range(0, len(typed), _SLICE))
        elif "\x03" in typed:
            self._deliver(events.Key("ctrl+c", None))

    def _afford(self, size: int, at: float) -> bool:
        affordable = self._allowance.spend(at, size)
        if not affordable:
            self._complain("That was too much input at once, so it was dropped.", at)
        return affordable

    def _complain(self, why: str, at: float) -> None:
        if at - self._warned_at > _PASTE_WAIT_S:
            self._warned_at = at
            self._warn(why)

    def _feed(self) -> None:
        self._fed_at, room = self._clock.now(), _SLICE
        while self._backlog and room > 0:
            text, at = self._backlog.popleft()
            room -= len(text)
            self._pass_on(self._parser.keys(text), at)
        if self._backlog:
            self._alarm.set(self._fed_at + _SLICE_GAP_S, self._feed)
        elif self._parser.is_mid_sequence:
            self._alarm.set(self._fed_at + _ESCAPE_WAIT_S, self._settle_escape)
        else:
            self._alarm.cancel()

    def _settle_escape(self) -> None:
        self._pass_on(self._parser.give_up(), self._fed_at)

    def _pass_on(self, messages: list[Message], at: float) -> None:
        # Among the unwanted are in-band resizes, which would bypass the limits on size.
        for message in messages:
            if isinstance(message, _WANTED):
                message.time = at
                self._deliver(message)

"""A client's bytes as Textual events: limited before they are parsed, stamped as they arrive."""

import codecs
import re
from collections import deque
from collections.abc import Callable

from textual import events
from textual.message import Message

from moth_tui.contract.notices import Notice, Topic
from moth_tui.ui.canvas.key_parser import KeyParser
from server.hub.timing.clock import Alarm, Clock
from server.limits import Allowance, Limits

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
# A burst is fed in slices, so that one typist never holds the loop for long.
_SLICE = 32
_SLICES = re.compile(rf".{{1,{_SLICE}}}(?:(?<=\x1b).)?", re.DOTALL)
"""Never cut between an escape and its key, which together are Alt and that key."""
_SLICE_GAP_S = 0.025
_ESCAPE_WAIT_S = 0.25
_PASTE_WAIT_S = 1.0
_WANTED = (events.Key, events.Paste, events.MouseDown, events.MouseScrollUp, events.MouseScrollDown)


class Keyboard:
    def __init__(
        self,
        clock: Clock,
        limits: Limits,
        deliver: Callable[[Message], object],
        warn: Callable[[Notice], None],
    ) -> None:
        self._clock = clock
        self._limits = limits
        self._deliver = deliver
        self._warn = warn
        self._allowance = Allowance(limits.input_bytes, clock.now())
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._parser = KeyParser()
        self._backlog: deque[tuple[str | events.Paste, float]] = deque()
        self._held = ""
        self._paste: str | None = None
        self._paste_too_long = False
        self._alarm = Alarm(clock)
        self._fed_at = self._arrived_at = self._warned_at = float("-inf")

    def receive(self, data: bytes, at: float) -> None:
        if self._paste is not None and at - self._arrived_at > _PASTE_WAIT_S:
            self._paste, self._held = None, ""  # Its end never came.
        self._arrived_at = at
        if self._held == "\x1b" and self._paste is None and not data.startswith(b"["):
            self._backlog.append((self._held, at))  # A packet of its own, so it was not Alt.
            self._held = ""
        text, self._held = self._held + self._decoder.decode(data), ""
        while text:
            marker = _PASTE_START if self._paste is None else _PASTE_END
            before, found, text = text.partition(marker)
            if not found:
                before, self._held = _split_off_start_of(marker, before)
            if self._paste is not None:
                self._collect_paste(self._paste + before, bool(found), at)
                continue
            self._queue(before, at)
            if found:
                self._paste, self._paste_too_long = "", False
        if self._backlog and at - self._fed_at >= _SLICE_GAP_S:
            self._feed()
        else:
            self._set_alarm()

    def close(self) -> None:
        self._alarm.cancel()
        self._backlog.clear()
        self._parser.close()

    def _collect_paste(self, pasted: str, ended: bool, at: float) -> None:
        size = len(pasted.encode())
        if size > self._limits.paste_bytes:
            self._paste_too_long, pasted = True, ""
            self._complain(Notice(Topic.PASTE_TOO_LONG, self._limits.paste_bytes), at)
        self._paste = None if ended else pasted
        if ended and not self._paste_too_long and self._afford(max(_SLICE, size), at):
            self._backlog.append((events.Paste(pasted), at))

    def _queue(self, typed: str, at: float) -> None:
        if typed and self._afford(len(typed.encode()), at):
            self._backlog += ((piece, at) for piece in _SLICES.findall(typed))
        elif "\x03" in typed:
            self._deliver(events.Key("ctrl+c", None))

    def _afford(self, size: int, at: float) -> bool:
        affordable = self._allowance.spend(at, size)
        if not affordable:
            self._complain(Notice(Topic.TOO_MUCH_INPUT), at)
        return affordable

    def _complain(self, why: Notice, at: float) -> None:
        if at - self._warned_at > _PASTE_WAIT_S:
            self._warned_at = at
            self._warn(why)

    def _feed(self) -> None:
        self._fed_at, room = self._clock.now(), _SLICE
        while self._backlog and room > 0:
            item, at = self._backlog.popleft()
            if isinstance(item, str):
                room -= len(item)
                self._pass_on(self._parser.keys(item), at)
            else:
                room = 0
                self._pass_on([*self._parser.give_up(), item], at)
        self._set_alarm()

    def _set_alarm(self) -> None:
        if self._backlog:
            self._alarm.set(self._fed_at + _SLICE_GAP_S, self._feed)
        elif self._parser.is_mid_sequence or (self._held and self._paste is None):
            self._alarm.set(self._arrived_at + _ESCAPE_WAIT_S, self._settle_escape)
        else:
            self._alarm.cancel()

    def _settle_escape(self) -> None:
        held = ""
        if self._paste is None:
            held, self._held = self._held, ""
        self._pass_on(self._parser.keys(held) + self._parser.give_up(), self._arrived_at)

    def _pass_on(self, messages: list[Message], at: float) -> None:
        # Among the unwanted are in-band resizes, which would bypass the limits on size.
        for message in messages:
            if isinstance(message, _WANTED):
                message.time = at
                self._deliver(message)


def _split_off_start_of(marker: str, text: str) -> tuple[str, str]:
    """A marker may be cut between two packets. Missing one would play a paste as keys."""
    head, escape, tail = text.rpartition(marker[0])
    return (head, escape + tail) if escape and marker.startswith(escape + tail) else (text, "")

"""One JSON object a line, in both directions."""

import codecs
import re

import msgspec

from moth_tui.protocol.messages import Error, ErrorCode, Message
from moth_tui.protocol.moves import Move
from moth_tui.words.text import clean

LINE_BYTES = 1024
_QUOTED_CHARS = 40
_LINE_END = re.compile(rb"[\r\n]")
_encoder = msgspec.json.Encoder()
_decoder: msgspec.json.Decoder[Move] = msgspec.json.Decoder(Move)


class BadLine(Exception):
    def __init__(self, code: ErrorCode, message: str) -> None:
        super().__init__(message)
        self.error = Error(code, message)


class LineSplitter:
    """Blank lines are left out. A line that is too long comes out early, and its rest is lost."""

    def __init__(self) -> None:
        self._start = b""
        self._is_skipping = False

    def feed(self, data: bytes) -> list[bytes]:
        *lines, self._start = _LINE_END.split(self._start + data)
        if self._is_skipping and lines:
            del lines[0]
            self._is_skipping = False
        if len(self._start) > LINE_BYTES and not self._is_skipping:
            lines.append(self._start)
            self._is_skipping = True
        if self._is_skipping:
            self._start = b""
        return [line for line in lines if line.strip()]


def encode(message: Message) -> bytes:
    return _encoder.encode(message) + b"\n"


def decode(line: bytes) -> Move:
    """Raises `BadLine`. Fields that a move does not have are ignored."""
    if len(line) > LINE_BYTES:
        raise BadLine("too_long", f"That line is too long: the limit is {LINE_BYTES} bytes.")
    try:
        return _decoder.decode(line.removeprefix(codecs.BOM_UTF8))
    except msgspec.ValidationError as error:
        raise BadLine("not_a_move", f"That is not a move: {clean(str(error))}.") from None
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise BadLine("not_json", f"That line is not JSON: {start_of(line)}") from None


def start_of(line: bytes) -> str:
    """Fit to be quoted."""
    return clean(line.decode(errors="replace")[:_QUOTED_CHARS])

"""Events as they are stored: JSON, one to a line, so that batches join by concatenation."""

import zlib
from collections.abc import Sequence

from msgspec import json

from moth_tui.game.events import Event

_ENCODER = json.Encoder()
_DECODER: json.Decoder[Event] = json.Decoder(Event)
_QUICKEST = 1


def encode(events: Sequence[Event]) -> str:
    return _ENCODER.encode_lines(events).decode()


def decode(lines: str) -> list[Event]:
    return _DECODER.decode_lines(lines)


def pack(lines: str) -> bytes:
    return zlib.compress(lines.encode(), _QUICKEST)


def unpack(packed: bytes) -> str:
    return zlib.decompress(packed).decode()

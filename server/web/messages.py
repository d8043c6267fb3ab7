"""The JSON text frames between the page and the server. Keys and screens go as binary frames."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

MOST_BYTES = 8192
"""In one frame from the page, which cuts a paste into pieces."""

_Cells = Annotated[int, Meta(ge=0, le=9999)]


class Message(Struct, frozen=True, tag=str.lower):
    pass


class Hello(Message, frozen=True):
    """The page's first frame. Secrets go here because a proxy would log them in a URL."""

    path: str = "/"
    columns: _Cells = 0
    rows: _Cells = 0
    is_touch: bool = False
    zone: Annotated[str, Meta(max_length=64)] = ""
    """The browser's time zone, by its IANA name."""
    language: Annotated[str, Meta(max_length=64)] = ""
    """The one in which the page was served. Not every browser sends a socket's Accept-Language."""
    name: str | None = None
    link_code: str | None = None
    passphrase: str | None = None
    tab: str = ""
    """Made up by the page when it loads."""
    is_retry: bool = False
    """The page is coming back by itself, and must not take over from another tab."""


class Resize(Message, frozen=True):
    columns: _Cells
    rows: _Cells


class Edit(Message, frozen=True):
    """All the text in a touch screen's field, which stands for the prompt with this id."""

    id: int
    text: str


class Sound(Message, frozen=True):
    """The page's mute switch was pressed."""

    is_on: bool


class Alive(Message, frozen=True):
    """Asked by the page and echoed, because a script sees nothing of WebSocket pings."""


class Ask(Message, frozen=True):
    """The page must say hello again, on a new socket, with the answers."""

    name: str | None
    """A suggestion, if a name is wanted."""
    passphrase: bool = False
    problem: str = ""
    choices: tuple[str, ...] = ()
    """Names that would do, made from one that would not."""
    offers_link: bool = False
    """The visitor seems to be a player already, so the form leads with a link code."""


class Status(Message, frozen=True):
    path: str
    is_my_turn: bool
    has_sound: bool


class Words(Message, frozen=True):
    """The page's own words again, since a player's setting may differ from their browser's."""

    language: str
    words: dict[str, str]


class Reload(Message, frozen=True):
    """The page stood in for a league or a calendar, which this browser may now have."""


class Ended(Message, frozen=True):
    words: str
    retry: bool = False
    """Whether the page should come back by itself."""
    to_lobby: bool = False
    """Its path leads nowhere."""


Later = Resize | Edit | Sound | Alive
"""What the page may say after its hello."""

decode_hello = msgspec.json.Decoder(Hello).decode
decode_later = msgspec.json.Decoder[Later](Later).decode
encode = msgspec.json.encode

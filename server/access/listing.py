"""What a whole file says: its entries, and its problems by line number."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from server.access.lines import Line

LineReader = Callable[[str], Line]

_PRIVATE = "a private key, which must stay secret; remove it and paste the .pub file instead"
_CONVERT = "convert it with: ssh-keygen -i"
_BLOCKS = (
    (re.compile(r"-+ ?BEGIN [A-Z0-9 ]*PRIVATE KEY|PuTTY-User-Key-File"), _PRIVATE),
    (
        re.compile(r"-+ ?BEGIN SSH2 PUBLIC"),
        f"a key in PuTTY's (RFC 4716) format; {_CONVERT} -f FILE",
    ),
    (re.compile(r"-+ ?BEGIN RSA PUBLIC"), f"a key in PEM format; {_CONVERT} -m PEM -f FILE"),
    (re.compile(r"-+ ?BEGIN PUBLIC"), f"a key in PEM format; {_CONVERT} -m PKCS8 -f FILE"),
)
_BLOCK_END = re.compile(r"-+ ?END |Private-MAC:")
NOT_UTF_8 = "looks like UTF-16; save the file as UTF-8"


def read_listing(data: bytes, read_line: LineReader) -> Iterator[tuple[int, Line]]:
    """The lines that count or have a problem, numbered from 1.

    A mistake that spans many lines is reported at the first only, and hides no good line.
    """
    is_in_mistake = False
    for number, raw in enumerate(data.splitlines(), start=1):
        text = raw.decode("utf-8-sig", errors="replace").strip()
        if not text or text.startswith("#"):
            continue
        line = read_line(text)
        if line.target:
            is_in_mistake = False
            yield number, line
        elif cause := _block_cause(text):
            is_in_mistake = True
            yield number, Line(problem=cause)
        elif is_in_mistake:
            is_in_mistake = not _BLOCK_END.match(text)
        else:
            is_in_mistake = "\0" in text
            yield number, replace(line, problem=NOT_UTF_8) if is_in_mistake else line


def _block_cause(text: str) -> str | None:
    return next((cause for start, cause in _BLOCKS if start.match(text)), None)

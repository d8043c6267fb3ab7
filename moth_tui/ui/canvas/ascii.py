"""Stand-ins for a terminal that shows only ASCII."""

import re

from rich.cells import get_character_cell_size

from moth_tui.words.text import plain_letters

_LOOK_ALIKES = {
    "+": "╭╮╰╯┌┐└┘├┤┬┴┼",
    "#": "┏┓┗┛█▓▇▆",
    "*": "╔╗╚╝║●★☼✦◆♥",
    "-": "─┄·▂▃–",
    "=": "━═▅≡",
    "|": "│┃▌▐▏",
    ":": "┆▒",
    ".": "░…",
    "_": "▄▁",
    '"': "▀",
    "<": "←◀",
    ">": "→▶",
    "^": "↑▲",
    "v": "↓▼",
    "/": "▞",
    "\\": "▚",
}
_ASCII = {ord(fancy): plain for plain, fancies in _LOOK_ALIKES.items() for fancy in fancies}


def _ascii_letter(match: re.Match[str]) -> str:
    """A cell holds one letter, so "ß" is a single "s"."""
    bare = plain_letters(match[0])[:1] or " "
    size = get_character_cell_size(match[0])
    return bare if bare.isascii() and size == 1 else "?" * size


def to_ascii(text: str) -> str:
    """Of the same width."""
    return re.sub(r"[^\x00-\x7f]", _ascii_letter, text.translate(_ASCII))

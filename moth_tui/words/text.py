"""Users' text, made safe where it enters."""

import unicodedata
from functools import lru_cache

from rich.cells import get_character_cell_size

NAME_CELLS = 12
CHAT_CHARS = 120

_MARKS = ("Mn", "Mc", "Me")
_MARKS_A_LETTER = 2
# Letters by category that draw nothing, or that join others into a width terminals disagree on.
_INVISIBLE = frozenset("\u034f\u115f\u1160\u2800\u3164\uffa0")
_MODIFIERS = (range(0xFE00, 0xFE10), range(0x1F3FB, 0x1F400), range(0x1F1E6, 0x1F200))


def clean(text: str) -> str:
    """One line of visible characters, each of a width that terminals agree on."""
    kept: list[str] = []
    marks = 0
    for char in unicodedata.normalize("NFC", text):
        if char.isspace():
            char = " "
        elif not char.isprintable() or char in _INVISIBLE or _is_modifier(char):
            continue
        if unicodedata.category(char) in _MARKS or not get_character_cell_size(char):
            marks += 1
            if marks > _MARKS_A_LETTER or not kept or kept[-1] == " ":
                continue
        else:
            marks = 0
        kept.append(char)
    return " ".join("".join(kept).split())


def _is_modifier(char: str) -> bool:
    return any(ord(char) in codes for codes in _MODIFIERS)


@lru_cache(maxsize=4096)
def width(text: str) -> int:
    return len(text) if text.isascii() else sum(map(get_character_cell_size, text))


def cut(text: str, cells: int) -> str:
    """As much of the start as fits."""
    if width(text) <= cells:
        return text
    for index, char in enumerate(text):
        cells -= get_character_cell_size(char)
        if cells < 0:
            return text[:index]
    return text


def pad(text: str, cells: int) -> str:
    text = cut(text, cells)
    return text + " " * (cells - width(text))


def wrap(text: str, cells: int) -> list[str]:
    """Break at spaces, counting cells where `textwrap` counts characters."""
    lines = []
    while text and width(text) > cells:
        head = cut(text, cells + 1).rpartition(" ")[0] or cut(text, cells) or text[0]
        lines.append(head)
        text = text[len(head) :].lstrip()
    return [*lines, text] if text or not lines else lines

"""Text as one code point a cell, so that a row can be sliced by column."""

from functools import lru_cache

from rich.cells import get_character_cell_size

ENCODING = "utf-32-le"
SECOND_HALF = "\0"
"""Follows a wide character."""

# A letter with combining marks gets a code point of its own, from a private plane.
_PRIVATE_PLANE = range(0xF0000, 0xFFFFE)
_codes: dict[str, str] = {}
_clusters: dict[int, str] = {ord(SECOND_HALF): ""}


@lru_cache(maxsize=4096)
def to_cells(text: str) -> tuple[bytes, bool]:
    """In UTF-32, and whether `from_cells` is needed to get the text back."""
    cells: list[str] = []
    for char in text:
        if size := get_character_cell_size(char):
            cells += [char, SECOND_HALF][:size]
        elif cells:
            cells[-2 if cells[-1] == SECOND_HALF else -1] += char
    joined = "".join([cell if len(cell) == 1 else _code_for(cell) for cell in cells])
    return joined.encode(ENCODING), joined != text


def from_cells(cells: str) -> str:
    return cells.translate(_clusters)


def _code_for(cluster: str) -> str:
    if cluster not in _codes:
        if len(_codes) == len(_PRIVATE_PLANE):
            return cluster[0]
        code = _PRIVATE_PLANE[len(_codes)]
        _codes[cluster], _clusters[code] = chr(code), cluster
    return _codes[cluster]

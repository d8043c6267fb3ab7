"""Big letters, for titles and cues."""

from functools import lru_cache

from moth_tui.ui.art.sprite import CLEAR, Sprite, sheet

_SHEETS = {
    "0123456789ABCDEFGH": """
### .#. ### ### #.# ### ### ### ### ### .#. ##. .## ##. ### ### .### #.#
#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# #.# #.# #.. #.# #.. #.. #... #.#
#.# .#. ### .## ### ### ### .#. ### ### ### ##. #.. #.# ##. ##. #.## ###
#.# .#. #.. ..# ..# ..# #.# .#. #.# ..# #.# #.# #.. #.# #.. #.. #..# #.#
### ### ### ### ..# ### ### .#. ### ### #.# ##. .## ##. ### #.. .##. #.#
""",
    "IJKLMNOPQRSTUVWXYZ": """
### ..# #..# #.. #...# #..# .##. ##. .##. ##. .### ### #..# #...# #...# #.# #.# ####
.#. ..# #.#. #.. ##.## ##.# #..# #.# #..# #.# #... .#. #..# #...# #...# #.# #.# ...#
.#. ..# ##.. #.. #.#.# #.## #..# ##. #..# ##. .##. .#. #..# .#.#. #.#.# .#. .#. .##.
.#. #.# #.#. #.. #...# #..# #..# #.. #.#. #.# ...# .#. #..# .#.#. ##.## #.# .#. #...
### .#. #..# ### #...# #..# .##. #.. .#.# #.# ###. .#. .##. ..#.. #...# #.# .#. ####
""",
    "!?.:-_+' ": """
# ##. . . .. ... ... # .
# ..# . # .. ... .#. # .
# .#. . . ## ... ### . .
. ... . # .. ... .#. . .
# .#. # . .. ### ... . .
""",
}
_GLYPHS = {
    letter: glyph.pixels
    for letters, drawing in _SHEETS.items()
    for letter, glyph in zip(letters, sheet(drawing), strict=True)
}


def can_spell(words: str) -> bool:
    return bool(words) and set(words.upper()) <= _GLYPHS.keys()


@lru_cache(maxsize=256)
def big_letters(words: str, scale: int = 1) -> Sprite:
    """All tint: 3 cells high, 5 at scale 2 and 8 at scale 3. Ask `can_spell` of a user's text."""
    rows = map(CLEAR.join, zip(*(_GLYPHS[letter] for letter in words.upper()), strict=True))
    wide = ("".join(pixel * scale for pixel in row) for row in rows)
    pixels = tuple(row for row in wide for _ in range(scale))
    # Three rows of ASCII make no legible letter, so the smallest size is spaced-out type.
    spaced = " ".join(words.upper())
    return Sprite(pixels, ("=" * len(spaced), spaced, "=" * len(spaced)) if scale == 1 else ())

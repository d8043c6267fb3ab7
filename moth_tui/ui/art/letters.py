"""Big letters, for titles and cues."""

from functools import lru_cache

from moth_tui.ui.art.sprite import CLEAR, Sprite, sheet
from moth_tui.words.text import plain_letters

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
    "ÄÖÜÑÉ¡¿,": """
#.# #..# #..# #### ..# # .#. .
.#. .##. .... .... ### . ... .
#.# #..# #..# ##.# ##. # .#. .
### #..# #..# #.## #.. # #.. #
#.# .##. .##. #..# ### # .## #
""",
}
_GLYPHS = {
    letter: glyph.pixels
    for letters, drawing in _SHEETS.items()
    for letter, glyph in zip(letters, sheet(drawing), strict=True)
}


def _capitals(words: str) -> str:
    """Five pixels leave no room for every accent, so the rest are left off, as on a sign."""
    return "".join(char if char in _GLYPHS else plain_letters(char) for char in words.upper())


def can_spell(words: str) -> bool:
    return bool(words) and set(_capitals(words)) <= _GLYPHS.keys()


@lru_cache(maxsize=256)
def big_letters(words: str, scale: int = 1) -> Sprite:
    """All tint: 3 cells high, 5 at scale 2 and 8 at scale 3. Ask `can_spell` of a user's text."""
    rows = map(CLEAR.join, zip(*(_GLYPHS[letter] for letter in _capitals(words)), strict=True))
    wide = ("".join(pixel * scale for pixel in row) for row in rows)
    pixels = tuple(row for row in wide for _ in range(scale))
    # Three rows of ASCII make no legible letter, so the smallest size is spaced-out type.
    spaced = " ".join(words.upper())
    return Sprite(pixels, ("=" * len(spaced), spaced, "=" * len(spaced)) if scale == 1 else ())

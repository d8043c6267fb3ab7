"""The insects, the big letters and the moth over the lobby."""

from functools import cache

from moth_tui.game.cards import Kind
from moth_tui.ui.palette import Hue, ink
from moth_tui.ui.picture import Picture

SMALL_INSECTS = {
    Kind.SPIDER: (r"\\ | //", r"//(o)\\"),
    Kind.MOSQUITO: (r"   /)/)", r"--o===>"),
    Kind.COCKROACH: (r" \_ _/ ", r"=(#|#)="),
    Kind.ANT: (r"\/     ", r"(o)o(_)"),
    Kind.MOTH: (r"(\ Y /)", r" (/8\) "),
}
LARGE_INSECTS = {
    Kind.SPIDER: (r"     |     ", r" /\ _|_ /\ ", r"//\(o.o)/\\", r" / /   \ \ "),
    Kind.MOSQUITO: (r"      /)/) ", r"     (/(/  ", r"---(o)====>", r"    / | \  "),
    Kind.COCKROACH: (r"   \   /   ", r"  _(o o)_  ", r" -(##|##)- ", r" / \#|#/ \ "),
    Kind.ANT: (r"           ", r" \/        ", r" (o)=o=(__)", r"   / | \   "),
    Kind.MOTH: (r"    \ /    ", r"(`-.(o).-')", r" \o_(_)_o/ ", r"  (_/ \_)  "),
}

# Five rows of pixels each, parted by spaces.
_LETTERS = {
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "A": ".#. #.# ### #.# #.#",
    "C": ".## #.. #.. #.. .##",
    "E": "### #.. ##. #.. ###",
    "G": ".### #... #.## #..# .##.",
    "H": "#.# #.# ### #.# #.#",
    "I": "# # # # #",
    "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": ".##. #..# #..# #..# .##.",
    "P": "##. #.# ##. #.. #..",
    "R": "##. #.# ##. #.# #.#",
    "S": ".### #... .##. ...# ###.",
    "T": "### .#. .#. .#. .#.",
    "!": "# # # . #",
    " ": ". . . . .",
}
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


@cache
def big_letters(word: str, doubled: bool = False) -> tuple[str, ...]:
    """Three rows high, or five when doubled."""
    glyphs = [_LETTERS[letter].split() for letter in word]
    rows = [".".join(row) for row in zip(*glyphs, strict=True)]
    if doubled:
        return tuple(row.replace("#", "██").replace(".", "  ") for row in rows)
    rows.append("." * len(rows[0]))
    return tuple(
        "".join(_HALVES[top + bottom] for top, bottom in zip(*rows[y : y + 2], strict=True))
        for y in (0, 2, 4)
    )


# The left half and the middle column; the right is its mirror.
_MOTH = (
    ".......a....",
    "ww......a...",
    "wwww.....a..",
    "wppwww....bb",
    "wpoppww...eb",
    "wppppppww.bb",
    ".wwppppppwcc",
    "...wwwwwwwbb",
    ".....wpppwcc",
    "....wpopw.bb",
    "....wppw..cc",
    ".....ww....b",
)
_MOTH_HUES = {
    ".": Hue.NIGHT,
    "a": Hue.MUTED,
    "w": Hue.WING,
    "p": Hue.BACK,
    "o": Hue.LAMP,
    "b": Hue.CREAM,
    "c": Hue.FRAME,
    "e": Hue.ALARM,
}


@cache
def moth_portrait() -> Picture:
    rows = [row + row[-2::-1] for row in _MOTH]
    picture = Picture(len(rows[0]), len(rows) // 2)
    for y in range(picture.height):
        for x, (top, bottom) in enumerate(zip(rows[2 * y], rows[2 * y + 1], strict=True)):
            if top == bottom == ".":
                continue
            if top == ".":
                picture.put(x, y, "▄", ink(_MOTH_HUES[bottom]))
            else:
                picture.put(x, y, "▀", ink(_MOTH_HUES[top], _MOTH_HUES[bottom]))
    return picture

"""A pyte screen as an image. Needs the DejaVu fonts."""

from functools import cache

from PIL import Image, ImageColor, ImageDraw, ImageFont

_WIDTH, _HEIGHT = 10, 20
_DARK_TERMINAL = ("#dcdcdc", "#000000")
# The Tango palette, under pyte's names, one of which it misspells.
_NAMES = ("black", "red", "green", "brown", "blue", "magenta", "cyan", "white")
_PLAIN = ("000000", "cc0000", "4e9a06", "c4a000", "3465a4", "75507b", "06989a", "d3d7cf")
_BRIGHT = ("555753", "ef2929", "8ae234", "fce94f", "729fcf", "ad7fa8", "34e2e2", "eeeeec")
TANGO = [ImageColor.getrgb(f"#{colour}") for colour in _PLAIN + _BRIGHT]
_NAMED = dict(zip((*_NAMES, *(f"bright{name}" for name in _NAMES)), TANGO, strict=True))
_NAMED["bfightmagenta"] = _NAMED["brightmagenta"]
# As fractions of a cell, so that blocks meet without seams.
_BLOCKS = {"▀": (0, 0, 1, 0.5), "▌": (0, 0, 0.5, 1), "▐": (0.5, 0, 1, 1)} | {
    block: (0, 1 - eighths / 8, 1, 1) for eighths, block in enumerate("▁▂▃▄▅▆▇█", 1)
}


def _rgb(name, default):
    return _NAMED.get(name) or ImageColor.getrgb(default if name == "default" else f"#{name}")


@cache
def _font(bold):
    return ImageFont.truetype("DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf", 17)


@cache
def _tile(char, defaults):
    fore, back = _rgb(char.fg, defaults[0]), _rgb(char.bg, defaults[1])
    if char.reverse:
        fore, back = back, fore
    tile = Image.new("RGB", (_WIDTH, _HEIGHT), back)
    pen = ImageDraw.Draw(tile)
    if char.data in _BLOCKS:
        left, top, right, bottom = _BLOCKS[char.data]
        pen.rectangle(
            (left * _WIDTH, top * _HEIGHT, right * _WIDTH - 1, bottom * _HEIGHT - 1), fore
        )
    else:
        is_line = "─" <= char.data <= "╿"
        pen.text((0, 0), char.data, fore, _font(char.bold and not is_line))
    return tile


def picture_of(screen, defaults=_DARK_TERMINAL):
    """`defaults` are the terminal's own text and background colours."""
    image = Image.new("RGB", (screen.columns * _WIDTH, screen.lines * _HEIGHT))
    for y in range(screen.lines):
        for x in range(screen.columns):
            image.paste(_tile(screen.buffer[y][x], defaults), (x * _WIDTH, y * _HEIGHT))
    return image

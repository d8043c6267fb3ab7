"""A pyte screen as an image. Needs the DejaVu fonts."""

from functools import cache

from PIL import Image, ImageColor, ImageDraw, ImageFont

_WIDTH, _HEIGHT = 10, 20
_NAMED = {
    "brown": "#c4a000",
    "brightbrown": "#fce94f",
    "brightblack": "#666666",
    "white": "#d3d7cf",
}
# As fractions of a cell, so that blocks meet without seams.
_BLOCKS = {"█": (0, 0, 1, 1), "▀": (0, 0, 1, 0.5), "▄": (0, 0.5, 1, 1), "▌": (0, 0, 0.5, 1)}


def _rgb(name, default):
    if name == "default":
        return default
    if all(digit in "0123456789abcdef" for digit in name):
        return ImageColor.getrgb(f"#{name}")
    return ImageColor.getrgb(_NAMED.get(name) or name.removeprefix("bright").removeprefix("bfight"))


@cache
def _font(bold):
    return ImageFont.truetype("DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf", 17)


@cache
def _tile(char):
    fore, back = _rgb(char.fg, (220, 220, 220)), _rgb(char.bg, (0, 0, 0))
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


def picture_of(screen):
    image = Image.new("RGB", (screen.columns * _WIDTH, screen.lines * _HEIGHT))
    for y in range(screen.lines):
        for x in range(screen.columns):
            image.paste(_tile(screen.buffer[y][x]), (x * _WIDTH, y * _HEIGHT))
    return image

"""Sprites as pictures, in the best form that a terminal can show."""

from moth_tui.contract.terminal import Depth, Terminal
from moth_tui.ui.art.roles import Role
from moth_tui.ui.art.sprite import Sprite
from moth_tui.ui.canvas.palette import ink
from moth_tui.ui.canvas.picture import Picture, shared


@shared(1024)
def drawn(
    sprite: Sprite, terminal: Terminal, ground: Role = Role.PAGE, tint: Role = Role.STRONG
) -> Picture:
    picture = Picture(sprite.width, sprite.height, ink(tint, ground))
    if terminal.ascii or terminal.depth is Depth.MONO:
        picture.lines(0, 0, sprite.ascii if terminal.ascii else sprite.mono, ink(tint, ground))
    else:
        for x, y, char, fore, back in sprite.cells(ground, tint):
            if char == "▀" and back is not ground and back > fore:
                char, fore, back = "▄", back, fore  # One ink serves both ways up.
            picture.put(x, y, char, ink(fore, back))
    return picture

"""The inks that many widgets share, and each theme as the canvas needs it."""

from functools import lru_cache

from moth_tui.contract.terminal import Depth, Terminal
from moth_tui.ui.art.roles import REVERSED, Role, dimmed
from moth_tui.ui.art.themes import theme_named
from moth_tui.ui.canvas.palette import Palette, ink

TEXT = ink(Role.TEXT)
MUTED = ink(Role.MUTED)
EDGE = ink(Role.EDGE)
STRONG = ink(Role.STRONG, bold=True)
ACCENT = ink(Role.ACCENT, bold=True)
GOOD = ink(Role.GOOD, bold=True)
BAD = ink(Role.BAD, bold=True)
CHAT = ink(Role.CHAT)
SPEECH = ink(Role.ON_FILL, Role.RACE)
CHOSEN = ink(Role.ON_FILL, Role.CHOSEN, bold=True)
TO_ACT = ink(Role.ON_FILL, Role.TO_ACT, bold=True)
BUTTON = ink(Role.TEXT, Role.PANEL)
ALARM = ink(Role.ON_ALARM, Role.ALARM, bold=True)


@lru_cache(maxsize=32)
def palette_for(theme_name: str, depth: Depth) -> Palette:
    theme, roles = theme_named(theme_name), () if depth is Depth.MONO else sorted(Role)
    lit = [theme.colour(role, depth) for role in roles]
    return Palette(lit, [theme.colour(dimmed(role), depth) for role in roles], REVERSED)


@lru_cache(maxsize=64)
def terminal_for(detected: Terminal, theme_name: str, wants_ascii: bool) -> Terminal:
    """A theme of the terminal's own colours has only sixteen, whatever the terminal can show."""
    has_own_colours = theme_named(theme_name).colour(Role.PAGE, Depth.TRUE).is_default
    depth = min(detected.depth, Depth.BASIC) if has_own_colours else detected.depth
    return detected._replace(depth=depth, ascii=detected.ascii or wants_ascii)

"""A colour at each depth, and a theme, which gives one to every role."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from rich.color import Color, blend_rgb, parse_rgb_hex
from rich.palette import Palette

from moth_tui.contract.terminal import Depth
from moth_tui.language import Phrase
from moth_tui.ui.art.roles import TEXTS, Dimmed, Paint, Role

# Terminals let their users change the first 16 of the 256, so only the rest can be matched.
_FIRST_FIXED = 16
_FIXED = Palette([Color.from_ansi(n).get_truecolor() for n in range(_FIRST_FIXED, 256)])


class Colour(NamedTuple):
    """None leaves the choice to the next depth down, and at last to the terminal's default."""

    true: str | None
    indexed: int | None
    basic: int | None

    def at(self, depth: Depth) -> Color:
        if depth is Depth.TRUE and self.true is not None:
            return Color.parse(self.true)
        if depth >= Depth.INDEXED and self.indexed is not None:
            return Color.from_ansi(self.indexed)
        return Color.default() if self.basic is None else Color.from_ansi(self.basic)


@dataclass(frozen=True, eq=False)
class Theme:
    """Compared and hashed by identity, so that it is a cheap key for a cache."""

    name: str
    """As the settings store it."""
    title_phrase: Phrase
    note_phrase: Phrase
    colours: Mapping[Role, tuple[str | None, int | None, int | None]]
    dusk: str
    dimming: float
    """How far towards `dusk` a colour goes when the lamp is out."""
    text_dimming: float
    """The same for words, which must still be read in the dark."""
    dimmed_basic: Mapping[int, int]
    """Sixteen colours cannot be blended, so these are swapped instead."""

    @property
    def title(self) -> str:
        return self.title_phrase()

    @property
    def note(self) -> str:
        return self.note_phrase()

    def colour(self, paint: Paint, depth: Depth) -> Color:
        """Not for Depth.MONO. A default colour is the terminal's own text or background."""
        if isinstance(paint, Dimmed):
            return self._dimmed(paint.role).at(depth)
        return Colour(*self.colours[paint]).at(depth)

    def _dimmed(self, role: Role) -> Colour:
        true, _, basic = self.colours[role]
        basic = None if basic is None else self.dimmed_basic.get(basic, basic)
        if true is None:
            return Colour(None, None, basic)
        share = self.text_dimming if role in TEXTS else self.dimming
        rgb = blend_rgb(parse_rgb_hex(true[1:]), parse_rgb_hex(self.dusk[1:]), share)
        return Colour(rgb.hex, _FIRST_FIXED + _FIXED.match(rgb), basic)

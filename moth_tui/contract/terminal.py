"""What a player's terminal can show, judged from its own variables and never the server's."""

from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

VARIABLES = ("COLORTERM", "NO_COLOR", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "LANG", "TZ")
_TRUE_COLOUR = ("direct", "truecolor", "kitty", "alacritty", "wezterm", "foot", "ghostty")
_ANY_LENGTH = 65_536
_LONGEST_IN_GNU_SCREEN = 750


class Depth(IntEnum):
    MONO = 1
    BASIC = 4
    INDEXED = 8
    TRUE = 24


class Terminal(NamedTuple):
    depth: Depth = Depth.TRUE
    ascii: bool = False
    is_browser: bool = False
    is_touch: bool = False
    """It is played with fingers, so its buttons are large and its words name no keys."""
    longest_command: int = _ANY_LENGTH
    """In bytes, of a sequence that sets the title or the clipboard. A longer one would be shown."""
    zone: str = ""
    """The viewer's time zone as their client named it, unchecked."""

    @property
    def has_pixels(self) -> bool:
        """Whether shapes can be told apart by their colour alone, with no lines around them."""
        return self.depth >= Depth.INDEXED and not self.ascii

    @classmethod
    def detect(cls, term: str, env: Mapping[str, str]) -> "Terminal":
        term = term.lower()
        antique = term.startswith(("vt", "dumb")) and not term.startswith("vte")
        locale = env.get("LC_ALL") or env.get("LC_CTYPE") or env.get("LANG")
        only_ascii = not _is_unicode(locale) if locale else antique
        # GNU screen 4 garbles true colour, and passes on the COLORTERM of the terminal around it.
        in_gnu_screen = term.startswith("screen")
        has_true_colour = env.get("COLORTERM") in ("truecolor", "24bit") or any(
            name in term for name in _TRUE_COLOUR
        )
        if antique or env.get("NO_COLOR") or term.endswith(("-m", "-mono")):
            depth = Depth.MONO
        elif has_true_colour:
            depth = Depth.INDEXED if in_gnu_screen else Depth.TRUE
        else:
            depth = Depth.INDEXED if "256" in term else Depth.BASIC
        longest = 0 if antique else _LONGEST_IN_GNU_SCREEN if in_gnu_screen else _ANY_LENGTH
        zone = env.get("TZ", "").removeprefix(":")[:64]
        return cls(depth, only_ascii, longest_command=longest, zone=zone)


def _is_unicode(locale: str) -> bool:
    """A locale that names no encoding, such as en_IN, is taken to be UTF-8, as most now are."""
    locale = locale.lower().replace("-", "")
    return "utf8" in locale or ("." not in locale and locale not in ("c", "posix"))

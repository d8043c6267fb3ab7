"""What a player's terminal can show, judged from its own variables and never the server's."""

from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

VARIABLES = ("COLORTERM", "NO_COLOR", "LC_ALL", "LC_CTYPE", "LANG")
_TRUE_COLOUR = ("direct", "truecolor", "kitty", "alacritty", "wezterm", "foot", "ghostty")


class Depth(IntEnum):
    MONO = 1
    BASIC = 4
    INDEXED = 8
    TRUE = 24


class Terminal(NamedTuple):
    depth: Depth = Depth.TRUE
    ascii: bool = False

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
        if antique or env.get("NO_COLOR") or term.endswith(("-m", "-mono")):
            return cls(Depth.MONO, only_ascii)
        if env.get("COLORTERM") in ("truecolor", "24bit") or any(n in term for n in _TRUE_COLOUR):
            return cls(Depth.TRUE, only_ascii)
        return cls(Depth.INDEXED if "256" in term else Depth.BASIC, only_ascii)


def _is_unicode(locale: str) -> bool:
    """A locale that names no encoding, such as en_IN, is taken to be UTF-8, as most now are."""
    locale = locale.lower().replace("-", "")
    return "utf8" in locale or ("." not in locale and locale not in ("c", "posix"))

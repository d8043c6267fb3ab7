"""The calls that mark a message for the catalogues, and translate it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar

from moth_tui.language.translator import Translator, current

_P = ParamSpec("_P")
_T = TypeVar("_T")


def tr(message: str, /, **values: object) -> str:
    words = current().messages.gettext(message)
    return words.format_map(values) if values else words


def trc(context: str, message: str, /, **values: object) -> str:
    """For a message that is too short to say what it means, or that has two meanings."""
    words = current().messages.pgettext(context, message)
    return words.format_map(values) if values else words


def trn(one: str, several: str, count: int, /, **values: object) -> str:
    """Either form may hold `{count}`."""
    return current().messages.ngettext(one, several, count).format(count=count, **values)


@dataclass(frozen=True, slots=True)
class Phrase:
    """A message in a constant. It is translated when it is called, and so for each reader."""

    english: str

    def __call__(self, /, **values: object) -> str:
        words = current().messages.gettext(self.english)
        return words.format_map(values) if values else words


def cached_per_language(count: int) -> Callable[[Callable[_P, _T]], Callable[_P, _T]]:
    """In place of `lru_cache`, for a function whose result holds words of its own making."""

    def decorate(function: Callable[_P, _T]) -> Callable[_P, _T]:
        @lru_cache(maxsize=count)
        def in_language(translator: Translator, /, *values: _P.args, **named: _P.kwargs) -> _T:
            return function(*values, **named)

        @wraps(function)
        def cached(*values: _P.args, **named: _P.kwargs) -> _T:
            return in_language(current(), *values, **named)  # type: ignore[arg-type]

        return cached

    return decorate

"""Which languages there are, and which of them someone gets."""

from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files

from babel import Locale
from babel.messages.pofile import read_po

from moth_tui.language.translator import ENGLISH, Translator

CATALOGUES = files("moth_tui.language") / "catalogues"
LANGUAGES = (
    ENGLISH.code,
    *sorted(
        file.name.removesuffix(".po") for file in CATALOGUES.iterdir() if file.name.endswith(".po")
    ),
)
_MOST_WISHES = 20


def translator_for(code: str, only_ascii: bool = False) -> Translator:
    """English for a language that there is not, or whose script ASCII cannot stand in for."""
    if code not in LANGUAGES or code == ENGLISH.code:
        return ENGLISH
    translator = _read(code)
    return ENGLISH if only_ascii and not translator.is_latin else translator


@cache
def _read(code: str) -> Translator:
    with (CATALOGUES / f"{code}.po").open("rb") as file:
        return Translator(code, Locale.parse(code), read_po(file, locale=code))


def from_locale(env: Mapping[str, str]) -> str:
    """From a terminal's variables, of which the first that is set counts."""
    return _first_known([env.get("LC_ALL") or env.get("LC_MESSAGES") or env.get("LANG") or ""])


def from_accept_language(header: str) -> str:
    """From a browser's header, as in "de-AT,de;q=0.9,en;q=0.8"."""
    wishes = []
    for wish in header.split(",")[:_MOST_WISHES]:
        tag, _, weight = wish.replace(" ", "").partition(";q=")
        try:
            wishes.append((float(weight or 1), tag))
        except ValueError:
            continue
    wishes.sort(key=lambda wish: -wish[0])
    return _first_known(tag for weight, tag in wishes if weight > 0)


def _first_known(tags: Iterable[str]) -> str:
    """A region that has no catalogue of its own gets its language's."""
    by_folded = {code.lower(): code for code in LANGUAGES}
    for tag in tags:
        name = tag.partition(".")[0].partition("@")[0].replace("-", "_").lower()
        if code := by_folded.get(name) or by_folded.get(name.partition("_")[0]):
            return code
    return ENGLISH.code

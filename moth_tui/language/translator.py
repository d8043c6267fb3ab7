"""One language's messages, and which language the code that is running speaks."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from babel import Locale
from babel.messages import Catalog
from babel.messages.mofile import write_mo


class Translator:
    def __init__(self, code: str, locale: Locale, catalog: Catalog | None = None) -> None:
        self.code = code
        self.locale = locale
        name = locale.get_language_name() or code
        self.name = name[0].upper() + name[1:]
        """In its own words."""
        self.is_latin = any(letter.isascii() for letter in name)
        self.messages = NullTranslations()
        if catalog is not None:
            compiled = BytesIO()
            write_mo(compiled, catalog)
            self.messages = GNUTranslations(BytesIO(compiled.getvalue()))


# The messages are written in British English, and so are its dates and lists.
ENGLISH = Translator("en", Locale("en", "GB"))

_speaking = ContextVar("speaking", default=ENGLISH)
current = _speaking.get


@contextmanager
def speaking(translator: Translator) -> Iterator[None]:
    """A connection wraps its own work in this. All else, such as the log, is in English."""
    token = _speaking.set(translator)
    try:
        yield
    finally:
        _speaking.reset(token)

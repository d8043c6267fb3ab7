"""What a player reads, in their own language. docs/languages.md says how to write a message."""

from moth_tui.language.choice import LANGUAGES, from_accept_language, from_locale, translator_for
from moth_tui.language.formats import listed, long_date, month_and_year, ordinal, weekday
from moth_tui.language.messages import Phrase, cached_per_language, tr, trc, trn
from moth_tui.language.translator import ENGLISH, Translator, current, speaking

__all__ = [
    "ENGLISH",
    "LANGUAGES",
    "Phrase",
    "Translator",
    "cached_per_language",
    "current",
    "from_accept_language",
    "from_locale",
    "listed",
    "long_date",
    "month_and_year",
    "ordinal",
    "speaking",
    "tr",
    "translator_for",
    "trc",
    "trn",
    "weekday",
]

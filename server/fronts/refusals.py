"""Why someone is turned away, in words that wait until it is known who will read them."""

from collections.abc import Callable
from functools import partial

from moth_tui.contract.notices import Notice, Topic
from moth_tui.language import ENGLISH, speaking
from moth_tui.words.notices import notice_text

Why = Callable[[], str]
"""Such as a `Phrase`. Called, it gives the language that is being spoken."""

BANNED: Why = partial(notice_text, Notice(Topic.BANNED))


def in_english(why: Why) -> str:
    """For the log, and for a client that has not yet said what its language is."""
    with speaking(ENGLISH):
        return why()

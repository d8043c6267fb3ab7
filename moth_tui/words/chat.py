"""What was said, as one reader gets it."""

from moth_tui.contract.values import TAUNTS, Said

_BY_TEXT = {taunt.english: taunt for taunt in TAUNTS}


def said_text(said: Said) -> str:
    """A taunt is sent in English, so that each reader can have it in their own language."""
    taunt = _BY_TEXT.get(said.text)
    return said.text if taunt is None else taunt()

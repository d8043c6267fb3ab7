"""Keys by what they mean, whatever the case or the keyboard's layout."""

from moth_tui.contract.values import TAUNTS

TAUNT_KEYS = dict(zip("56789", TAUNTS, strict=True))
_AZERTY = dict(zip("&é\"'(-è_ç", "123456789", strict=True))
_CYRILLIC = dict(zip("ыіасейкьдн", "ssfctqrmly", strict=True))
_GREEK = dict(zip("σφψτρμλυ", "sfctrmly", strict=True))
_OTHERS = {"f1": "?", "/": "t", " ": "space", "ctrl+h": "backspace"}
_MEANINGS = _AZERTY | _CYRILLIC | _GREEK | _OTHERS


def meaning(name: str, character: str | None) -> str:
    key = name if character is None else character.lower()
    return _MEANINGS.get(key, key)

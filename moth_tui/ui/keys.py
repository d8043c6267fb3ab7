"""Keys by what they mean, whatever the case or the keyboard's layout."""

from moth_tui.contract.values import TAUNTS

TAUNT_KEYS = dict(zip("56789", (taunt.english for taunt in TAUNTS), strict=True))
VI_ARROWS = {"h": "left", "j": "down", "k": "up", "l": "right"}

# Only the keys that pick a seat. The rest of that row would turn a stray "-" into a public taunt.
_AZERTY = dict(zip("&é\"'", "1234", strict=True))
_CYRILLIC = dict(zip("ыіасейкьднролцтшщзпмф", "ssfctqrmlyhjkwniopgva", strict=True))
_GREEK = dict(zip("σφψτρμλυηξκςνιοπγωα", "sfctrmlyhjkwniopgva", strict=True))
_OTHERS = {"f1": "?", "/": "t", " ": "space", "ctrl+h": "backspace"}
_MEANINGS = _AZERTY | _CYRILLIC | _GREEK | _OTHERS


def meaning(name: str, character: str | None) -> str:
    key = name if character is None else character.lower()
    return _MEANINGS.get(key, key)

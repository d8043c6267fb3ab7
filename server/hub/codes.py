"""Table, rejoin and link codes."""

import hashlib
import secrets
import unicodedata

from moth_tui.contract.notices import Reason, Refused
from moth_tui.contract.values import CODE_ALPHABET
from moth_tui.words.text import clean, width
from server.store import fold_code

_LONGEST_CODE = 16
# A code is often pasted from the end of a sentence, or from between quotation marks.
_AROUND_A_CODE = " \t.,;:!?()<>\"'`“”‘’«»。、"


def _draw(length: int) -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(length))


def new_table_code() -> str:
    return _draw(5)


def table_code(typed: str) -> str:
    code = fold_code(typed[: 4 * _LONGEST_CODE]).strip(_AROUND_A_CODE)
    # Many scripts spell their vowels with marks, which are neither letters nor digits.
    is_a_word = all(char in "-_" or unicodedata.category(char)[0] in "LMN" for char in code)
    fits = 0 < len(code) <= _LONGEST_CODE and width(code) <= _LONGEST_CODE
    if not (is_a_word and fits) or code.startswith("-") or clean(code) != code:
        raise Refused(Reason.BAD_CODE)
    return code


def new_secret() -> str:
    return f"{_draw(4)}-{_draw(4)}"


def _bare(secret: str) -> str:
    return "".join(filter(str.isalnum, secret.casefold()))


def as_issued(secret: str) -> str:
    bare = _bare(secret)
    return f"{bare[:4]}-{bare[4:]}"


def digest(secret: str) -> str:
    """What is kept of a secret. Case, dashes and spaces do not matter."""
    return hashlib.sha256(_bare(secret).encode()).hexdigest()

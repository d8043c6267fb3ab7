"""Table, rejoin and link codes."""

import hashlib
import re
import secrets

from moth_tui.contract.notices import Reason, Refused
from moth_tui.contract.values import CODE_ALPHABET
from moth_tui.words.text import clean, width
from server.hub.timing.clock import Clock

_TABLE_CODE = re.compile(r"\w[\w-]{0,15}")


def _draw(length: int) -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(length))


def new_table_code() -> str:
    return _draw(5)


def table_code(typed: str) -> str:
    code = typed.strip().casefold()
    if not _TABLE_CODE.fullmatch(code) or clean(code) != code or width(code) > 16:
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


class LinkCodes:
    """At most one a player, good for ten minutes."""

    _LIFETIME_S = 600

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._issued: dict[int, tuple[str, float]] = {}

    def issue(self, player_id: int) -> str:
        now, code = self._clock.now(), new_secret()
        self._issued = {player: entry for player, entry in self._issued.items() if entry[1] > now}
        self._issued[player_id] = digest(code), now + self._LIFETIME_S
        return code

    def owner(self, code: str) -> int | None:
        wanted, now = digest(code), self._clock.now()
        for player_id, (issued, expires_at) in self._issued.items():
            if issued == wanted and expires_at > now:
                return player_id
        return None

    def revoke(self, player_id: int) -> None:
        self._issued.pop(player_id, None)

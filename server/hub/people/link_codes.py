"""The one-time codes with which another key becomes a player."""

import re
from dataclasses import dataclass

from server.hub import codes
from server.hub.timing.clock import Clock


@dataclass(slots=True)
class IssuedCode:
    player_id: int
    expires_at: float
    is_used: bool = False
    """A used code is kept until it expires, so that reloading its link is no wrong guess."""


class LinkCodes:
    """A player has at most one that works."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._by_digest: dict[str, IssuedCode] = {}

    def issue(self, player_id: int, minutes: int) -> str:
        self.revoke(player_id)
        code = codes.new_secret()
        expires_at = self._clock.now() + 60 * minutes
        self._by_digest[codes.digest(code)] = IssuedCode(player_id, expires_at)
        return code

    def find(self, typed: str) -> IssuedCode | None:
        """It may be pasted as the whole link or command that ends in it."""
        code = re.split(r"\blink[ /]", typed, flags=re.IGNORECASE)[-1]
        issued = self._by_digest.get(codes.digest(code))
        return issued if issued and issued.expires_at > self._clock.now() else None

    def revoke(self, player_id: int) -> None:
        """Also clears out the codes that have expired."""
        now = self._clock.now()
        self._by_digest = {
            digest: issued
            for digest, issued in self._by_digest.items()
            if issued.player_id != player_id and issued.expires_at > now
        }

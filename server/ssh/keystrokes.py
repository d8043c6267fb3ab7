"""Allows for OpenSSH's habit of holding keys back, so that it costs nobody a race.

From version 9.5, a key that follows another within one to three seconds is sent on the next 20 ms
beat. Probes are not held, so the round trip does not cover that wait.
"""

import math
import re

_FIRST_VERSION = (9, 5)
_HALF_A_BEAT_S = 0.010
_LONGEST_HOLDING_S = 3.072


class KeystrokeTiming:
    def __init__(self, client_version: str, has_terminal: bool) -> None:
        version = re.match(r"SSH-2\.0-OpenSSH_(?:for_Windows_)?(\d+)\.(\d+)", client_version)
        is_recent = version is not None and (int(version[1]), int(version[2])) >= _FIRST_VERSION
        self._holds_keys = is_recent and has_terminal
        self._last_read_at = -math.inf

    def sent_at(self, read_at: float) -> float:
        """When these keys would most likely have been read, had they not been held."""
        gap, self._last_read_at = read_at - self._last_read_at, read_at
        if self._holds_keys and gap < _LONGEST_HOLDING_S:
            return read_at - _HALF_A_BEAT_S
        return read_at

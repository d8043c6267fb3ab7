"""When time is called on a heat, and when the final comes. Times are in seconds at speed 1."""

import math
from collections.abc import Sequence

LAST_CALL_S = 15
"""The warning that a table gets before its round is scored as it stands."""
SCORES_S = 6
BREAK_S = 9
"""From the end of a heat's last round to the next deal. It includes that round's scores."""

_LONGEST_HEAT_S = 300
_LONGEST_WAIT_S = 75
_WAITING_SHARE = 0.10
"""With the scores and the break, this keeps waiting under a fifth of a party."""


def longest_heat_s(party_s: float) -> float:
    return min(_LONGEST_HEAT_S, party_s / 2)


def time_called_at(finished: Sequence[tuple[int, float]], people: int) -> float:
    """When the tables that have finished, each as its people and its length, have waited enough."""
    if not finished:
        return math.inf
    latest = min(length for _, length in finished) + _LONGEST_WAIT_S
    # By time t they have waited sum(n * (t - length)), of the people * t that the heat has taken.
    excess = sum(count for count, _ in finished) - _WAITING_SHARE * people
    played = sum(count * length for count, length in finished)
    return min(latest, played / excess) if excess > 0 else latest


def is_time_for_the_final(elapsed_s: float, heats: int, party_s: float) -> bool:
    """Whether a final now would end nearer the party's length than one after another heat."""
    return heats > 0 and party_s - elapsed_s < 1.6 * elapsed_s / heats

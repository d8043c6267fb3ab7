"""What one person, one address or everyone together may ask of the server."""

from collections.abc import Hashable
from typing import NamedTuple

from msgspec import Struct


class Rate(Struct, frozen=True):
    burst: float
    per_second: float


class Limits(Struct, frozen=True):
    connections: int = 550
    per_address: int = 64
    """0 for no limit."""
    spare_connections: int = 8
    """Beyond either limit above, for operators only."""
    lingering: int = 100
    """Refused sockets that stay open for a moment, so that their clients can read why."""
    not_logged_in: int = 200
    """One address gets half of these at most, unless `per_address` is 0."""
    login_s: float = 30
    crowded_wait_s: float = 1
    """For a newcomer whose address has no place left, or has used half of its connects."""
    web_requests: int = 1000
    """HTTP requests in progress. One address gets half: enough for 64 browsers, seven each."""
    request_s: float = 5
    """For an HTTP request to arrive, and then for a page to say hello."""
    idle_s: float = 30 * 60
    ping_gap_s: float = 12
    ping_patience_s: float = 7
    """With the gap, under 20 s: the time in which a dead link is noticed."""
    paused_tables: int = 500
    paused_table_s: float = 10 * 60
    away_s: float = 5 * 60
    """How long a room keeps the place of someone who has dropped, outside a game."""
    watchers: int = 50
    command_chars: int = 400
    paste_bytes: int = 1024
    queued_output_bytes: int = 512 * 1024
    columns: int = 250
    rows: int = 80
    resize_gap_s: float = 0.25
    input_bytes: Rate = Rate(2048, 256)
    """Keys past this are dropped."""
    flood_bytes: Rate = Rate(128 * 1024, 4096)
    """Input past this ends the session."""
    wire_bytes: Rate = Rate(192 * 1024, 12 * 1024)
    """Encrypted bytes of any kind: past this the socket is read more slowly."""
    program_views: Rate = Rate(300, 20)
    """Slow enough that a program which answers each at once stays under the two limits above."""
    program_unasked_lines: Rate = Rate(200, 5)
    """Lines that answer no view. Past this they are a flood."""
    chat: Rate = Rate(5, 0.5)
    wrong_codes: Rate = Rate(20, 0.2)
    """For one key, or one guest's login at one address."""
    wrong_codes_per_address: Rate = Rate(60, 0.5)
    """It refills faster than one person may guess, so nobody can use it up for their colleagues."""
    new_codes: Rate = Rate(40, 0.5)
    """Tables that one person makes by `join`. Their address may make twice as many a second."""
    new_tables: Rate = Rate(10, 0.5)
    records: Rate = Rate(20, 1)

    @property
    def connects(self) -> Rate:
        """From one address. It refills fast enough for a status bar on every desk."""
        return Rate(2 * self.per_address, max(2, self.per_address / 8))


class Allowance:
    """A token bucket."""

    __slots__ = ("_left", "_rate", "_since")

    def __init__(self, rate: Rate, now: float) -> None:
        self._rate = rate
        self._left = rate.burst
        self._since = now

    def left(self, now: float) -> float:
        self._left = min(self._rate.burst, self._left + (now - self._since) * self._rate.per_second)
        self._since = now
        return self._left

    def spend(self, now: float, amount: float = 1) -> bool:
        if self.left(now) < amount:
            return False
        self._left -= amount
        return True


class Allowances:
    """A token bucket for each address or person, of which only the latest few thousand are kept."""

    _KEPT = 4096

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: dict[Hashable, Allowance] = {}

    def of(self, who: Hashable, now: float) -> Allowance:
        bucket = self._buckets.pop(who, None) or Allowance(self._rate, now)
        self._buckets[who] = bucket
        if len(self._buckets) > self._KEPT:
            del self._buckets[next(iter(self._buckets))]
        return bucket


class Asker(NamedTuple):
    """Someone as the limits know them."""

    person: Hashable
    address: str

    @classmethod
    def of(cls, key: str | None, login: str, address: str) -> "Asker":
        """A guest is known by their login, or each new connection would be a new person."""
        return cls(key or (address, login), address)


class FairShares:
    """An address's allowance, of which each person there can use only a part.

    An office is one address. Its rate must be higher than a person's, so that no one colleague
    can use it up. It also bounds someone who poses as many people, since a new key costs nothing.
    """

    def __init__(self, per_person: Rate, per_address: Rate | None) -> None:
        self._people = Allowances(per_person)
        self._addresses = None if per_address is None else Allowances(per_address)

    def left(self, asker: Asker, now: float) -> float:
        return min(allowance.left(now) for allowance in self._allowances(asker, now))

    def spend(self, asker: Asker, now: float) -> bool:
        if self.left(asker, now) < 1:
            return False
        for allowance in self._allowances(asker, now):
            allowance.spend(now)
        return True

    def spend_own(self, asker: Asker, now: float) -> None:
        """Costs the address nothing."""
        self._people.of(asker.person, now).spend(now)

    def _allowances(self, asker: Asker, now: float) -> list[Allowance]:
        own = self._people.of(asker.person, now)
        if self._addresses is None:
            return [own]
        return [own, self._addresses.of(asker.address, now)]

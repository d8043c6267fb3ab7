"""Counts connections, and says no before any cryptography is spent on them."""

from collections import Counter
from functools import partial
from ipaddress import IPv6Address, ip_address, ip_network

from moth_tui.language import Phrase
from server.fronts.refusals import Why
from server.limits import Allowances, Limits, Rate

TOO_QUICK = Phrase("Your address is reconnecting too quickly. Wait a few seconds.")
_FULL = Phrase("The server is full. Try again in a few minutes.")
_ADDRESS_IS_FULL = Phrase("Too many connections from your address (the limit is {limit}).")
_MANY_LOGGING_IN = Phrase("Too many people are logging in. Try again in a moment.")


def origin(host: str) -> str:
    """What limits count by. One IPv6 customer has a whole /64."""
    address = ip_address(host.partition("%")[0])
    if not isinstance(address, IPv6Address):
        return host
    return str(address.ipv4_mapped or ip_network((address, 64), strict=False))


class Gate:
    def __init__(self, limits: Limits, connects: Rate | None = None) -> None:
        self.open = 0
        self.not_logged_in = 0
        self.refused = 0
        self._limits = limits
        self._by_origin: Counter[str] = Counter()
        self._logging_in: Counter[str] = Counter()
        self._connect_rate = connects or limits.connects
        self._connects = Allowances(self._connect_rate)

    def enter(self, origin: str, now: float, dead_links: int = 0) -> Why | None:
        """Why not, or None; then `logged_in` and `leave` must follow."""
        why = self._refusal(origin, now, dead_links)
        if why is None:
            self._count_in(origin)
        else:
            self.refused += 1
        return why

    def enter_spare(self, origin: str, now: float) -> bool:
        """Whether someone who found no room gets one of the few places that operators can use."""
        limits = self._limits
        over = self.open - limits.connections
        if limits.per_address:
            over = max(over, self._by_origin[origin] - limits.per_address)
        if not 0 <= over < limits.spare_connections or self.count_connect(origin, now):
            return False
        self._count_in(origin)
        return True

    def logged_in(self, origin: str) -> None:
        self.not_logged_in -= 1
        _count_down(self._logging_in, origin)

    def leave(self, origin: str) -> None:
        self.open -= 1
        _count_down(self._by_origin, origin)

    def count_connect(self, origin: str, now: float) -> Why | None:
        """Why this one is too soon, or None."""
        if self._limits.per_address and not self._connects.of(origin, now).spend(now):
            return TOO_QUICK
        return None

    def is_full(self, origin: str, dead_links: int = 0) -> bool:
        """Dead links are not counted, up to as many again as the limit."""
        most = self._limits.per_address
        return most > 0 and self._by_origin[origin] - min(dead_links, most) >= most

    def is_hurried(self, origin: str, now: float) -> bool:
        """Whether it has used half of its connects. The rest are kept for those who can wait."""
        if not self._limits.per_address:
            return False
        return self._connects.of(origin, now).left(now) < self._connect_rate.burst / 2

    def _count_in(self, origin: str) -> None:
        self.open += 1
        self.not_logged_in += 1
        self._by_origin[origin] += 1
        self._logging_in[origin] += 1

    def _refusal(self, origin: str, now: float, dead_links: int) -> Why | None:
        limits = self._limits
        if self.open >= limits.connections:
            return _FULL
        if self.is_full(origin, dead_links):
            return partial(_ADDRESS_IS_FULL, limit=limits.per_address)
        has_half = limits.per_address and 2 * self._logging_in[origin] >= limits.not_logged_in
        if has_half or self.not_logged_in >= limits.not_logged_in:
            return _MANY_LOGGING_IN
        return self.count_connect(origin, now)


def _count_down(counts: Counter[str], origin: str) -> None:
    counts[origin] -= 1
    if not counts[origin]:
        del counts[origin]

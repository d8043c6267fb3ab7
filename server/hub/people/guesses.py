"""Limits how fast codes can be guessed, without letting one guesser lock out their office."""

import logging

from moth_tui.contract.notices import Reason, Refused
from server.hub.people.person import Identity
from server.hub.timing.clock import Clock
from server.limits import Allowance, Allowances, Limits, Rate

log = logging.getLogger(__name__)


class Guesses:
    def __init__(self, clock: Clock, limits: Limits) -> None:
        self._clock = clock
        self._counts_addresses = limits.per_address > 0
        self._by_person = Allowances(limits.wrong_codes)
        self._by_address = Allowances(limits.wrong_codes_per_address)
        self._new_codes = Allowances(Rate(2 * limits.per_address, 1))

    def check(self, guesser: Identity) -> None:
        """Comes before a look-up. Right codes are refused too, or guessing could just go on."""
        now = self._clock.now()
        if any(allowance.left(now) < 1 for allowance in self._allowances(guesser, now)):
            raise Refused(Reason.TOO_MANY_WRONG_CODES)

    def wrong(self, guesser: Identity, reason: Reason, subject: str = "") -> Refused:
        """Counts a wrong guess, and returns the refusal to raise."""
        now = self._clock.now()
        for allowance in self._allowances(guesser, now):
            allowance.spend(now)
        log.info("refused address=%s why='wrong code'", guesser.address)
        return Refused(reason, subject)

    def count_new_code(self, guesser: Identity) -> None:
        """`join` makes a table where it finds none, so guesses made that way are counted here."""
        now = self._clock.now()
        if self._counts_addresses and not self._new_codes.of(guesser.address, now).spend(now):
            raise self.wrong(guesser, Reason.TOO_MANY_NEW_CODES)

    def _allowances(self, guesser: Identity, now: float) -> list[Allowance]:
        own = self._by_person.of(guesser.key or guesser, now)
        return [own, self._by_address.of(guesser.address, now)] if self._counts_addresses else [own]

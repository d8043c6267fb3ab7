"""Limits how fast codes can be guessed, without letting one guesser lock out their office."""

import logging

from moth_tui.contract.notices import Reason, Refused
from server.hub.people.person import Identity
from server.hub.timing.clock import Clock
from server.limits import Allowances, Asker, FairShares, Limits, Rate

log = logging.getLogger(__name__)

_WRONG_SECRETS = (Reason.WRONG_REJOIN_CODE, Reason.WRONG_LINK_CODE)
_ONCE_A_MINUTE = Rate(1, 1 / 60)


def _asker(guesser: Identity) -> Asker:
    return Asker.of(guesser.key, guesser.asked_name, guesser.address)


class Guesses:
    def __init__(self, clock: Clock, limits: Limits) -> None:
        self._clock = clock
        self._counts_addresses = limits.per_address > 0
        by_address = limits.wrong_codes_per_address if self._counts_addresses else None
        self._wrong_codes = FairShares(limits.wrong_codes, by_address)
        self._wrong_secrets = FairShares(limits.wrong_codes, by_address)
        self._new_codes = FairShares(limits.new_codes, Rate(2 * limits.per_address, 1))
        self._repeats = Allowances(_ONCE_A_MINUTE)

    def check(self, guesser: Identity) -> None:
        """Comes before a look-up. Right codes are refused too, or guessing could just go on."""
        self._check(self._wrong_codes, guesser)

    def check_secret(self, guesser: Identity) -> None:
        """The same for a rejoin or link code, which wrong table codes must not block."""
        self._check(self._wrong_secrets, guesser)

    def wrong(self, guesser: Identity, reason: Reason, subject: str = "") -> Refused:
        """Counts a wrong guess, and returns the refusal to raise. `subject` is a table's code."""
        now, asker = self._clock.now(), _asker(guesser)
        # Status bars may all ask for one unused code, again and again, and guess nothing by it.
        is_repeat = bool(subject) and not self._repeats.of((asker, subject), now).spend(now)
        if is_repeat:
            self._wrong_codes.spend_own(asker, now)
        else:
            self._wrong_codes.spend(asker, now)
        if reason in _WRONG_SECRETS:
            self._wrong_secrets.spend(asker, now)
        log.info("refused address=%s why='wrong code'", guesser.address)
        return Refused(reason, subject)

    def count_new_code(self, guesser: Identity) -> None:
        """`join` makes a table where it finds none, so guesses made that way are counted here."""
        now = self._clock.now()
        if self._counts_addresses and not self._new_codes.spend(_asker(guesser), now):
            raise self.wrong(guesser, Reason.TOO_MANY_NEW_CODES)

    def _check(self, shares: FairShares, guesser: Identity) -> None:
        if shares.left(_asker(guesser), self._clock.now()) < 1:
            raise Refused(Reason.TOO_MANY_WRONG_CODES)

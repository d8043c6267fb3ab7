"""Someone who is online: their name, their news and their link."""

import logging
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from moth_tui.contract.notices import Notice, Reason, Refused, Topic
from moth_tui.contract.records import Settings
from moth_tui.contract.values import News, Said
from moth_tui.words.text import CHAT_CHARS, clean
from server.crashes import describe_crash
from server.hub import codes
from server.hub.services import Services
from server.hub.timing.reflex import RoundTrip
from server.limits import Allowance
from server.store import fold_name

log = logging.getLogger(__name__)

_MOST_MUTED = 100
_CODES_REMEMBERED = 8


@dataclass(frozen=True, eq=False, slots=True)
class Identity:
    """Who a transport says has connected."""

    asked_name: str
    key: str | None
    """The fingerprint of a key that was proved. None makes a guest."""
    address: str
    """What limits count by."""
    needs_time: bool = False
    """For a screen reader: tables they sit at get relaxed timers."""
    is_program: bool = False
    """A program plays under its owner's key, but has a name, a seat and a record of its own."""


def _nothing(*_: object) -> None:
    pass


class Person:
    def __init__(self, services: Services, identity: Identity, name: str) -> None:
        self.services = services
        self.identity = identity
        self.name = name
        self.player_id: int | None = None
        self.settings = Settings()
        self.round_trip = RoundTrip()
        self.rejoin_code: str | None = None
        self.is_online = True
        self.hang_up: Callable[[Notice], None] = _nothing
        """Ends the connection, and says why."""
        self.count_unsent: Callable[[], int] = int
        self.last_key_at = now = services.clock.now()
        self.arrived_at = now
        self.recent_codes: deque[str] = deque(maxlen=_CODES_REMEMBERED)
        """Of the tables that they were at, whose results their farewell may show."""
        self.records_allowance = Allowance(services.limits.records, now)
        self._chat_allowance = Allowance(services.limits.chat, now)
        self._news: deque[News] = deque(maxlen=512)
        self._wake: Callable[[], None] = _nothing
        self._muted: set[str] = set()

    @property
    def ping_ms(self) -> int:
        return self.round_trip.ms

    @property
    def unsent_bytes(self) -> int:
        return self.count_unsent()

    def seconds(self) -> float:
        return self.services.clock.now()

    def rejoin_digest(self) -> str | None:
        """What a guest's seat is kept under. A player's is kept under their id."""
        if self.player_id is not None:
            return None
        self.rejoin_code = self.rejoin_code or codes.new_secret()
        return codes.digest(self.rejoin_code)

    def holds_code_for(self, digest: str | None) -> bool:
        return self.rejoin_code is not None and codes.digest(self.rejoin_code) == digest

    def listen(self, wake: Callable[[], None]) -> None:
        if self.is_online:
            self._wake = wake

    def tell(self, *news: News) -> None:
        """With no news, it only wakes their front to look again."""
        self._news += news
        try:
            self._wake()
        except Exception as error:  # This is someone else's move, which must go on.
            log.error("a screen crashed: %s", describe_crash(error))
            self._wake = _nothing
            self.services.clock.call_at(self.seconds(), lambda: self.dismiss(Topic.SCREEN_FAULT))

    def take_news(self) -> list[News]:
        news = list(self._news)
        self._news.clear()
        return news

    def say(self, text: str, seat: int | None, audience: Iterable["Person"]) -> None:
        if len(text) > CHAT_CHARS:
            raise Refused(Reason.CHAT_TOO_LONG, CHAT_CHARS)
        if not (text := clean(text)):
            return
        if not self._chat_allowance.spend(self.seconds()):
            raise Refused(Reason.TOO_FAST)
        said = Said(self.name, text, seat)
        for listener in audience:
            if not listener.is_muted(self.name):
                listener.tell(said)

    def is_muted(self, name: str) -> bool:
        return bool(self._muted) and fold_name(name) in self._muted

    def toggle_mute(self, name: str) -> None:
        if len(self._muted) >= _MOST_MUTED and not self.is_muted(name):
            raise Refused(Reason.TOO_MANY_MUTED, _MOST_MUTED)
        self._muted ^= {fold_name(name)}

    def disconnect(self) -> None:
        self.is_online = False
        self._wake = self.hang_up = _nothing
        self.count_unsent = int

    def dismiss(self, why: Topic) -> None:
        """Hangs up first, while the farewell can still tell a guest how to get their seat back."""
        try:
            self.hang_up(Notice(why))
        finally:
            self.disconnect()

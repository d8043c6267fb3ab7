"""What a browser must get past before it plays: bans, a private server's passphrase, a name."""

import random
from weakref import WeakKeyDictionary

from moth_tui.contract.notices import Notice, Topic
from moth_tui.words.notices import notice_text
from server.access.passphrase import Guess
from server.fronts.gateway import Gateway
from server.hub.people.person import Person
from server.limits import Asker
from server.web.messages import Ask, Ended, Hello
from server.web.tcp import HttpSocket

_ONLY_KEYS = "This is a private server, and only the SSH keys that its operator lists get in."
_BAD_GUESSES = {
    Guess.WRONG: "That is not the passphrase.",
    Guess.TOO_MANY: "Too many wrong passphrases. Wait a minute.",
}
_MOTHS = ("Atlas", "Burnet", "Cinnabar", "Emerald", "Ermine", "Hawk", "Luna", "Plume", "Tiger")


class Admission:
    def __init__(self, gateway: Gateway) -> None:
        self.tabs: WeakKeyDictionary[Person, str] = WeakKeyDictionary()
        """Which tab each person in a browser is playing in."""
        self._gateway = gateway
        self._access = gateway.access

    def refusal(self, key: str, host: str) -> str | None:
        """Why no answer could get this browser in, or None."""
        if self._access.is_banned(key, host):
            return notice_text(Notice(Topic.BANNED))
        if not (self._access.admits(key) or self._access.asks_passphrase):
            return _ONLY_KEYS
        return None

    def obstacle(self, key: str, socket: HttpSocket, hello: Hello) -> Ask | Ended | None:
        """What the page is told instead of being let in, or None."""
        hub = self._gateway.hub
        refusal = self.refusal(key, socket.host)
        if why := refusal or socket.enter(self._gateway.gate):
            socket.log_refusal(why)
            return Ended(why, retry=refusal is None)
        player = hub.services.store.players.by_key(key)
        # It is not checked against the roster, which a stranger to a private server must not see.
        suggestion = random.choice(_MOTHS) if player is None and hello.name is None else None
        if not self._access.admits(key):
            if hello.passphrase is None:
                return Ask(suggestion, passphrase=True)
            now = hub.services.clock.now()
            guess = self._access.try_passphrase(hello.passphrase, Asker(key, socket.origin), now)
            if guess is not Guess.RIGHT:
                socket.log_refusal(_BAD_GUESSES[guess])
                return Ask(suggestion or hello.name, True, _BAD_GUESSES[guess])
            self._access.remember(key, player.name if player else hello.name or "")
        if suggestion is not None:
            return Ask(hub.roster.free_name(suggestion), passphrase=False)
        online = player and hub.roster.named(player.name)
        if hello.is_retry and online and self.tabs.get(online) != hello.tab:
            return Ended(notice_text(Notice(Topic.CONNECTED_ELSEWHERE)))
        return None

"""What every transport shares: who may come in, and how a connection begins."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from moth_tui.contract.notices import Notice, Topic
from moth_tui.words.notices import notice_text
from server.access import Access
from server.fronts.connection import Connection, Front, Transport
from server.fronts.entry import Entry
from server.fronts.gate import Gate
from server.fronts.listener import Listener
from server.hub.hub import Hub
from server.hub.people.person import Identity
from server.hub.session import Session

PRIVATE = "This is a private server. Ask its operator to add your SSH public key."
_FRONTS_STOP_S = 2.0


class Gateway:
    def __init__(self, hub: Hub, access: Access) -> None:
        self.hub = hub
        self.services = hub.services
        self.access = access
        self.gate = Gate(hub.services.limits)
        self.starting = asyncio.Lock()
        """Apps start one at a time: fifty starting together would be one long stall."""
        self.started_at = hub.services.clock.now()
        self._tasks: set[asyncio.Task[None]] = set()

    def refusal(self, key: str | None, host: str, gave_passphrase: bool = False) -> str | None:
        """Why the access lists keep this person out, or None."""
        if not (gave_passphrase or self.access.admits(key)):
            return PRIVATE
        if self.access.is_banned(key, host) and not self.access.is_admin(key):
            return notice_text(Notice(Topic.BANNED))
        return None

    def connect(
        self,
        identity: Identity,
        entry: Entry,
        transport: Transport,
        new_front: Callable[[Session], Front],
    ) -> Connection:
        """Raises `Refused` if the entry leads nowhere, and then leaves nobody online."""
        session = Session(self.hub, identity)
        try:
            entry.follow(session)
            return Connection(session, transport, new_front(session), self._spawn)
        except BaseException:
            session.disconnect()
            raise

    async def close(self, *listeners: Listener) -> None:
        """Tells everyone that the server is restarting, and waits a moment for them to go."""
        for listener in listeners:
            listener.stop_listening()
        self.hub.close()
        await asyncio.gather(*(listener.close() for listener in listeners))
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=_FRONTS_STOP_S)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

"""The moment that a newcomer waits when their address is crowded, in place of being refused.

When an office loses its network and comes back, its own dead links fill its places, and those are
noticed only after many seconds. So everyone there is asked to answer now, and whoever stays silent
is not counted. The wait also slows a script that connects in a loop to what its office can spare.
"""

import asyncio

from server.fronts.gate import Gate
from server.fronts.tcp import MeteredSocket
from server.hub.services import Services


class Crowding:
    def __init__(self, services: Services, gate: Gate) -> None:
        self._services = services
        self._gate = gate
        self._listeners: list[set[MeteredSocket]] = []

    def watch(self, sockets: set[MeteredSocket]) -> None:
        """Each listener gives its sockets."""
        self._listeners.append(sockets)

    def must_wait(self, origin: str) -> bool:
        now = self._services.clock.now()
        return self._gate.is_full(origin) or self._gate.is_hurried(origin, now)

    async def wait(self, origin: str) -> int:
        """Returns how many of the address's places are held by links that do not answer."""
        asked_at = {}
        if self._gate.is_full(origin):
            asked_at = {socket: socket.ask_to_answer() for socket in self._players_at(origin)}
        await asyncio.sleep(self._services.limits.crowded_wait_s)
        players = self._players_at(origin)
        return sum(socket in players and socket.read_at < at for socket, at in asked_at.items())

    def _players_at(self, origin: str) -> set[MeteredSocket]:
        """Those who were just replaced by their own new connection still hold a place too."""
        return {
            socket
            for sockets in self._listeners
            for socket in sockets
            if socket.origin == origin and socket.has_had_player
        }

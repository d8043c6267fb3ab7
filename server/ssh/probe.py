"""Measures a player's round trip, and notices a link or a player that has gone quiet."""

import asyncio
from collections.abc import Callable

from server.hub.visitor import Visitor
from server.limits import Limits
from server.ssh.asyncssh_internals import Connection

# The first few share the loop with the app's start, so they are soon pushed out by others.
_FIRST_PROBES = 8
_AT_FIRST_S = 0.05
_AT_TABLE_S = 4.0
_BATCH_S = 0.4
"""The lobby is probed in batches: waking for each person would be most of an idle server's work."""


async def probe(
    connection: Connection, read_at: Callable[[], float], visitor: Visitor, limits: Limits
) -> str:
    """Runs until the connection should end, and says why."""
    probes = 0
    while True:
        sent_at = visitor.seconds()
        try:
            async with asyncio.timeout(limits.ping_patience_s):
                await connection.ping()
        except TimeoutError:
            return "Your connection stopped answering."
        visitor.round_trip.add(max(0, read_at() - sent_at))
        probes += 1
        if probes == _FIRST_PROBES:
            visitor.tell([])  # The ping is worth showing now.
        if visitor.is_idle(limits.idle_s):
            return f"You were idle for {limits.idle_s / 60:g} minutes."
        gap = limits.ping_gap_s if visitor.place is None else min(limits.ping_gap_s, _AT_TABLE_S)
        if visitor.place is None and gap > _BATCH_S:
            gap -= (visitor.seconds() + gap) % _BATCH_S
        await asyncio.sleep(_AT_FIRST_S if probes < _FIRST_PROBES else gap)

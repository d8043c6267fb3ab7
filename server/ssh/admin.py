"""`ssh HOST admin ...`, for the keys in `admins`. Nothing here shows a hand."""

from __future__ import annotations

import logging
import resource
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from moth_tui.contract import Refused
from moth_tui.text import CHAT_CHARS, NAME_CELLS, clean, pad
from moth_tui.wording import plural
from server.access import AccessError
from server.access.targets import parse_network, parse_target
from server.ssh.commands import UsageError

if TYPE_CHECKING:
    from server.ssh.listener import Listener

log = logging.getLogger(__name__)

_USAGE = "admin takes: who, tables, kick NAME, ban NAME, unban NAME, say TEXT or stats [--json]"


def run_admin(listener: Listener, fingerprint: str | None, words: list[str]) -> str:
    if not listener.access.is_admin(fingerprint):
        raise Refused("Only an operator's key may use admin.")
    verb, text = "".join(words[:1]).lower(), clean(" ".join(words[1:]))
    try:
        answer = _answer(listener, verb, text)
    except AccessError as error:
        raise Refused(str(error)) from None
    if verb in ("kick", "ban", "unban", "say"):
        log.info("admin key=%s did=%s text=%r", fingerprint, verb, text)
    return f"{answer}\n"


def _answer(listener: Listener, verb: str, text: str) -> str:
    match verb, text:
        case "who", "":
            return _who(listener)
        case "tables", "":
            return _tables(listener)
        case "stats", "--json":
            return msgspec.json.encode(_stats(listener)).decode()
        case "stats", "":
            return "\n".join(f"{name:<28}{value}" for name, value in _stats(listener).items())
        case "kick", name if name:
            return _kick(listener, name)
        case "ban", name if name:
            return _ban(listener, name)
        case "unban", name if name:
            if not (lifted := listener.access.unban(name)):
                raise Refused(f"No ban matches {name}.")
            return f"Lifted {plural(lifted, 'ban')}."
        case "say", _ if 0 < len(text) <= CHAT_CHARS:
            listener.hub.announce(f"Operator: {text}")
            return f"Told {plural(len(listener.hub.directory.visitors), 'player')}."
        case "say", _:
            raise UsageError(f"admin say takes 1 to {CHAT_CHARS} characters.")
    raise UsageError(_USAGE)


def _who(listener: Listener) -> str:
    lines = [
        f"{pad(visitor.account.name, NAME_CELLS)}  "
        f"{visitor.place.table.code if visitor.place else '(lobby)':<16} {visitor.ping_ms:>4} ms  "
        f"{visitor.address}  {visitor.account.fingerprint or 'guest'}"
        for visitor in listener.hub.directory.visitors.values()
    ]
    return "\n".join(lines) or "Nobody is online."


def _tables(listener: Listener) -> str:
    lines = []
    for table in listener.hub.directory.tables.values():
        state = "paused" if table.room.paused else "playing" if table.playing else "waiting"
        names = ", ".join(f"{s.name} (bot)" if s.level else s.name for s in table.seats)
        lines.append(f"{table.code:<16} {'public ' if table.public else 'private'} {state} {names}")
    return "\n".join(lines) or "There are no tables."


def _kick(listener: Listener, name: str, why: str = "An operator kicked you.") -> str:
    if (visitor := listener.hub.directory.visitor_named(name)) is None:
        raise Refused(f"Nobody called {name} is online.")
    if visitor.place is not None:
        visitor.place.leave()
    visitor.dismiss(why)
    return f"Kicked {visitor.account.name}."


def _ban(listener: Listener, name: str) -> str:
    """A fingerprint or network as given, a player by their keys, or a guest by their address."""
    hub, access = listener.hub, listener.access
    visitor = network = None
    targets: tuple[str, ...]
    # Addresses come first, or taking one as a name would shield it.
    if (target := parse_target(name)) is not None:
        targets, network = (target,), parse_network(target)
    elif (player := hub.house.store.players.by_name(name)) is not None:
        targets, name = hub.house.store.players.fingerprints(player.id), player.name
    elif (visitor := hub.directory.visitor_named(name)) is not None:
        targets, name = (visitor.account.fingerprint or visitor.address,), visitor.account.name
    else:
        raise Refused(f"No player or guest is called {name}, and it is not a key or an address.")
    if any(map(access.is_admin, targets)):
        raise Refused(f"{name} is an operator. Take their key out of admins first.")
    for target in targets:
        access.ban(target, name)
    for other in list(hub.directory.visitors.values()):
        key, origin = other.account.fingerprint, parse_network(other.address)
        in_network = network and origin and network.overlaps(origin) and not access.is_admin(key)
        # Colleagues who share a banned guest's address are left to finish their visit.
        if other is visitor or key in targets or in_network:
            _kick(listener, other.account.name, "You are banned from this server.")
    return f"Banned {', '.join(targets)}."


def _stats(listener: Listener) -> dict[str, float]:
    hub = listener.hub
    stalls, tables = hub.house.stalls, hub.directory.tables.values()
    return {
        "uptime_s": round(hub.house.clock.now() - listener.started_at),
        "players": len(hub.directory.visitors),
        "tables": len(tables),
        "games_running": sum(table.playing for table in tables),
        "open_races": stalls.open_races,
        "connections": listener.gate.open,
        "connections_refused": listener.gate.refused,
        "loop_stalls_over_100_ms": stalls.over_100_ms,
        "longest_stall_ms": round(stalls.longest_s * 1000),
        "longest_stall_in_race_ms": round(stalls.longest_in_race_s * 1000),
        "animations_on": int(hub.house.animates),
        "memory_mb": round(_resident_bytes() / 1e6, 1),
    }


def _resident_bytes() -> int:
    if sys.platform == "linux":
        return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize()
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss  # The peak, in bytes on macOS.

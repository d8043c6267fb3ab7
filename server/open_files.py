"""Keeps the server's sockets within the number of files that the system lets it open."""

import logging
import resource

from msgspec.structs import replace

from server.limits import Limits

log = logging.getLogger(__name__)

_RESERVED = 96
"""The server's own files, and sockets that are accepted but not yet counted or closed."""


def fit_open_files(limits: Limits, has_web: bool) -> Limits:
    """Raises the soft limit as far as is needed and allowed, and lowers `limits` to the rest."""
    # The web has its own lingering sockets, and counts direct and proxied requests apart.
    listeners, web_gates = (2, 2) if has_web else (1, 0)
    others = listeners * limits.lingering + web_gates * limits.web_requests
    wanted = limits.connections + limits.spare_connections + others + _RESERVED
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    if allowed == wanted:
        return limits
    room = max(4, allowed - limits.spare_connections - _RESERVED)
    lingering = min(limits.lingering, room // 4 // listeners)
    requests = min(limits.web_requests, max(1, room // 12))
    connections = min(limits.connections, room - listeners * lingering - web_gates * requests)
    if connections < limits.connections:
        log.warning(
            "Only %d files may be open, so the server takes %d connections and not %d. "
            "To have them all, raise ulimit -n to %d.",
            *(allowed, connections, limits.connections, wanted),
        )
    return replace(limits, connections=connections, lingering=lingering, web_requests=requests)

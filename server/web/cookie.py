"""A browser's identity: a secret in a cookie, of which the server keeps only the digest.

Browsers send a host's cookies to all of its ports, so the secret is kept to a path that no other
service uses. Over HTTPS a second cookie seals it: a neighbouring subdomain can plant a cookie that
has a path, but none whose name begins with `__Host-`.
"""

import hashlib
import re
import secrets
from collections.abc import Callable

from aiohttp import web

PATH = "/moth-door/"

_PLAIN, _SECURE, _SEAL = "moth-door", "__Secure-moth-door", "__Host-moth-seal"
_FORMER_PLAIN, _FORMER_SECURE = "moth", "__Host-moth"
"""Browsers that last came to an earlier release hold their secret in these, for every path."""
_KEPT_S = 400 * 24 * 3600
"""The longest that browsers allow. Every visit renews it."""


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def fingerprint(secret: str) -> str:
    """It stands wherever an SSH key's fingerprint can: in records, bans and the log."""
    return f"browser:{hashlib.sha256(secret.encode()).hexdigest()}"


def secret_in(
    request: web.BaseRequest, is_secure: bool, has_record: Callable[[str], bool]
) -> str | None:
    found = _values(request, _PLAIN) + _values(request, _FORMER_PLAIN)
    if is_secure:
        seals = _values(request, _SEAL)
        sealed = [secret for secret in _values(request, _SECURE) if _seal(secret) in seals]
        # A record follows its site from HTTP to HTTPS, but a planted cookie never becomes one.
        from_http = [secret for secret in found[:1] if has_record(fingerprint(secret))]
        found = sealed + _values(request, _FORMER_SECURE) + from_http
    return found[0] if found else None


def give(request: web.BaseRequest, response: web.Response, secret: str, is_secure: bool) -> None:
    """Also takes the secret out of any other cookie that holds it."""
    for name, path in (_PLAIN, PATH), (_FORMER_PLAIN, "/"), (_FORMER_SECURE, "/"):
        if secret in _values(request, name):
            response.del_cookie(name, path=path, secure=is_secure)
    given = [(_PLAIN, secret, PATH)]
    if is_secure:
        given = [(_SECURE, secret, PATH), (_SEAL, _seal(secret), "/")]
    for name, value, path in given:
        response.cookies.pop(name, None)
        # Under "Strict", a link to a league that is followed from a chat would come without it.
        response.set_cookie(
            name, value, path=path, max_age=_KEPT_S, httponly=True, secure=is_secure, samesite="Lax"
        )


def _seal(secret: str) -> str:
    return hashlib.sha256(f"seal:{secret}".encode()).hexdigest()[:43]


def _values(request: web.BaseRequest, name: str) -> list[str]:
    """aiohttp keeps only the last cookie of a name, which a planted one could be."""
    header = ";".join(request.headers.getall("Cookie", ()))
    return re.findall(rf"(?:^|[; ]){name}=([\w-]{{43}})(?=;|$)", header, re.ASCII)

"""A browser's identity: a secret in a cookie, of which the server keeps only the digest."""

import hashlib
import re
import secrets

from aiohttp import web

_SECRET = re.compile(r"[\w-]{43}", re.ASCII)
_KEPT_S = 400 * 24 * 3600
"""The longest that browsers allow. Every visit renews it."""


def secret_in(request: web.BaseRequest, is_secure: bool) -> str | None:
    secret = request.cookies.get(_name(is_secure), "")
    return secret if _SECRET.fullmatch(secret) else None


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def fingerprint(secret: str) -> str:
    """It stands wherever an SSH key's fingerprint can: in records, bans and the log."""
    return f"browser:{hashlib.sha256(secret.encode()).hexdigest()}"


def give(response: web.Response, secret: str, is_secure: bool) -> None:
    # Under "Strict", a link followed from a chat would come without the cookie, and replace it.
    response.set_cookie(
        _name(is_secure), secret, max_age=_KEPT_S, httponly=True, secure=is_secure, samesite="Lax"
    )


def _name(is_secure: bool) -> str:
    """Browsers let neither a neighbouring subdomain nor plain HTTP set a cookie with the prefix."""
    return "__Host-moth" if is_secure else "moth"

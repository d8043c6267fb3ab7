"""What one line of authorized_keys, admins, bans or admitted says.

No problem quotes its line: the line may be part of a private key, and problems are logged.
"""

import re
from dataclasses import dataclass

import asyncssh

from server.access.targets import parse_fingerprint, parse_target


@dataclass(frozen=True, slots=True)
class Line:
    """A line can both count and have a problem, as when a second entry hides in its comment."""

    target: str | None = None
    note: str = ""
    problem: str | None = None


_TYPE = r"(?:ssh|ecdsa|sk)-[a-z0-9@.-]+"
_QUOTED = r'"(?:\\"|[^"])*+"'
_KEY_LINE = re.compile(
    rf'(?:(?P<options>(?:[^\s"]|{_QUOTED})++)\s++)??'
    rf"(?P<type>{_TYPE})(?:\s++(?P<body>\S++)\s*+(?P<comment>.*))?"
)
_KEY_BODY = re.compile(r"\sAAAA[A-Za-z0-9+/]{40}")
_KEY_FRAGMENT = re.compile(r"[A-Za-z0-9+/]{20,}+=*(?:\s.*)?|[A-Za-z0-9+/]*+=+(?:\s.*)?")
_TARGET_LINE = re.compile(r"([^\s#]*)\s*(.*)")
_RANGE_SIGNS = ("/", "- ", "–")

# These govern what the game never offers: forwarding, a login environment, a system terminal.
_FEATURES = ("agent-forwarding", "port-forwarding", "x11-forwarding", "user-rc", "pty")
_HARMLESS_OPTIONS = frozenset(
    {"restrict", "permitopen", "permitlisten", "tunnel", "environment", "no-touch-required"}
    | {prefix + feature for feature in _FEATURES for prefix in ("", "no-")}
)


def read_key_line(text: str) -> Line:
    """A line of authorized_keys or admins."""
    match = _KEY_LINE.fullmatch(text)
    if match is None:
        return Line(problem=_why_no_key(text))
    line = _read_key(match)
    if line.target and (option := _unenforced_option(match["options"])):
        return Line(problem=f"the option {option!a} is not enforced here, so this key is ignored")
    return line


def read_ban_line(text: str) -> Line:
    """A line of bans. Options do not matter here: a line copied from authorized_keys bans."""
    word, comment = _split(text)
    if target := parse_target(word):
        is_crowded = comment.startswith(_RANGE_SIGNS) or parse_target(_split(comment)[0])
        problem = f"only {target} is banned; write one address, CIDR network or key a line"
        return Line(target, _note(comment), problem if is_crowded else None)
    if match := _KEY_LINE.fullmatch(text):
        return _read_key(match)
    return Line(problem="not a public key, SHA256: fingerprint, IP address or CIDR network")


def read_admitted_line(text: str) -> Line:
    word, comment = _split(text)
    if fingerprint := parse_fingerprint(word):
        return Line(fingerprint, _note(comment))
    return Line(problem="not a fingerprint; a public key belongs in authorized_keys")


def _read_key(match: re.Match[str]) -> Line:
    if "-cert-" in match["type"]:
        return Line(problem="a certificate; list the plain public key instead")
    try:
        key = asyncssh.import_public_key(f"{match['type']} {match['body'] or ''}")
    except (ValueError, OverflowError):
        return Line(
            problem="the key is cut short, mistyped or wrapped; it must be whole and on one line"
        )
    comment = match["comment"]
    problem = "a second key on the same line is ignored; give it a line of its own"
    return Line(
        key.get_fingerprint(), _note(comment), problem if _KEY_BODY.search(comment) else None
    )


def _unenforced_option(options: str | None) -> str | None:
    if options is None:
        return None
    for option in re.sub(_QUOTED, "", options).lower().split(","):
        name = option.partition("=")[0]
        if name not in _HARMLESS_OPTIONS:
            return name[:20] or ","
    return None


def _why_no_key(text: str) -> str:
    if text.upper().startswith("SHA256:"):
        return "a fingerprint; this file needs the public key itself, the line in the .pub file"
    if _KEY_FRAGMENT.fullmatch(text):
        return "a piece of a wrapped key; a key is one line that starts with its type"
    return "not an OpenSSH public key, which looks like: ssh-ed25519 AAAA... name"


def _split(text: str) -> tuple[str, str]:
    """The first word and the rest."""
    match = _TARGET_LINE.match(text)
    assert match is not None
    return match[1], match[2]


def _note(comment: str) -> str:
    return one_line(comment.removeprefix("#"))


def one_line(text: str) -> str:
    """Text that can neither start another line in a file nor drive a terminal."""
    return " ".join("".join(char if char.isprintable() else " " for char in text).split())

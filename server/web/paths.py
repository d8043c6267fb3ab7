"""A page's path is an ssh command with slashes for spaces, as in /plain/join/lunch."""

from typing import NamedTuple
from urllib.parse import quote, unquote

from moth_tui.contract.notices import Refused
from moth_tui.contract.room import Role, Stage
from moth_tui.words.notices import refusal_text
from server.fronts.entry import Entry, UsageError
from server.hub.codes import table_code
from server.hub.session import Session

_VERB_FOR = {Role.PLAYER: "join", Role.WATCHER: "watch", Role.WALL: "wall"}


class Destination(NamedTuple):
    entry: Entry
    is_plain: bool
    command: str
    """What would lead to the same place over SSH."""

    @classmethod
    def parse(cls, path: str) -> "Destination":
        """Raises `UsageError`."""
        words = [unquote(word) for word in path.split("/") if word]
        is_plain = bool(words) and words[0].lower() == "plain"
        entry = Entry.parse(words[1:] if is_plain else words)
        if entry.choices.code:
            try:  # Now, rather than after the visitor has been asked for a name.
                table_code(entry.choices.code)
            except Refused as error:
                raise UsageError(refusal_text(error)) from None
        return cls(entry, is_plain, " ".join(map(quote, words)))


def path_back(session: Session) -> str:
    """What leads back to where this player is now, so that a reload can."""
    if (room := session.room) is None:
        return "/"
    if room.info.challenge is not None:
        return f"/{room.info.challenge}"
    if room.info.stage is Stage.TUTORIAL:
        return "/tutorial"
    return f"/{_VERB_FOR[room.role]}/{quote(room.info.code)}"

"""Where each room's news is posted, and how far the posting has got."""

from msgspec import Struct, json

from server.store.database import Database


class Channel(Struct, frozen=True):
    """Stored by field name. Times are Unix seconds."""

    url: str
    """For Apprise. It is a secret: whoever has it can write to the team's chat."""
    result_id: int = 0
    """Of the last result that was posted or given up."""
    season: str = ""
    """The champions of the months before this one have been dealt with."""
    invited_to: int = 0
    """The start to which the last invitation was."""
    unanswered: int = 0
    """Invitations since someone last came."""
    waiting_posted_at: int = 0

    def __repr__(self) -> str:
        return "Channel(...)"


class Channels:
    def __init__(self, database: Database) -> None:
        self._db = database

    def by_code(self) -> dict[str, Channel]:
        rows = self._db.rows("SELECT code, channel FROM channels")
        return {code: json.decode(stored, type=Channel) for code, stored in rows}

    def save(self, code: str, channel: Channel) -> None:
        with self._db.transaction():
            self._db.run("REPLACE INTO channels VALUES (?, ?)", code, json.encode(channel).decode())

    def remove(self, code: str) -> None:
        with self._db.transaction():
            self._db.run("DELETE FROM channels WHERE code = ?", code)

"""Writes running games down as they are played, and keeps what the disk would not take.

What is on disk is always a prefix of the game: a batch that fails waits, and goes with the next.
"""

import logging
from collections.abc import Callable, Sequence

from msgspec import DecodeError, Struct

from moth_tui.game.events import Event, GameEnded, GameStarted
from server.store import codec, games
from server.store.database import Database
from server.store.errors import StoreError
from server.store.seating import TableRecord

log = logging.getLogger(__name__)

MAX_TAIL_BYTES = 1 << 20
MAX_TAILS = 64


class RunningGame(Struct, frozen=True):
    id: int
    table: TableRecord
    events: list[Event]


class _Tail(Struct):
    """What has happened to a game and is not yet on disk."""

    lines: str = ""
    table: TableRecord | None = None
    ending: tuple[GameEnded, int] | None = None


class Journal:
    def __init__(
        self, database: Database, now: Callable[[], float], on_finish: Callable[[], None]
    ) -> None:
        self._db = database
        self._now = now
        self._on_finish = on_finish
        self._tails: dict[int, _Tail] = {}
        self._doomed: set[int] = set()
        """Games to be removed once the disk allows. Nothing more is written for them."""
        self._is_failing = False

    def begin(self, table: TableRecord, events: Sequence[Event]) -> int | None:
        """The game's id, or None if it could not be written."""
        tail = _Tail()
        self._add(tail, events)
        try:
            with self._db.transaction():
                game_id = games.create(self._db, table)
                self._write(game_id, tail)
        except StoreError as error:
            self._complain(error)
            return None
        self._retry_one()
        return game_id

    def append(self, game_id: int, events: Sequence[Event]) -> None:
        """Ignored for a game that is over, which is why no result can be counted twice."""
        if events and game_id not in self._doomed:
            self._add(self._tails.setdefault(game_id, _Tail()), events)
            self._save_and_retry(game_id)

    def reseat(self, game_id: int, table: TableRecord) -> None:
        if game_id not in self._doomed:
            tail = self._tails.setdefault(game_id, _Tail())
            if tail.ending is None:
                tail.table = table
            self._save_and_retry(game_id)

    def abandon(self, game_id: int) -> None:
        """Forget a game that will never finish. One that has finished is kept."""
        tail = self._tails.get(game_id)
        if tail is None or tail.ending is None:
            self._doom(game_id)
        self._save_and_retry(game_id)

    def running(self) -> list[RunningGame]:
        """The games to bring back at start-up, oldest first."""
        found = []
        for (game_id,) in self._db.rows("SELECT id FROM games WHERE finish IS NULL ORDER BY id"):
            try:
                table = games.table_of(self._db, game_id)
                events = codec.decode(games.lines_of(self._db, game_id))
            except DecodeError:
                events = []
            if events and isinstance(events[0], GameStarted):
                found.append(RunningGame(game_id, table, events))
            else:
                log.error("Game %d has an unreadable journal and is not brought back", game_id)
        return found

    def catch_up(self) -> None:
        """Try once more to write everything that is waiting."""
        for game_id in [*self._doomed, *self._tails]:
            self._save(game_id)

    def _add(self, tail: _Tail, events: Sequence[Event]) -> None:
        if tail.ending is not None:
            return
        tail.lines += codec.encode(events)
        for event in events:
            if isinstance(event, GameEnded):
                tail.ending = event, int(self._now())

    def _save_and_retry(self, game_id: int) -> None:
        if self._save(game_id):
            self._retry_one()

    def _retry_one(self) -> None:
        """A game that is over makes no more calls, so others carry it, one at a time."""
        if waiting := self._doomed or self._tails:
            self._save(next(iter(waiting)))
        if self._is_failing and not self._doomed and not self._tails:
            self._is_failing = False
            log.warning("Games are being saved again")

    def _save(self, game_id: int) -> bool:
        tail = self._tails.pop(game_id, None)
        try:
            with self._db.transaction():
                if games.is_running(self._db, game_id):
                    self._write(game_id, tail)
        except StoreError as error:
            self._complain(error)
            if tail is not None:
                self._keep(game_id, tail)
            return False
        self._doomed.discard(game_id)
        return True

    def _write(self, game_id: int, tail: _Tail | None) -> None:
        if tail is None:
            games.remove(self._db, game_id)
            return
        if tail.table is not None:
            games.reseat(self._db, game_id, tail.table)
        if tail.lines:
            games.extend(self._db, game_id, tail.lines)
        if tail.ending is not None:
            games.finish(self._db, game_id, *tail.ending)
            self._on_finish()

    def _keep(self, game_id: int, tail: _Tail) -> None:
        if len(tail.lines) <= MAX_TAIL_BYTES and len(self._tails) < MAX_TAILS:
            self._tails[game_id] = tail
        else:
            log.error("Game %d is too far behind to be saved, and will not be counted", game_id)
            self._doom(game_id)

    def _doom(self, game_id: int) -> None:
        self._tails.pop(game_id, None)
        self._doomed.add(game_id)

    def _complain(self, error: StoreError) -> None:
        if not self._is_failing:
            log.error("Games cannot be saved, and go on in memory: %s", error.__cause__)
        self._is_failing = True

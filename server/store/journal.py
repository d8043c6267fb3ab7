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

MAX_UNSAVED_BYTES = 1 << 20
MAX_UNSAVED_GAMES = 64


class RunningGame(Struct, frozen=True):
    id: int
    table: TableRecord
    events: list[Event]


class _Unsaved(Struct):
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
        self._unsaved: dict[int, _Unsaved] = {}
        self._to_remove: set[int] = set()
        """Games to be removed once the disk allows. Nothing more is written for them."""
        self._is_failing = False

    def begin(self, table: TableRecord, events: Sequence[Event]) -> int | None:
        """The game's id, or None if it could not be written."""
        unsaved = _Unsaved()
        self._add(unsaved, events)
        try:
            with self._db.transaction():
                game_id = games.create(self._db, table)
                self._write(game_id, unsaved)
        except StoreError as error:
            self._complain(error)
            return None
        self._retry_one()
        return game_id

    def append(self, game_id: int, events: Sequence[Event]) -> None:
        """Ignored for a game that is over, which is why no result can be counted twice."""
        if events and game_id not in self._to_remove:
            self._add(self._unsaved.setdefault(game_id, _Unsaved()), events)
            self._save_and_retry(game_id)

    def reseat(self, game_id: int, table: TableRecord) -> None:
        if game_id not in self._to_remove:
            unsaved = self._unsaved.setdefault(game_id, _Unsaved())
            if unsaved.ending is None:
                unsaved.table = table
            self._save_and_retry(game_id)

    def abandon(self, game_id: int) -> None:
        """Forget a game that will never finish. One that has finished is kept."""
        unsaved = self._unsaved.get(game_id)
        if unsaved is None or unsaved.ending is None:
            self._give_up(game_id)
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

    def retry(self) -> None:
        """For a timer: write what is waiting, and stop as soon as a write fails."""
        for game_id in [*self._to_remove, *self._unsaved]:
            if not self._save(game_id):
                return
            self._note_recovery()

    def catch_up(self) -> None:
        """For shutdown: try every game that is waiting, since a short one may still fit."""
        for game_id in [*self._to_remove, *self._unsaved]:
            self._save(game_id)

    def _add(self, unsaved: _Unsaved, events: Sequence[Event]) -> None:
        if unsaved.ending is not None:
            return
        unsaved.lines += codec.encode(events)
        for event in events:
            if isinstance(event, GameEnded):
                unsaved.ending = event, int(self._now())

    def _save_and_retry(self, game_id: int) -> None:
        if self._save(game_id):
            self._retry_one()

    def _retry_one(self) -> None:
        """Follows a write that worked. Taking only one waiting game keeps that move quick."""
        if waiting := self._to_remove or self._unsaved:
            self._save(next(iter(waiting)))
        self._note_recovery()

    def _note_recovery(self) -> None:
        if self._is_failing and not self._to_remove and not self._unsaved:
            self._is_failing = False
            log.warning("Games are being saved again")

    def _save(self, game_id: int) -> bool:
        unsaved = self._unsaved.pop(game_id, None)
        try:
            with self._db.transaction():
                if games.is_running(self._db, game_id):
                    self._write(game_id, unsaved)
        except StoreError as error:
            self._complain(error)
            if unsaved is not None:
                self._keep(game_id, unsaved)
            return False
        self._to_remove.discard(game_id)
        return True

    def _write(self, game_id: int, unsaved: _Unsaved | None) -> None:
        if unsaved is None:  # Only a game that is to be removed has nothing unsaved.
            games.remove(self._db, game_id)
            return
        if unsaved.table is not None:
            games.reseat(self._db, game_id, unsaved.table)
        if unsaved.lines:
            games.extend(self._db, game_id, unsaved.lines)
        if unsaved.ending is not None:
            games.finish(self._db, game_id, *unsaved.ending)
            self._on_finish()

    def _keep(self, game_id: int, unsaved: _Unsaved) -> None:
        if len(unsaved.lines) <= MAX_UNSAVED_BYTES and len(self._unsaved) < MAX_UNSAVED_GAMES:
            self._unsaved[game_id] = unsaved
        else:
            log.error("Game %d is too far behind to be saved, and will not be counted", game_id)
            self._give_up(game_id)

    def _give_up(self, game_id: int) -> None:
        self._unsaved.pop(game_id, None)
        self._to_remove.add(game_id)

    def _complain(self, error: StoreError) -> None:
        if not self._is_failing:
            log.error("Games cannot be saved, and go on in memory: %s", error.__cause__)
        self._is_failing = True

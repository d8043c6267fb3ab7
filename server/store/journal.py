"""Writes running games down as they are played. What is on disk is a prefix of each game."""

import logging
from collections.abc import Callable, Sequence

from msgspec import DecodeError, Struct

from moth_tui.game.events import Event, GameEnded, GameStarted
from moth_tui.game.story import Story, tell
from server.store import codec, games
from server.store.database import Database
from server.store.placings import Placings, game_result, owners_best_first
from server.store.seating import TableRecord
from server.store.writes import Callback, Ids, Writes

log = logging.getLogger(__name__)

MAX_UNSAVED_EVENTS = 200_000
"""Of all games together."""


class RunningGame(Struct, frozen=True):
    id: int
    table: TableRecord
    events: list[Event]


class _Ending(Struct, frozen=True):
    event: GameEnded
    at: int
    story: Story
    result_id: int | None
    """None for a heat."""


class _Game(Struct):
    """A game that is running, or whose end is not yet on disk."""

    table: TableRecord
    events: list[Event]
    on_given_up: Callback | None = None
    saved_table: TableRecord | None = None
    saved_events: int = 0
    ending: _Ending | None = None


class Journal:
    def __init__(
        self,
        database: Database,
        writes: Writes,
        placings: Placings,
        now: Callable[[], float],
        on_finish: Callback,
    ) -> None:
        self._db = database
        self._writes = writes
        self._placings = placings
        self._now = now
        self._on_finish = on_finish
        self._ids = Ids(database, writes, "games")
        self._games: dict[int, _Game] = {}

    def begin(
        self, table: TableRecord, events: Sequence[Event], on_given_up: Callback | None = None
    ) -> int:
        """The game's id. `on_given_up` hears, perhaps at once, that it will never be recorded."""
        game_id = self._ids.next()
        self._games[game_id] = _Game(table, list(events), on_given_up)
        self._save(game_id, is_owed=False)
        return game_id

    def resume(self, game_id: int, on_given_up: Callback) -> None:
        """As `begin`, for a game from `running`."""
        self._games[game_id].on_given_up = on_given_up

    def append(self, game_id: int, events: Sequence[Event]) -> None:
        """Ignored for a game that is over, which is why no result can be counted twice."""
        if events and (game := self._in_play(game_id)):
            game.events += events
            if isinstance(last := events[-1], GameEnded):
                game.ending = self._end(game_id, game, last)
            if self._writes.is_failing and self._unsaved_events() > MAX_UNSAVED_EVENTS:
                self._give_up(game_id)
            else:
                self._save(game_id)

    def reseat(self, game_id: int, table: TableRecord) -> None:
        if game := self._in_play(game_id):
            game.table = table
            self._save(game_id)

    def abandon(self, game_id: int) -> None:
        """Forget a game that will never finish. One that has finished is kept."""
        if self._in_play(game_id):
            del self._games[game_id]
            self._remove(game_id, is_owed=True)

    def running(self) -> list[RunningGame]:
        """The games to bring back at start-up, oldest first. They can then be added to."""
        found = []
        for (game_id,) in self._db.rows("SELECT id FROM games WHERE finish IS NULL ORDER BY id"):
            try:
                table = games.table_of(self._db, game_id)
                events = codec.decode(games.lines_of(self._db, game_id))
            except DecodeError:
                events = []
            if events and isinstance(events[0], GameStarted):
                found.append(RunningGame(game_id, table, events))
                saved = _Game(table, list(events), saved_table=table, saved_events=len(events))
                self._games.setdefault(game_id, saved)
            else:
                log.error("Game %d has an unreadable journal and is not brought back", game_id)
        return found

    def _in_play(self, game_id: int) -> _Game | None:
        game = self._games.get(game_id)
        return game if game is not None and game.ending is None else None

    def _unsaved_events(self) -> int:
        return sum(len(game.events) - game.saved_events for game in self._games.values())

    def _end(self, game_id: int, game: _Game, ended: GameEnded) -> _Ending:
        table, ended_at, story = game.table, int(self._now()), tell(game.events)
        if table.party_id is not None:
            return _Ending(ended, ended_at, story, None)
        result = game_result(table.code, ended_at, table.seats, ended.totals, story, game_id)
        result_id = self._placings.announce(result, owners_best_first(table.seats, ended.totals))
        return _Ending(ended, ended_at, story, result_id)

    def _save(self, game_id: int, is_owed: bool = True) -> None:
        self._writes.add(
            lambda: self._write(game_id),
            ("game", game_id),
            on_saved=lambda: self._note_saved(game_id),
            on_given_up=lambda: self._give_up(game_id),
            is_owed=is_owed,
        )

    def _write(self, game_id: int) -> None:
        game = self._games[game_id]
        if game.table is not game.saved_table:
            games.save_table(self._db, game_id, game.table)
        if ending := game.ending:
            lines = codec.encode(game.events)
            games.finish(self._db, game_id, lines, ending.story, ending.event, ending.at)
            if ending.result_id is not None:
                self._placings.write(ending.result_id)
        elif unsaved := game.events[game.saved_events :]:
            games.extend(self._db, game_id, codec.encode(unsaved))

    def _note_saved(self, game_id: int) -> None:
        game = self._games[game_id]
        game.saved_table, game.saved_events = game.table, len(game.events)
        if game.ending:
            self._release(game_id)
            self._on_finish()

    def _give_up(self, game_id: int) -> None:
        log.error("Game %d cannot be saved, and will not be counted", game_id)
        game = self._release(game_id)
        self._remove(game_id, is_owed=game.saved_table is not None)
        if game.on_given_up:
            game.on_given_up()

    def _release(self, game_id: int) -> _Game:
        game = self._games.pop(game_id)
        if game.ending and game.ending.result_id is not None:
            self._placings.release(game.ending.result_id)
        return game

    def _remove(self, game_id: int, is_owed: bool) -> None:
        key = "game", game_id
        self._writes.add(lambda: games.remove(self._db, game_id), key, is_owed=is_owed)

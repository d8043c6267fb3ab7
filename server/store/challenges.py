"""Who tried a day's deal or a rival, and in which game. How it went is read from that game."""

from collections.abc import Iterable
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from msgspec import json

from moth_tui.contract.results import Placing, places
from server.store.database import Database
from server.store.owners import record_id
from server.store.writes import Writes

CHALLENGER = 0
"""The seat of the one person in such a game."""

_SATURDAY = 5
# After a merge, one player can have two tries on a day.
_BOARD = """
    SELECT player_id, name, totals FROM challenges
    JOIN games ON games.id = game_id JOIN players ON players.id = player_id
    WHERE finish > 0
    AND game_id IN (SELECT min(game_id) FROM challenges WHERE day = ? GROUP BY player_id)
    ORDER BY game_id
"""


class _Try(NamedTuple):
    game_id: int
    player_id: int
    day: str | None
    rival: str | None


class Challenges:
    def __init__(self, database: Database, writes: Writes) -> None:
        self._db = database
        self._writes = writes
        self._unsaved: list[_Try] = []
        self._seed: tuple[date, str] | None = None

    def seed_of(self, day: date, fresh: str) -> str:
        """The secret from which that day is dealt. The first to ask makes it `fresh`."""
        if self._seed is None or self._seed[0] != day:
            row = self._db.row("SELECT seed FROM daily_seeds WHERE day = ?", day.isoformat())
            self._seed = day, row[0] if row else fresh
            if row is None:
                query = "INSERT OR IGNORE INTO daily_seeds VALUES (?, ?)"
                self._writes.add(partial(self._db.run, query, day.isoformat(), fresh), is_owed=True)
        return self._seed[1]

    def note_try(
        self, game_id: int, player_id: int, *, day: date | None = None, rival: str | None = None
    ) -> None:
        """At the deal, so that leaving is a try too."""
        tried = _Try(game_id, player_id, day.isoformat() if day else None, rival)
        self._unsaved.append(tried)
        forget = partial(self._unsaved.remove, tried)
        self._writes.add(partial(self._write, tried), on_saved=forget, on_given_up=forget)

    def days_tried(self, player_id: int) -> set[date]:
        rows = self._db.rows("SELECT day FROM challenges WHERE player_id = ?", player_id)
        waiting = (tried.day for tried in self._unsaved if tried.player_id == player_id)
        return {date.fromisoformat(day) for day in (*(row[0] for row in rows), *waiting) if day}

    def board(self, day: date) -> dict[int, Placing]:
        """By player, best first."""
        rows = self._db.rows(_BOARD, day.isoformat())
        points = [_totals(totals)[CHALLENGER] for _, _, totals in rows]
        placings = (
            (player_id, Placing(place, name, own))
            for (player_id, name, _), place, own in zip(rows, places(points), points, strict=True)
        )
        return dict(sorted(placings, key=lambda entry: entry[1].place))

    def rivals_beaten(self, player_id: int) -> set[str]:
        rows = self._db.rows(
            "SELECT rival, totals FROM challenges JOIN games ON games.id = game_id"
            " WHERE player_id = ? AND rival IS NOT NULL AND finish > 0",
            player_id,
        )
        played = ((rival, _totals(totals)) for rival, totals in rows)
        return {rival for rival, totals in played if totals[CHALLENGER] == min(totals)}

    def _write(self, tried: _Try) -> None:
        if (player_id := record_id(self._db, tried.player_id)) is not None:
            self._db.run(
                "INSERT INTO challenges SELECT ?, id, ?, ? FROM players WHERE id = ?",
                tried.game_id,
                tried.day,
                tried.rival,
                player_id,
            )


def streak(days: Iterable[date], today: date) -> int:
    """How many days in a row. Neither a weekend nor a today that is still to play breaks it."""
    tried, day, count = set(days), today, 0
    while day in tried or day == today or day.weekday() >= _SATURDAY:
        if day in tried:
            count += 1
        day -= timedelta(days=1)
    return count


def _totals(stored: str) -> list[int]:
    return json.decode(stored, type=list[int])

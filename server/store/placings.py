"""The result that each finished game or party leaves under its code."""

from collections.abc import Sequence

from msgspec import json
from msgspec.structs import replace

from moth_tui.contract.results import NumberedResult, Placing, PlayedBy, Result, places
from moth_tui.game.awards import awards, best_cheat
from moth_tui.game.story import Story
from server.store import labels, league
from server.store.database import Database
from server.store.names import fold_code
from server.store.owners import Owner
from server.store.seating import Seats


def game_result(
    code: str,
    finished_at: int,
    seats: Seats,
    totals: Sequence[int],
    story: Story | None,
    game_id: int | None = None,
) -> Result:
    """What is stored of a game. There is no story of an old one whose replay was pruned."""
    rounds = [] if story is None else [told.points for told in story.rounds]
    standings = []
    for index, (seat, place) in enumerate(zip(seats, places(totals), strict=True)):
        name, owner = seat.shown
        is_guest = owner is not None and owner.player_id is None
        own_rounds = tuple(points[index] for points in rounds) if len(rounds) > 1 else ()
        standings.append(Placing(place, name, totals[index], seat.played_by, is_guest, own_rounds))
    told = [] if story is None else [(story, [placing.name for placing in standings])]
    people = {placing.name for placing in standings if placing.played_by is PlayedBy.PERSON}
    return Result(
        fold_code(code),
        finished_at,
        tuple(sorted(standings, key=lambda placing: placing.place)),
        awards(told),
        best_cheat(told, among=people) or best_cheat(told),
        game_id=game_id,
        one_round=len(rounds) == 1,
    )


def owners_best_first(seats: Seats, totals: Sequence[int]) -> list[Owner | None]:
    """Parallel to the standings of `game_result`."""
    return [seats[index].shown[1] for index in sorted(range(len(seats)), key=totals.__getitem__)]


class Placings:
    """A result can be read from the moment at which it is announced, whatever the disk does."""

    def __init__(self, database: Database) -> None:
        self._db = database
        self._last_id: int = database.row("SELECT max(id) FROM results")[0] or 0
        self._unsaved: dict[int, Result] = {}

    def announce(self, result: Result, owners: Sequence[Owner | None]) -> int:
        """Gives the result's id. Follow it with `write` and then `release`."""
        self._last_id += 1
        result = replace(result, code=fold_code(result.code))
        self._unsaved[self._last_id] = labels.labelled(result, owners)
        return self._last_id

    def write(self, result_id: int) -> None:
        """Call it within a transaction."""
        stored = self._unsaved[result_id]
        insert(self._db, result_id, stored)
        league.count(self._db, stored)

    def release(self, result_id: int) -> None:
        """The write has been committed or given up."""
        del self._unsaved[result_id]

    def newest(
        self, code: str, limit: int, after: int = 0, before: int | None = None
    ) -> list[NumberedResult]:
        code, before = fold_code(code), before or self._last_id + 1
        rows = self._db.rows(
            "SELECT id, result FROM results WHERE code = ? AND id > ? AND id < ?"
            " ORDER BY id DESC LIMIT ?",
            code,
            after,
            before,
            limit,
        )
        found = {result_id: json.decode(stored, type=Result) for result_id, stored in rows}
        for result_id, result in self._unsaved.items():
            if result.code == code and after < result_id < before:
                found[result_id] = result
        return [
            NumberedResult(result_id, labels.named(self._db, found[result_id]))
            for result_id in sorted(found, reverse=True)[:limit]
        ]


def insert(database: Database, result_id: int, stored: Result) -> None:
    database.run(
        "INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?)",
        result_id,
        stored.code,
        stored.finished_at,
        json.encode(stored).decode(),
    )

"""The result that each finished game or party leaves under its code."""

from collections.abc import Callable, Sequence

from msgspec import Struct, json
from msgspec.structs import replace

from moth_tui.contract.results import Placing, PlayedBy, Result
from moth_tui.game.awards import Award, Cheat, awards, best_cheat
from moth_tui.game.story import Story
from server.store import league
from server.store.database import Database
from server.store.seating import Seats, counted_seats, name_of


class Finisher(Struct, frozen=True):
    place: int
    name: str
    player_id: int | None
    points: int
    played_by: PlayedBy = PlayedBy.PERSON


def record_party(
    database: Database,
    code: str,
    finished_at: int,
    standings: Sequence[Finisher],
    awards: Sequence[Award],
    cheat: Cheat | None,
) -> None:
    """Call it within a transaction. The awards and the cheat use the names in `standings`."""
    labels = {finisher.name: _label(finisher) for finisher in standings}
    result = Result(code, finished_at, (), tuple(awards), cheat, party=True)
    result = _with_names(result, lambda name: labels.get(name, f"name:{name}"))
    _insert(database, result, standings)
    people = [f for f in standings if f.played_by is PlayedBy.PERSON]
    _count(database, result, people)


def record_game(
    database: Database,
    code: str,
    finished_at: int,
    seats: Seats,
    totals: Sequence[int],
    story: Story | None,
) -> None:
    """Call it within a transaction. There is no story of an old game whose replay was pruned."""
    finishers = [
        Finisher(1 + sum(t < total for t in totals), s.name, s.player_id, total, s.played_by)
        for s, total in zip(seats, totals, strict=True)
    ]
    labels = [_label(finisher) for finisher in finishers]
    told = [] if story is None else [(story, labels)]
    people = counted_seats(seats, PlayedBy.PERSON)
    cheat = best_cheat(told, among={labels[seat] for seat in people}) or best_cheat(told)
    result = Result(code, finished_at, (), awards(told), cheat)
    _insert(database, result, finishers)
    _count(database, result, [finishers[seat] for seat in people])


def latest(database: Database, code: str) -> Result | None:
    row = database.row(
        "SELECT result FROM results WHERE code = ? ORDER BY finished_at DESC, id DESC LIMIT 1",
        code.casefold(),
    )
    if row is None:
        return None

    def name(label: str) -> str:
        kind, _, value = label.partition(":")
        return value if kind == "name" else name_of(database, int(value), kind == "program")

    return _with_names(json.decode(row[0], type=Result), name)


def _label(finisher: Finisher) -> str:
    """What is stored in place of a name, so that renaming or deleting a player reaches it."""
    if finisher.player_id is None:
        return f"name:{finisher.name}"
    kind = "program" if finisher.played_by is PlayedBy.PROGRAM else "player"
    return f"{kind}:{finisher.player_id}"


def _insert(database: Database, result: Result, finishers: Sequence[Finisher]) -> None:
    standings = tuple(
        Placing(finisher.place, _label(finisher), finisher.points, finisher.played_by)
        for finisher in sorted(finishers, key=lambda finisher: finisher.place)
    )
    database.run(
        "INSERT INTO results (code, finished_at, result) VALUES (?, ?, ?)",
        result.code.casefold(),
        result.finished_at,
        json.encode(replace(result, standings=standings)).decode(),
    )


def _count(database: Database, result: Result, people: Sequence[Finisher]) -> None:
    entries = [league.Entry(person.player_id, person.name, person.place) for person in people]
    league.count(database, result.code, result.finished_at, entries)


def _with_names(result: Result, new: Callable[[str], str]) -> Result:
    cheat = result.cheat
    return replace(
        result,
        standings=tuple(replace(placing, name=new(placing.name)) for placing in result.standings),
        awards=tuple(replace(a, holders=tuple(map(new, a.holders))) for a in result.awards),
        cheat=cheat and replace(cheat, cheater=new(cheat.cheater), guard=new(cheat.guard)),
    )

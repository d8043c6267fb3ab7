"""Each code's league, kept as running totals so that reading it never visits old games.

A result is worth the share of the other people that one finished ahead of, from 0 to 100. A
season's points are the average of those, with one extra result of 0. A single win therefore gives
50, which average play never passes however often it is repeated, and good play soon does.
"""

import time
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Any, NamedTuple

from moth_tui.contract.results import Champion, League, LeaguePlacing, Rival
from server.store.database import Database
from server.store.names import DEPARTED, fold_name

MAX_STANDINGS = 100
MAX_RIVALS = 40
MAX_CHAMPIONS = 12


class Entry(NamedTuple):
    player_id: int | None
    name: str
    place: int


def season_of(moment: float) -> str:
    return time.strftime("%Y-%m", time.localtime(moment))


def count(database: Database, code: str, finished_at: int, people: Sequence[Entry]) -> None:
    """Add one game or party, within a transaction. Someone who played alone gains nothing."""
    if len(people) < 2:
        return
    code, season = code.casefold(), season_of(finished_at)
    places: dict[int, int] = {}
    for person in people:
        if person.name != DEPARTED:
            places.setdefault(_enrol(database, code, person), person.place)
    for member, place in places.items():
        # A tie is worth half, and the sum takes in the person's tie with themself.
        beaten = sum((place < p.place) + (place == p.place) / 2 for p in people) - 0.5
        database.run(
            "INSERT INTO league VALUES (?1, ?2, ?3, ?4, 1, round(?4 / 2)) ON CONFLICT"
            " (code, season, member) DO UPDATE SET score = score + ?4, played = played + 1,"
            " points = round((score + ?4) / (played + 2))",
            code,
            season,
            member,
            100 * beaten / (len(people) - 1),
        )
    database.run_for_each(
        "INSERT INTO rivals VALUES (?1, ?2, ?3 < ?4, ?3 > ?4, ?3 = ?4) ON CONFLICT (member, rival)"
        " DO UPDATE SET won = won + (?3 < ?4), lost = lost + (?3 > ?4), drawn = drawn + (?3 = ?4)",
        [(one, other, places[one], places[other]) for one, other in permutations(places, 2)],
    )


def read(database: Database, code: str, now: float, player_id: int | None, name: str) -> League:
    """This season as the given player sees it, or the guest of that name."""
    code, season = code.casefold(), season_of(now)
    rows = [(who, *rest) for who, *rest in _table(database, code, season) if who is not None]
    standings = tuple(
        LeaguePlacing(1 + sum(other[1] > points for other in rows), who, points, played)
        for who, points, played in rows
    )
    rivals = database.rows(
        f"SELECT {_NAME} AS who, won, lost, drawn FROM rivals JOIN {_NAMED_MEMBERS}"
        " WHERE members.id = rival AND who IS NOT NULL"
        " AND member = (SELECT id FROM members WHERE code = ? AND identity = ?)"
        " ORDER BY won + lost + drawn DESC, rival LIMIT ?",
        code,
        _identity(player_id, name),
        MAX_RIVALS,
    )
    champions = tuple(_champions(database, code, season))
    return League(code, season, standings, champions, tuple(Rival(*row) for row in rivals))


_NAMED_MEMBERS = "members LEFT JOIN players ON players.id = player_id"
_NAME = "coalesce(players.name, guest_name)"
"""NULL for a player who has deleted their record."""


def _identity(player_id: int | None, name: str) -> str:
    return f"guest:{fold_name(name)}" if player_id is None else f"player:{player_id}"


def _enrol(database: Database, code: str, person: Entry) -> int:
    identity = _identity(person.player_id, person.name)
    database.run(
        "INSERT INTO members (code, identity, player_id, guest_name) VALUES (?1, ?2, ?3, ?4)"
        " ON CONFLICT (code, identity) DO UPDATE SET guest_name = ?4",
        code,
        identity,
        person.player_id,
        person.name if person.player_id is None else None,
    )
    row = database.row("SELECT id FROM members WHERE code = ? AND identity = ?", code, identity)
    return int(row[0])


def _table(database: Database, code: str, season: str) -> list[Any]:
    """Name, points and games played, best first."""
    return database.rows(
        f"SELECT {_NAME}, points, played FROM league CROSS JOIN {_NAMED_MEMBERS}"
        " WHERE members.id = member AND league.code = ? AND season = ?"
        " ORDER BY points DESC, played DESC, member LIMIT ?",
        code,
        season,
        MAX_STANDINGS,
    )


def _champions(database: Database, code: str, season: str) -> Iterator[Champion]:
    for _ in range(MAX_CHAMPIONS):
        (season,) = database.row(
            "SELECT max(season) FROM league WHERE code = ? AND season < ?", code, season
        )
        if season is None:
            return
        rows = _table(database, code, season)
        best = rows[0][1]
        names = tuple(name or DEPARTED for name, points, _ in rows if points == best)
        yield Champion(season, names, best)

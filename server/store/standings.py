"""Running totals, added to as each game ends so that reading them never visits old games."""

from bisect import bisect_right
from collections import Counter
from itertools import accumulate

from msgspec import Struct, json
from msgspec.structs import replace

from moth_tui.game.events import GameEnded
from moth_tui.game.story import Feats
from server.store.database import Database
from server.store.rating import Skill, rate
from server.store.seating import Seats

ALL_TIME = 0
TREND_GAMES = 20
_WEEK_S = 7 * 86_400
_FIRST_MONDAY = 4 * 86_400


class Career(Struct, frozen=True):
    """Stored by field name."""

    skill: Skill = Skill()
    rating_trend: tuple[int, ...] = ()
    slap_trend_ms: tuple[int, ...] = ()


def week_of(moment: float) -> int:
    """The Monday 00:00 UTC at or before a Unix time."""
    return int(moment) - (int(moment) - _FIRST_MONDAY) % _WEEK_S


def career_of(database: Database, player_id: int | None) -> Career:
    row = database.row("SELECT career FROM players WHERE id = ? AND career IS NOT NULL", player_id)
    return json.decode(row[0], type=Career) if row else Career()


def count_game(
    database: Database, seats: Seats, feats: list[Feats], ended: GameEnded, ended_at: int
) -> None:
    careers = {seat: career_of(database, seats[seat].player_id) for seat in _people(seats)}
    if len(careers) > 1:
        skills = rate([c.skill for c in careers.values()], [ended.totals[s] for s in careers])
        for seat, skill in zip(list(careers), skills, strict=True):
            trend = (*careers[seat].rating_trend, skill.rating)[-TREND_GAMES:]
            careers[seat] = replace(careers[seat], skill=skill, rating_trend=trend)
    week = week_of(ended_at)
    for seat, career in careers.items():
        if (player_id := seats[seat].player_id) is None:
            continue
        if (slap_ms := _median(Counter(feats[seat].slaps_ms))) is not None:
            career = replace(career, slap_trend_ms=(*career.slap_trend_ms, slap_ms)[-TREND_GAMES:])
        database.run(
            "UPDATE players SET career = ? WHERE id = ?", json.encode(career).decode(), player_id
        )
        database.run(
            "DELETE FROM standings WHERE player_id = ? AND period > ? AND period < ?",
            player_id,
            ALL_TIME,
            week,
        )
        for period in (ALL_TIME, week):
            _add(database, player_id, period, career.skill, feats[seat], seat in ended.winners)


def _people(seats: Seats) -> list[int]:
    """The seats that count: no bot's, and only the first of a player who took several."""
    ids = [seat.player_id for seat in seats]
    return [
        index
        for index, seat in enumerate(seats)
        if seat.level is None and (seat.player_id is None or ids.index(seat.player_id) == index)
    ]


def _add(
    database: Database, player_id: int, period: int, skill: Skill, feats: Feats, won: bool
) -> None:
    row = database.row(
        "SELECT games, wins, moths_smuggled, catches, false_alarms, slaps FROM standings"
        " WHERE player_id = ? AND period = ?",
        player_id,
        period,
    )
    games, wins, moths, catches, false_alarms, stored_slaps = row or (0, 0, 0, 0, 0, "{}")
    # A count for each millisecond gives an exact median, in a size that a race's length bounds.
    slaps = Counter(json.decode(stored_slaps, type=dict[int, int]))
    slaps.update(feats.slaps_ms)
    database.run(
        "INSERT OR REPLACE INTO standings (player_id, period, rating, games, wins, moths_smuggled,"
        " catches, false_alarms, best_slap_ms, median_slap_ms, slaps)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        player_id,
        period,
        skill.rating,
        games + 1,
        wins + won,
        moths + feats.moths_smuggled,
        catches + feats.catches,
        false_alarms + feats.false_alarms,
        min(slaps, default=None),
        _median(slaps),
        json.encode(slaps).decode(),
    )


def _median(counts: Counter[int]) -> int | None:
    if not counts:
        return None
    values = sorted(counts)
    reached = list(accumulate(map(counts.__getitem__, values)))
    middle = ((reached[-1] - 1) // 2, reached[-1] // 2)
    return sum(values[bisect_right(reached, index)] for index in middle) // 2

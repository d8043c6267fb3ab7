"""Running totals, added to as each game ends so that reading them never visits old games."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from itertools import accumulate

from msgspec import Struct, json
from msgspec.structs import replace

from moth_tui.contract.results import PlayedBy
from moth_tui.game.events import GameEnded
from moth_tui.game.story import Feats
from server.store.database import Database
from server.store.rating import BOT_SKILLS, Skill, rate
from server.store.seating import SeatRecord, Seats, counted_seats

ALL_TIME = 0
TREND_GAMES = 20
_WEEK_S = 7 * 86_400
_FIRST_MONDAY = 4 * 86_400


class Board(StrEnum):
    """Which of a player's games a row of totals covers."""

    PROFILE = "profile"
    """All that they played themself."""
    PEOPLE = "people"
    """Those with other people, which alone are ranked."""
    PROGRAMS = "programs"
    """All that their program played."""


class Career(Struct, frozen=True):
    """Stored by field name."""

    skill: Skill = Skill()
    rating_trend: tuple[int, ...] = ()
    slap_trend_ms: tuple[int, ...] = ()
    program_skill: Skill = Skill()


def week_of(moment: float) -> int:
    """The Monday 00:00 UTC at or before a Unix time."""
    return int(moment) - (int(moment) - _FIRST_MONDAY) % _WEEK_S


def career_of(database: Database, player_id: int | None) -> Career:
    row = database.row("SELECT career FROM players WHERE id = ? AND career IS NOT NULL", player_id)
    return json.decode(row[0], type=Career) if row else Career()


def count_game(
    database: Database, seats: Seats, feats: list[Feats], ended: GameEnded, ended_at: int
) -> None:
    # Programs go first, so that they are rated against people's skills from before this game.
    _count_programs(database, seats, feats, ended)
    people = counted_seats(seats, PlayedBy.PERSON)
    careers = {seat: career_of(database, seats[seat].player_id) for seat in people}
    boards = [Board.PROFILE]
    if len(careers) > 1:
        boards.append(Board.PEOPLE)
        skills = rate([c.skill for c in careers.values()], [ended.totals[s] for s in careers])
        for seat, skill in zip(people, skills, strict=True):
            trend = (*careers[seat].rating_trend, skill.rating)[-TREND_GAMES:]
            careers[seat] = replace(careers[seat], skill=skill, rating_trend=trend)
    week = week_of(ended_at)
    for seat, career in careers.items():
        if (player_id := seats[seat].player_id) is None:
            continue
        if (slap_ms := _median(Counter(feats[seat].slaps_ms))) is not None:
            career = replace(career, slap_trend_ms=(*career.slap_trend_ms, slap_ms)[-TREND_GAMES:])
        _save_career(database, player_id, career)
        database.run(
            "DELETE FROM standings WHERE player_id = ? AND period > ? AND period < ?",
            player_id,
            ALL_TIME,
            week,
        )
        for board in boards:
            for period in (ALL_TIME, week):
                row = player_id, board, period
                _add(database, row, career.skill, feats[seat], seat in ended.winners)


def unrank_game(database: Database, player_id: int, feats: Feats, won: bool, ended_at: int) -> None:
    """Take a game off the leaderboard, and leave it in the player's profile."""
    skill = career_of(database, player_id).skill
    for period in (ALL_TIME, week_of(ended_at)):
        _add(database, (player_id, Board.PEOPLE, period), skill, feats, won, times=-1)


def _count_programs(database: Database, seats: Seats, feats: list[Feats], ended: GameEnded) -> None:
    """A program is rated against every other seat, and moves nobody's rating but its own."""
    if programs := counted_seats(seats, PlayedBy.PROGRAM):
        skills = rate([_skill_in(database, seat) for seat in seats], ended.totals)
        for seat in programs:
            if (player_id := seats[seat].player_id) is not None:
                career = replace(career_of(database, player_id), program_skill=skills[seat])
                _save_career(database, player_id, career)
                row = player_id, Board.PROGRAMS, ALL_TIME
                _add(database, row, skills[seat], feats[seat], seat in ended.winners)


def _skill_in(database: Database, seat: SeatRecord) -> Skill:
    if seat.level is not None:
        return BOT_SKILLS[seat.level]
    career = career_of(database, seat.player_id)
    return career.program_skill if seat.program else career.skill


def _save_career(database: Database, player_id: int, career: Career) -> None:
    stored = json.encode(career).decode()
    database.run("UPDATE players SET career = ? WHERE id = ?", stored, player_id)


def _add(
    database: Database, row: Sequence[object], skill: Skill, feats: Feats, won: bool, times: int = 1
) -> None:
    """Add a game to the row with that player, board and period. `times=-1` takes it out."""
    where = "WHERE player_id = ? AND board = ? AND period = ?"
    *counts, stored_slaps = database.row(
        f"SELECT games, wins, moths_smuggled, catches, false_alarms, slaps FROM standings {where}",
        *row,
    ) or (0, 0, 0, 0, 0, "{}")
    gains = 1, won, feats.moths_smuggled, feats.catches, feats.false_alarms
    counts = [max(0, count + times * gain) for count, gain in zip(counts, gains, strict=True)]
    # Counting each time gives an exact median, and a race has only a few thousand milliseconds.
    slaps = Counter(json.decode(stored_slaps, type=dict[int, int]))
    slaps += Counter({ms: times * count for ms, count in Counter(feats.slaps_ms).items()})
    if counts[0] == 0:
        database.run(f"DELETE FROM standings {where}", *row)
        return
    database.run(
        "INSERT OR REPLACE INTO standings (player_id, board, period, rating, games, wins,"
        " moths_smuggled, catches, false_alarms, best_slap_ms, median_slap_ms, slaps)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *row,
        skill.rating,
        *counts,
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

"""Running totals, added to as each game ends so that reading them never visits old games."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from itertools import accumulate

from msgspec import Struct, field, json
from msgspec.structs import replace

from moth_tui.bots.levels import Level
from moth_tui.contract.results import PlayedBy
from moth_tui.game.events import GameEnded
from moth_tui.game.story import Feats
from server.store.database import Database
from server.store.owners import record_id
from server.store.rating import BOT_SKILLS, Skill, rate
from server.store.seating import SeatRecord, Seats, counted_seats

ALL_TIME = 0
TREND_GAMES = 20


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

    def skill_on(self, board: Board) -> Skill:
        return self.program_skill if board == Board.PROGRAMS else self.skill


class _Figures(Struct):
    """Of one game, or of all those in a row of totals."""

    counts: Sequence[int] = (0, 0, 0, 0, 0)
    """Games, wins, moths smuggled, catches and false alarms."""
    slaps: Counter[int] = field(default_factory=Counter)
    """Counting each time gives an exact median, and a race has only a few thousand of them."""

    @classmethod
    def of_game(cls, feats: Feats, won: bool) -> "_Figures":
        counts = 1, int(won), feats.moths_smuggled, feats.catches, feats.false_alarms
        return cls(counts, Counter(feats.slaps_ms))

    def __add__(self, other: "_Figures") -> "_Figures":
        counts = [a + b for a, b in zip(self.counts, other.counts, strict=True)]
        return _Figures(counts, self.slaps + other.slaps)

    def __sub__(self, other: "_Figures") -> "_Figures":
        counts = [max(0, a - b) for a, b in zip(self.counts, other.counts, strict=True)]
        return _Figures(counts, self.slaps - other.slaps)


_Row = tuple[int, Board, int]
"""The player, board and period of a row of totals."""
_THE_ROW = "WHERE player_id = ? AND board = ? AND period = ?"


def week_of(moment: float) -> int:
    """The ordinal of the Monday on or before a Unix time, in the server's zone."""
    day = date.fromtimestamp(moment)
    return day.toordinal() - day.weekday()


def career_of(database: Database, player_id: int | None) -> Career:
    row = database.row("SELECT career FROM players WHERE id = ? AND career IS NOT NULL", player_id)
    return json.decode(row[0], type=Career) if row else Career()


def count_game(
    database: Database, seats: Seats, feats: list[Feats], ended: GameEnded, ended_at: int
) -> None:
    # Programs go first, so that they are rated against people's skills from before this game.
    _count_programs(database, seats, feats, ended)
    people = counted_seats(seats, ended.totals, PlayedBy.PERSON)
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
        if (player_id := record_id(database, seats[seat].player_id)) is None:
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
        game = _Figures.of_game(feats[seat], seat in ended.winners)
        for board in boards:
            for period in (ALL_TIME, week):
                row = player_id, board, period
                _save(database, row, career.skill, _load(database, row) + game)


def uncount_game(
    database: Database, player_id: int, board: Board, feats: Feats, won: bool, ended_at: int
) -> None:
    skill = career_of(database, player_id).skill_on(board)
    for period in (ALL_TIME, week_of(ended_at)):
        row = player_id, board, period
        _save(database, row, skill, _load(database, row) - _Figures.of_game(feats, won))


def merge_careers(database: Database, keep_id: int, other_id: int) -> None:
    """Totals are added up. Ratings cannot be, so the one that rests on more games stays."""
    if not database.row("SELECT 1 FROM players WHERE id = ? AND career IS NOT NULL", other_id):
        return

    def most_played(*boards: Board) -> Career:
        def games(player_id: int) -> list[int]:
            return [_load(database, (player_id, board, ALL_TIME)).counts[0] for board in boards]

        return career_of(database, max(keep_id, other_id, key=games))

    program_skill = most_played(Board.PROGRAMS).program_skill
    career = replace(most_played(Board.PEOPLE, Board.PROFILE), program_skill=program_skill)
    _save_career(database, keep_id, career)
    for board, period in database.rows(
        "SELECT DISTINCT board, period FROM standings WHERE player_id IN (?, ?)", keep_id, other_id
    ):
        row = keep_id, board, period
        figures = _load(database, row) + _load(database, (other_id, board, period))
        _save(database, row, career.skill_on(board), figures)


def _count_programs(database: Database, seats: Seats, feats: list[Feats], ended: GameEnded) -> None:
    """A program is rated against every other seat, and moves nobody's rating but its own."""
    if programs := counted_seats(seats, ended.totals, PlayedBy.PROGRAM):
        skills = rate([_skill_in(database, seat) for seat in seats], ended.totals)
        for seat in programs:
            if (player_id := record_id(database, seats[seat].player_id)) is not None:
                career = replace(career_of(database, player_id), program_skill=skills[seat])
                _save_career(database, player_id, career)
                row = player_id, Board.PROGRAMS, ALL_TIME
                game = _Figures.of_game(feats[seat], seat in ended.winners)
                _save(database, row, skills[seat], _load(database, row) + game)


def _skill_in(database: Database, seat: SeatRecord) -> Skill:
    if seat.owner is None:
        return BOT_SKILLS[seat.level or Level.NORMAL]
    career = career_of(database, seat.player_id)
    return career.program_skill if seat.owner.program else career.skill


def _save_career(database: Database, player_id: int, career: Career) -> None:
    stored = json.encode(career).decode()
    database.run("UPDATE players SET career = ? WHERE id = ?", stored, player_id)


def _load(database: Database, row: _Row) -> _Figures:
    columns = "games, wins, moths_smuggled, catches, false_alarms, slaps"
    if (found := database.row(f"SELECT {columns} FROM standings {_THE_ROW}", *row)) is None:
        return _Figures()
    *counts, slaps = found
    return _Figures(counts, Counter(json.decode(slaps, type=dict[int, int])))


def _save(database: Database, row: _Row, skill: Skill, figures: _Figures) -> None:
    if figures.counts[0] == 0:
        database.run(f"DELETE FROM standings {_THE_ROW}", *row)
        return
    database.run(
        "INSERT OR REPLACE INTO standings (player_id, board, period, rating, games, wins,"
        " moths_smuggled, catches, false_alarms, best_slap_ms, median_slap_ms, slaps)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *row,
        skill.rating,
        *figures.counts,
        min(figures.slaps, default=None),
        _median(figures.slaps),
        json.encode(figures.slaps).decode(),
    )


def _median(counts: Counter[int]) -> int | None:
    if not counts:
        return None
    values = sorted(counts)
    reached = list(accumulate(map(counts.__getitem__, values)))
    middle = ((reached[-1] - 1) // 2, reached[-1] // 2)
    return sum(values[bisect_right(reached, index)] for index in middle) // 2

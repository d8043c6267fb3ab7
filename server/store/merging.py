"""Making one record of two."""

from msgspec import json

from moth_tui.contract.results import PlayedBy
from moth_tui.game.story import Feats, tell
from server.store import games, league, standings
from server.store.database import Database
from server.store.seating import counted_seats, decode_seats
from server.store.standings import Board

_MOVES = (
    "UPDATE keys SET player_id = ?1 WHERE player_id = ?2",
    "UPDATE OR REPLACE appearances SET player_id = ?1 WHERE player_id = ?2",
    "INSERT INTO room_players SELECT code, ?1, seen_at FROM room_players WHERE player_id = ?2"
    " ON CONFLICT (player_id, code) DO UPDATE SET seen_at = max(seen_at, excluded.seen_at)",
    "DELETE FROM room_players WHERE player_id = ?2",
    "UPDATE challenges SET player_id = ?1 WHERE player_id = ?2",
    "UPDATE merges SET kept_id = ?1 WHERE kept_id = ?2",
    "INSERT INTO merges VALUES (?2, ?1)",
    "DELETE FROM players WHERE id = ?2",
)
"""Each is given the id that is kept and the other."""
_BOARDS = {PlayedBy.PERSON: (Board.PROFILE, Board.PEOPLE), PlayedBy.PROGRAM: (Board.PROGRAMS,)}


def merge(database: Database, keep_id: int, other_id: int, now: float) -> None:
    """Call it within a transaction."""
    _take_out_shared_games(database, keep_id, other_id)
    standings.merge_careers(database, keep_id, other_id)
    league.merge_players(database, keep_id, other_id, now)
    for move in _MOVES:
        database.run(move, keep_id, other_id)


def _take_out_shared_games(database: Database, keep_id: int, other_id: int) -> None:
    """A game in which both sat counts once, by the better seat."""
    for game_id, ended_at, stored_seats, stored_totals in database.rows(
        "SELECT id, ended_at, seats, totals FROM games WHERE finish IN ("
        " SELECT finish FROM appearances WHERE player_id = ?"
        " INTERSECT SELECT finish FROM appearances WHERE player_id = ?)",
        keep_id,
        other_id,
    ):
        seats = decode_seats(database, stored_seats)
        totals = json.decode(stored_totals, type=tuple[int, ...])
        for played_by, boards in _BOARDS.items():
            counted = {seats[i].player_id: i for i in counted_seats(seats, totals, played_by)}
            if keep_id in counted and other_id in counted:
                worse = max((totals[counted[one]], one) for one in (keep_id, other_id))[1]
                seat, events = counted[worse], games.replay_of(database, game_id)
                feats = tell(events).feats[seat] if events else Feats()
                for board in boards:
                    won = totals[seat] == min(totals)
                    standings.uncount_game(database, worse, board, feats, won, ended_at)

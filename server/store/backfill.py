"""What version 2 knows of the games that finished under version 1.

This runs after every migration script and in their transaction, so it sees the current tables.
"""

import logging

from msgspec import DecodeError, json

from moth_tui.contract.results import PlayedBy
from moth_tui.game.story import Feats, tell
from server.store import games, placings, standings
from server.store.database import Database
from server.store.seating import counted_seats, decode_seats

log = logging.getLogger(__name__)


def from_version_1(database: Database) -> None:
    """Give each finished game a result, and take games against bots alone off the leaderboard."""
    for game_id, code, ended_at, stored_seats, stored_totals in database.rows(
        "SELECT id, code, ended_at, seats, totals FROM games WHERE finish > 0 ORDER BY finish"
    ):
        try:
            seats = decode_seats(database, stored_seats)
            totals = json.decode(stored_totals, type=tuple[int, ...])
        except DecodeError:
            log.error("Game %d is unreadable, and is left out of its league", game_id)
            continue
        events = games.replay_of(database, game_id)
        story = tell(events) if events else None
        placings.record_game(database, code, ended_at, seats, totals, story)
        match counted_seats(seats, PlayedBy.PERSON):
            case [seat] if (player_id := seats[seat].player_id) is not None:
                feats = story.feats[seat] if story else Feats()
                won = totals[seat] == min(totals)
                standings.unrank_game(database, player_id, feats, won, ended_at)

"""What outlives the process: players, results and journals, in one SQLite file."""

from server.store.backups import backup
from server.store.errors import KeyHasGames, KeyIsPlaying, NameTaken, StoreError
from server.store.journal import RunningGame
from server.store.names import DEPARTED, fold_name, program_name
from server.store.parties import HeatRecord, MemberRecord, PartyRecord
from server.store.placings import Finisher, record_party
from server.store.players import Player
from server.store.results import FinishedGame
from server.store.seating import SeatRecord, TableRecord
from server.store.store import Store

__all__ = [
    "DEPARTED",
    "FinishedGame",
    "Finisher",
    "HeatRecord",
    "KeyHasGames",
    "KeyIsPlaying",
    "MemberRecord",
    "NameTaken",
    "PartyRecord",
    "Player",
    "RunningGame",
    "SeatRecord",
    "Store",
    "StoreError",
    "TableRecord",
    "backup",
    "fold_name",
    "program_name",
    "record_party",
]

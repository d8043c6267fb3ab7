"""Setting a room up from outside it, as the text commands do."""

from moth_tui.contract.notices import Reason, Refused
from moth_tui.contract.values import TableSettings
from server.hub.hub import Hub
from server.hub.rooms.room import Room
from server.store import Owner, RoomRecord


def room_under(hub: Hub, code: str) -> Room:
    """For a code that has been used. Its league can outlast its room, which then starts afresh."""
    afresh = RoomRecord(code, TableSettings(), is_chosen=True)
    return hub.rooms.find(code) or hub.rooms.from_record(afresh)


def check_organiser(room: Room, key: str | None) -> None:
    player = None if key is None else room.services.store.players.by_key(key)
    if player is None or Owner(player.id) != room.organiser:
        raise Refused(Reason.NOT_ORGANISER)

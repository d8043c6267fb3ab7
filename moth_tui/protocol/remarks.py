"""Words for a program's owner, which are no part of the protocol."""

from moth_tui.contract.room import RoomHandle, RoomInfo, SeatRequest, Stage
from moth_tui.protocol.lines import start_of
from moth_tui.protocol.messages import Error
from moth_tui.words.invitations import invite_line, ssh_line

COVERED = "The program is missing its turns, so a bot covers. Does it flush each answer?"
COVERED_AFTER_BAD_LINES = "The program is missing its turns after bad lines, so a bot covers."


def bad_line(line: bytes, error: Error) -> str:
    if error.code == "not_json":
        return (
            f"The program sent a line that is not JSON: {start_of(line)}\n"
            "Each answer is one JSON object on one line. Anything else belongs on stderr."
        )
    return f"The program sent a bad line: {start_of(line)}\n{error.message}"


def has_only_programs(info: RoomInfo) -> bool:
    """A lone program waits for company instead, since it could have asked for a solo game."""
    players = [label for label in info.seats if label.level is None and not label.away]
    return len(players) > 1 and all(label.program for label in players)


def waiting_for(room: RoomHandle, name: str) -> str:
    info = room.info
    if room.seat_request is SeatRequest.NEXT_ROUND:
        return f"Waiting at {info.code} for a seat in the next round."
    if info.stage is not Stage.WAITING:
        return f"Waiting at {info.code} for a seat in the next game."
    seated = f"Seated at {info.code} as {name}."
    if has_only_programs(info):
        return f"{seated} Only programs are here, so the game starts by itself shortly."
    if room.is_host:
        return f"{seated} Waiting for players: {invite_line(info.invitation, info.code)}"
    return f"{seated} Waiting for {info.host} to start."


def playing(room: RoomHandle, name: str) -> str:
    info = room.info
    words = f"Playing as {name}."
    if info.invitation is not None:
        words += f" To watch: {ssh_line(info.invitation, f'watch {info.code}')}"
    if room.rejoin_code is not None:
        words += f"\nIf the program is cut off, its rejoin code is {room.rejoin_code}."
    return words

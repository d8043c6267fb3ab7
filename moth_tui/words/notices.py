"""The hub's notices and refusals as sentences."""

from moth_tui.contract.notices import Notice, Reason, Refused, Topic
from moth_tui.contract.party import MOST_IN_A_PARTY, PARTY_MINUTES
from moth_tui.game.cards import MAX_PLAYERS, MIN_PLAYERS

NOTICES = {
    Topic.SAT_DOWN: "{} sat down",
    Topic.IS_WATCHING: "{} is watching",
    Topic.IS_BACK: "{} is back",
    Topic.IS_AWAY: "{} is away; a bot covers",
    Topic.DROPPED_OUT: "{} dropped out",
    Topic.LEFT: "{} left",
    Topic.IS_HOST: "{} is the host now",
    Topic.IS_ORGANISER: "{} is this room's organiser now.",
    Topic.KEY_IS_KNOWN: "Your key is known here as {}.",
    Topic.NAME_WAS_TAKEN: "That name is taken, so you play as {}.",
    Topic.NAME_WAS_TOO_LONG: "That name is too long, so you play as {}.",
    Topic.LINK_QUESTION: (
        "Are you also {}? If so, this record and that one become one, for good. Answer yes or no."
    ),
    Topic.LINKED: "Linked. You are now {} on both devices.",
    Topic.SEAT_IS_KEPT_FOR_NAME: "Are you {}? Enter your rejoin code to get your seat.",
    Topic.STILL_SEATED: "You still have a seat at {}; leave it first.",
    Topic.SAT_DOWN_LATE: "You sat down late, so this game will not count on your record.",
    Topic.NOT_DEALT_IN: "You were not ready, so you are watching this game.",
    Topic.GAME_IS_FULL: "This game is full. You will be dealt into the next.",
    Topic.PROGRAM_TURNED_AWAY: "That table is for people only.",
    Topic.SENT_AWAY: "The organiser has removed you from that room.",
    Topic.NOT_RECORDED: "The server cannot save this game, so it will not be counted.",
    Topic.ANNOUNCEMENT: "Operator: {}",
    Topic.TOO_MUCH_INPUT: "That was too much input at once, so it was dropped.",
    Topic.PASTE_TOO_LONG: "A paste can be {} bytes at most.",
    Topic.NOBODY_CAME_BACK: "Nobody came back to that table.",
    Topic.EVERYONE_LEFT: "Everyone has left that table.",
    Topic.GAME_FAULT: "That game hit a fault and had to stop. Sorry! It is kept in the records.",
    Topic.CONNECTED_ELSEWHERE: "You connected from somewhere else.",
    Topic.LINKED_ELSEWHERE: (
        "Linked. Both devices are now one player, and the other one has taken over. "
        "Connect again to play here."
    ),
    Topic.RECORD_MERGED: "Your two records are now one. Connect again.",
    Topic.RECORD_DELETED: "Your record was deleted.",
    Topic.SEAT_TAKEN_ELSEWHERE: "You took this seat from another connection.",
    Topic.SCREEN_FAULT: "Sorry, your screen hit a fault. Connect again to carry on.",
    Topic.KICKED: "An operator kicked you.",
    Topic.BANNED: "You are banned from this server.",
    Topic.RESTARTING: "The server is restarting. Games are kept: connect again in a moment.",
    Topic.LINK_LOST: "The connection was lost.",
    Topic.LINK_SILENT: "Your connection stopped answering.",
    Topic.IDLE: "You were idle for {} minutes.",
    Topic.FLOOD: "That was far too much input, so the connection was closed.",
}
REFUSALS = {
    Reason.SESSION_ENDED: "This connection has ended.",
    Reason.TOO_FAST: "Not so fast. Try again in a moment.",
    Reason.RECORDS_FAILED: "The server could not use its records. Try again later.",
    Reason.BAD_NAME: "A name is 1 to {} characters wide.",
    Reason.NAME_TOO_LONG: "That is too long. A name is 1 to {} characters wide.",
    Reason.NAME_TAKEN: "The name {} is taken.",
    Reason.NAME_RESERVED: "The name {} is taken. Choose another.",
    Reason.GUEST_HAS_NO_KEY: "You came without an SSH key, so there is no key to link.",
    Reason.GUEST_HAS_NO_RECORD: "Guests have no record. Connect with an SSH key to get one.",
    Reason.NOT_WHILE_PLAYING: "That must wait until your game is over.",
    Reason.PROGRAM_IS_PLAYING: "That must wait until your program's game is over.",
    Reason.NO_SUCH_LOOK: "There is no such face or colour.",
    Reason.OWN_LINK_CODE: "That is your own link code. Enter it on your other device.",
    Reason.NOTHING_ASKED: "There is no question to answer.",
    Reason.LEAVE_FIRST: "Leave the table first.",
    Reason.NO_REPLAY: "That game has no replay for you.",
    Reason.NO_RESULTS: "No game has finished under the code {}.",
    Reason.BAD_CODE: "A table code is 1 to 16 letters, digits or dashes.",
    Reason.NO_SUCH_TABLE: "There is no table {}.",
    Reason.WRONG_LINK_CODE: "That link code is wrong, used or too old.",
    Reason.WRONG_REJOIN_CODE: "No seat is kept for that rejoin code.",
    Reason.TOO_MANY_WRONG_CODES: "Too many wrong codes. Wait a few seconds.",
    Reason.TOO_MANY_NEW_CODES: "Too many new tables from your address. Wait a few seconds.",
    Reason.TOO_MANY_NEW_TABLES: "That is a lot of new tables. Try again in a moment.",
    Reason.STILL_AT_TABLE: "You are still at table {}. Leave it first.",
    Reason.NOT_AT_TABLE: "You are no longer at that table.",
    Reason.BAD_PLAYER_COUNT: f"A game takes {MIN_PLAYERS} to {MAX_PLAYERS} players.",
    Reason.IS_TUTORIAL: "That table is someone's tutorial.",
    Reason.IS_CHALLENGE: "That game is for one person alone, and is played as it is dealt.",
    Reason.RIVAL_IS_LATER: "Beat {} first.",
    Reason.NOT_IN_LESSON: "That is not part of this lesson",
    Reason.TOO_MANY_WATCHERS: "That table has all the spectators it can take.",
    Reason.TABLE_FULL: "The table is full.",
    Reason.GAME_BEGUN: "The game has begun.",
    Reason.NOT_HOST: "Only the host, {}, can do that.",
    Reason.HOST_IS_HERE: "{} is the host, and is here.",
    Reason.NOBODY_TO_PLAY: "Nobody is ready to play.",
    Reason.NOT_ORGANISER: "Only this room's organiser can do that.",
    Reason.NOT_IN_ROOM: "Nobody else in this room is called {}.",
    Reason.GUEST_CANNOT_ORGANISE: "{} is a guest, and an organiser needs a record.",
    Reason.KEPT_OUT: "The organiser keeps you out of that room.",
    Reason.NOT_KEPT_OUT: "Nobody called {} is kept out.",
    Reason.TOO_MANY_KEPT_OUT: "A room can keep {} people out at most.",
    Reason.NO_BOT_THERE: "No bot sits there.",
    Reason.NOBODY_THERE: "No one sits there.",
    Reason.PARTY_FULL: f"That table has {MOST_IN_A_PARTY} players, which is all that it can take.",
    Reason.BAD_PARTY_LENGTH: f"A party lasts {PARTY_MINUTES[0]} to {PARTY_MINUTES[-1]} minutes.",
    Reason.NOTHING_TO_WATCH: "No such table is playing now.",
    Reason.NO_PROGRAMS: "That table is for people only.",
    Reason.CHAT_TOO_LONG: "That is over {} characters.",
    Reason.TOO_MANY_MUTED: "You can mute {} people at most.",
}


class BadInput(Exception):
    """A front's own refusal of a key or a line, already in words. Nothing was changed."""


def notice_text(notice: Notice) -> str:
    return NOTICES[notice.topic].format(notice.subject)


def refusal_text(error: Refused | BadInput) -> str:
    if isinstance(error, BadInput):
        return str(error)
    return REFUSALS[error.reason].format(error.subject)

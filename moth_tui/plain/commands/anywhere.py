"""Commands that work in the lobby and at a table: who is here, records, rules and settings."""

from msgspec.structs import replace

from moth_tui.contract.session import Session
from moth_tui.contract.values import TableListing
from moth_tui.plain.commands import account
from moth_tui.plain.commands.command import Command, Reply, choose
from moth_tui.words.challenges import EMPTY_BOARD, board_line
from moth_tui.words.leaderboard import record_words
from moth_tui.words.notices import BadInput
from moth_tui.words.rules import CREDIT, SECTIONS
from moth_tui.words.sentences import plural

_TOP_PLACES = 10


def _who(session: Session, _: str) -> Reply:
    lobby = session.lobby()
    names, more = ", ".join(lobby.names), lobby.online - len(lobby.names)
    if more > 0:
        return [f"{lobby.online} online: {names} and {more} more."]
    return [f"{lobby.online} online: {names}."]


def _tables(session: Session, _: str) -> Reply:
    lobby = session.lobby()
    if not lobby.tables:
        return ["No public tables."]
    return [f"{plural(lobby.table_count, 'public table')}.", *map(_sign, lobby.tables)]


def _sign(table: TableListing) -> str:
    seated = f"{plural(table.people, 'player')}, {plural(table.bots, 'bot')}"
    return f"{table.code}: {'playing' if table.playing else 'open'}, host {table.host}, {seated}."


def _top(session: Session, period: str) -> Reply:
    period = choose(period or "week", "week", "all", "daily", "programs")
    board = session.account.leaderboard()
    if period == "daily":
        lines = [f"{board_line(placing)}." for placing in board.daily[:_TOP_PLACES]]
        return ["Today's deal.", *(lines or [EMPTY_BOARD])]
    title, standings = {
        "week": ("This week.", board.week),
        "all": ("All time.", board.all_time),
        "programs": ("Programs.", board.programs),
    }[period]
    lines = [f"{s.place}. {s.name}: {record_words(s)}." for s in standings[:_TOP_PLACES]]
    return [title, *(lines or ["No games yet."])]


def _rules(session: Session, topic: str) -> Reply:
    lines = [f"{title}. {body}" for title, body in SECTIONS if topic.lower() in title.lower()]
    if not lines:
        raise BadInput(f"The topics are: {', '.join(title for title, _ in SECTIONS)}")
    return lines if topic else [*lines, CREDIT]


def _switch(setting: str, summary: str) -> Command:
    def run(session: Session, typed: str) -> Reply:
        own = session.account
        if typed:
            is_on = choose(typed, "on", "off") == "on"
            own.save_settings(replace(own.settings, **{setting: is_on}))
        return [f"{setting.capitalize()} {'on' if getattr(own.settings, setting) else 'off'}."]

    return Command(f"{setting} [on or off]", summary, run)


def _mute(session: Session, name: str) -> Reply:
    if not session.is_muted(name):
        session.toggle_mute(name)
    return [f"Muted {name}."]


def _unmute(session: Session, name: str) -> Reply:
    if not session.is_muted(name):
        raise BadInput("Nobody of that name is muted")
    session.toggle_mute(name)
    return [f"Unmuted {name}."]


COMMANDS = (
    Command("who", "who is online", _who),
    Command("tables", "the public tables", _tables),
    Command("top [week, all, daily or programs]", "the leaderboard", _top),
    *account.COMMANDS,
    Command("rules [TOPIC]", "the rules in brief", _rules),
    Command("mute NAME", "hear no chat from them", _mute),
    Command("unmute NAME", "hear them again", _unmute),
    _switch("bell", "a beep when you must act"),
    _switch("hints", "advice during a game"),
    _switch("ascii", "names and chat in ASCII only"),
)

"""Commands that work in the lobby and at a table: who is here, records, rules and settings."""

from msgspec.structs import replace

from moth_tui.contract.records import Standing
from moth_tui.contract.session import Session
from moth_tui.contract.values import TableListing
from moth_tui.plain.commands.command import Command, Reply, choose
from moth_tui.words.notices import BadInput
from moth_tui.words.results import league_lines, result_lines
from moth_tui.words.rules import CREDIT, SECTIONS
from moth_tui.words.sentences import plural

_TOP_PLACES = 10


def _who(session: Session, _: str) -> Reply:
    lobby = session.lobby()
    more = lobby.online - len(lobby.names)
    return [f"{lobby.online} online: {', '.join(lobby.names)}{f' and {more} more' * (more > 0)}."]


def _tables(session: Session, _: str) -> Reply:
    lobby = session.lobby()
    if not lobby.tables:
        return ["No public tables."]
    return [f"{plural(lobby.table_count, 'public table')}.", *map(_sign, lobby.tables)]


def _sign(table: TableListing) -> str:
    seated = f"{plural(table.people, 'player')}, {plural(table.bots, 'bot')}"
    return f"{table.code}: {'playing' if table.playing else 'open'}, host {table.host}, {seated}."


def _top(session: Session, period: str) -> Reply:
    period = choose(period or "week", "week", "all", "programs")
    board = session.account.leaderboard()
    title, standings = {
        "week": ("This week.", board.week),
        "all": ("All time.", board.all_time),
        "programs": ("Programs.", board.programs),
    }[period]
    lines = [f"{n}. {s.name}: {_results(s)}." for n, s in enumerate(standings[:_TOP_PLACES], 1)]
    return [title, *(lines or ["No games yet."])]


def _results(standing: Standing) -> str:
    wins, games = plural(standing.wins, "win"), plural(standing.games, "game")
    return f"rating {standing.rating}, {wins} in {games}"


def _results_under(session: Session, code: str) -> Reply:
    if code or session.table is None:
        return result_lines(session.account.results(code or _party_code(session, "results")))
    result = session.table.results()
    return ["No game has finished here yet."] if result is None else result_lines(result)


def _league(session: Session, code: str) -> Reply:
    if code or session.table is None:
        return league_lines(session.account.league(code or _party_code(session, "league")))
    return league_lines(session.table.league())


def _party_code(session: Session, verb: str) -> str:
    if session.party is None:
        raise BadInput(f"Away from a table, give its code, as in: {verb} lunch")
    return session.party.info.code


def _profile(session: Session, _: str) -> Reply:
    name, profile = session.account.name, session.account.profile()
    if profile is None:
        return [f"You are {name}, a guest. Connect with an SSH key to keep a name and a rating."]
    ever = profile.all_time
    lines = [
        f"You are {name}: {_results(ever)}.",
        f"This week: {plural(profile.week.wins, 'win')} in {plural(profile.week.games, 'game')}.",
        f"{plural(ever.moths_smuggled, 'moth')} smuggled.",
    ]
    if ever.catch_rate is not None:
        lines.append(f"{ever.catch_rate:.0%} of your accusations were right.")
    if ever.best_slap_ms is not None:
        lines.append(f"Best slap {ever.best_slap_ms} ms, median {ever.median_slap_ms} ms.")
    return lines


def _rules(session: Session, topic: str) -> Reply:
    lines = [f"{title}. {body}" for title, body in SECTIONS if topic.lower() in title.lower()]
    if not lines:
        raise BadInput(f"The topics are: {', '.join(title for title, _ in SECTIONS)}")
    return lines if topic else [*lines, CREDIT]


def _switch(setting: str, summary: str) -> Command:
    def run(session: Session, typed: str) -> Reply:
        account = session.account
        if typed:
            is_on = choose(typed, "on", "off") == "on"
            account.save_settings(replace(account.settings, **{setting: is_on}))
        return [f"{setting.capitalize()} {'on' if getattr(account.settings, setting) else 'off'}."]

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
    Command("top [week, all or programs]", "the leaderboard", _top),
    Command("results [CODE]", "the latest game here, or under that code", _results_under),
    Command("league [CODE]", "this month's league here, or under that code", _league),
    Command("profile", "your record", _profile),
    Command("rules [TOPIC]", "the rules in brief", _rules),
    Command("mute NAME", "hear no chat from them", _mute),
    Command("unmute NAME", "hear them again", _unmute),
    _switch("bell", "a beep when you must act"),
    _switch("ascii", "names and chat in ASCII only"),
)

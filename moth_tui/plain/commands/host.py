"""The host's commands in the waiting room."""

from msgspec.structs import replace

from moth_tui.bots.levels import Level
from moth_tui.contract.session import Session
from moth_tui.plain import describe
from moth_tui.plain.commands.command import Command, Reply, choose, table_of
from moth_tui.plain.naming import find_seat, names_at
from moth_tui.words.notices import BadInput


def _add(session: Session, typed: str) -> None:
    table, words = table_of(session), [word for word in typed.lower().split() if word != "bot"]
    level = Level(choose(" ".join(words), *Level)) if words else None
    table.add_bot()
    if level is not None:
        table.set_level(len(table.info.seats) - 1, level)


def _remove(session: Session, name: str) -> None:
    table = table_of(session)
    bots = [seat for seat, label in enumerate(table.info.seats) if label.level is not None]
    if not bots:
        raise BadInput("There is no bot to remove")
    table.remove_bot(bots[-1] if name.lower() in ("", "bot") else find_seat(name, names_at(table)))


def _level(session: Session, typed: str) -> None:
    table, (name, _, level) = table_of(session), typed.rpartition(" ")
    table.set_level(find_seat(name, names_at(table)), Level(choose(level, *Level)))


def _oldest(session: Session, name: str) -> Reply:
    table = table_of(session)
    seat = find_seat(name, names_at(table))
    is_already = seat == table.info.oldest
    table.mark_oldest(seat)
    return [f"{names_at(table)[seat]} is the first Guard already."] * is_already


def _rule(name: str, rule: str, on: str, off: str, summary: str) -> Command:
    def run(session: Session, typed: str) -> Reply:
        table = table_of(session)
        info = table.info
        table.configure(replace(info.settings, **{rule: choose(typed, on, off) == on}))
        is_unchanged = describe.choices(info) == describe.choices(table.info)
        return ["It is so already."] * is_unchanged

    return Command(f"{name} {on} or {off}", summary, run)


def _minutes(session: Session, typed: str) -> Reply:
    table = table_of(session)
    if not (typed.isascii() and typed.isdigit()):
        raise BadInput("Type the minutes as a number, as in: party 30")
    table.configure(replace(table.info.settings, party_minutes=int(typed)))
    return [] if table.info.starts_party else [describe.party_length(table.info)]


COMMANDS = (
    Command("start", "deal; Enter alone does too", lambda session, _: table_of(session).start()),
    Command("add [LEVEL]", "seat a bot: easy, normal or hard", _add, ("bot",)),
    Command("remove [BOT]", "send a bot away", _remove),
    Command("level BOT LEVEL", "change a bot's skill", _level),
    Command("oldest NAME", "choose the first Guard", _oldest),
    _rule("length", "single_round", "short", "full", "one round, or one for each player"),
    Command("party MINUTES", "how long six or more play", _minutes),
    _rule("timers", "relaxed", "relaxed", "normal", "relaxed ones are four times as long"),
    _rule("make", "public", "public", "private", "the lobby lists a public table"),
    _rule("programs", "programs", "on", "off", "whether players' own programs may sit down"),
)

"""Commands for anyone at a table, before, during and after a game."""

from msgspec.structs import replace

from moth_tui.bots.levels import Level
from moth_tui.contract.session import Session
from moth_tui.game.phases import Finished
from moth_tui.plain import describe
from moth_tui.plain.commands.command import Command, Reply, choose, table_of
from moth_tui.words import sentences
from moth_tui.words.notices import BadInput


def _is_playing(session: Session) -> bool:
    view = table_of(session).view
    return view is not None and not isinstance(view.phase, Finished)


def _invite(session: Session, _: str) -> Reply:
    table = table_of(session)
    return list(filter(None, (describe.invite(table.info), describe.way_back(table))))


def _sit(session: Session, _: str) -> Reply:
    table = table_of(session)
    if table.seat is not None:
        raise BadInput("You have a seat already")
    table.ask_for_seat()
    return [sentences.WATCHING[table.seat_request]] * (table.seat is None)


def _rematch(session: Session, typed: str) -> Reply:
    table = table_of(session)
    if table.seat is None:
        return _sit(session, "")
    if table.view is None or _is_playing(session):
        raise BadInput("A rematch is for after the game")
    level = Level(choose(typed, *Level)) if typed else None
    table.rematch(level)
    if level is not None:
        session.account.save_settings(replace(session.account.settings, bot_level=level))
    return ["You are ready."] * (table.seat in table.info.rematch)


def _leave(session: Session, confirmation: str) -> None:
    table = table_of(session)
    is_costly = _is_playing(session) and table.seat is not None and table.info.coaching is None
    if is_costly and confirmation.lower() != "now":
        raise BadInput("That gives your seat up for good. To do it, type: leave now")
    table.leave()


COMMANDS = (
    Command(
        "table",
        "how things stand",
        lambda session, _: describe.table(table_of(session)),
        ("t", "status"),
    ),
    Command("say TEXT", "chat", lambda session, text: table_of(session).say(text), ("chat",)),
    Command("invite", "how others join, and how a guest gets back", _invite),
    Command("sit", "stop watching and take a seat", _sit),
    Command("rematch [LEVEL]", "play again; a host can change the bots", _rematch),
    Command("reopen", "back to the waiting room", lambda session, _: table_of(session).reopen()),
    Command("leave [now]", "go to the lobby", _leave, ("lobby",)),
)

"""The lobby's commands: the ways to a table, and the player's name."""

from moth_tui.contract.session import Session
from moth_tui.plain.commands.command import Command, Reply, choose
from moth_tui.words.solo import read_solo


def _solo(session: Session, typed: str) -> None:
    session.solo(*read_solo(typed.split()))


def _create(session: Session, access: str) -> None:
    session.create(public=choose(access or "private", "public", "private") == "public")


def _name(session: Session, name: str) -> Reply:
    if name:
        session.account.rename(name)
    return [f"You are {session.account.name}."]


def _link(session: Session, code: str) -> Reply:
    if not code:
        code = session.account.link_code()
        return [f"On your other machine, within 10 minutes, type: link {code}"]
    session.account.link_key(code)
    return [f"You are now {session.account.name}."]


COMMANDS = (
    Command(
        "quick [play]", "an open table, or bots", lambda session, _: session.quick_play(), ("play",)
    ),
    Command("solo [PLAYERS] [LEVEL]", "play against easy, normal or hard bots", _solo),
    Command("tutorial", "learn to play", lambda session, _: session.tutorial()),
    Command("create [public or private]", "host a table", _create),
    Command("join CODE", "sit at that table", lambda session, code: session.join(code)),
    Command("watch CODE", "watch that table", lambda session, code: session.watch(code)),
    Command("rejoin CODE", "get a guest's seat back", lambda session, code: session.rejoin(code)),
    Command("name [NAME]", "hear or change your name", _name),
    Command("link [CODE]", "use one record from two machines", _link),
)

"""The lobby's commands: the ways to a table, and the player's name."""

from moth_tui.contract import Link
from moth_tui.game.cards import MAX_PLAYERS, MIN_PLAYERS
from moth_tui.plain.commands.command import Command, Reply, choose

_PLAYERS = tuple(map(str, range(MIN_PLAYERS, MAX_PLAYERS + 1)))


def _solo(link: Link, players: str) -> None:
    link.solo(int(choose(players or _PLAYERS[0], *_PLAYERS)))


def _create(link: Link, access: str) -> None:
    link.create(public=choose(access or "private", "public", "private") == "public")


def _name(link: Link, name: str) -> Reply:
    if name:
        link.account.rename(name)
    return [f"You are {link.account.name}."]


def _link(link: Link, code: str) -> Reply:
    if not code:
        code = link.account.link_code()
        return [f"On your other machine, within 10 minutes, type: link {code}"]
    link.account.link_key(code)
    return [f"This key is now {link.account.name}."]


COMMANDS = (
    Command("quick [play]", "an open table, or bots", lambda link, _: link.quick_play(), ("play",)),
    Command("solo [PLAYERS]", "play against bots", _solo),
    Command("tutorial", "learn to play", lambda link, _: link.tutorial()),
    Command("create [public or private]", "host a table", _create),
    Command("join CODE", "sit at that table", lambda link, code: link.join(code)),
    Command("watch CODE", "watch that table", lambda link, code: link.watch(code)),
    Command("rejoin CODE", "get a guest's seat back", lambda link, code: link.rejoin(code)),
    Command("name [NAME]", "hear or change your name", _name),
    Command("link [CODE]", "use one record from two machines", _link),
)

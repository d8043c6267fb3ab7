"""Finds the command that a line names, and explains them all."""

from moth_tui.contract import Link, Refused
from moth_tui.plain.commands import anywhere, game, host, lobby, table
from moth_tui.plain.commands.command import Command, Reply
from moth_tui.plain.naming import read_card
from moth_tui.text import cut

_LONGEST_QUOTED = 20


def obey(link: Link, line: str) -> Reply:
    """Raises `Refused`."""
    word, _, argument = line.partition(" ")
    place = link.place
    if place is not None and place.view is not None and read_card(line):
        game.lay(link, line)
        return None
    own, shared = _offered(link)
    command = _find(word, own + shared)
    if command is None:
        raise Refused(_why_not(word))
    if not command.accepts(argument):
        raise Refused(f"Type it as: {command.usage}")
    return command.run(link, argument)


def _offered(link: Link) -> tuple[tuple[Command, ...], tuple[Command, ...]]:
    """The commands for this very place, and those that it shares with others."""
    if link.place is None:
        return lobby.COMMANDS, _ANYWHERE
    return host.COMMANDS if link.place.view is None else game.COMMANDS, table.COMMANDS + _ANYWHERE


def _find(word: str, commands: tuple[Command, ...]) -> Command | None:
    return next((c for c in commands if word.lower() in (c.name, *c.aliases)), None)


def _why_not(word: str) -> str:
    for where, commands in SCOPES.items():
        if (command := _find(word, commands)) is not None:
            return f"{command.name} works only {where}"
    return f"Unknown command: {cut(word, _LONGEST_QUOTED)}. Type help"


def _help(link: Link, word: str) -> Reply:
    own, shared = _offered(link)
    if word:
        command = _find(word, sum(SCOPES.values(), own))
        if command is None:
            raise Refused(_why_not(word))
        return [command.explain()]
    also = ", ".join(command.name for command in shared)
    return [*map(Command.explain, own), f"Also: {also}, quit."]


_ANYWHERE = (*anywhere.COMMANDS, Command("help [COMMAND]", "what you can type", _help, ("?",)))
SCOPES = {
    "in a game": game.COMMANDS,
    "in the waiting room": host.COMMANDS,
    "at a table": table.COMMANDS,
    "in the lobby": lobby.COMMANDS,
    "anywhere": _ANYWHERE,
}

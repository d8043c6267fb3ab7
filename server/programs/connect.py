"""`moth bot`: joins a program's stdin and stdout to a server, through the user's own `ssh`."""

from contextlib import suppress
from typing import IO

import click
import msgspec

from moth_tui.bots.levels import Level
from moth_tui.game.cards import MAX_PLAYERS, MIN_PLAYERS
from moth_tui.protocol.messages import Error, Result
from moth_tui.words.text import clean
from server.programs import child


@click.command("bot")
@click.argument("host")
@click.argument("command", nargs=-1, required=True)
@click.option("--join", metavar="CODE", help="Sit at that table, instead of a game against bots.")
@click.option("--rejoin", metavar="CODE", help="Get a guest program's seat back.")
@click.option(
    "--players",
    type=click.IntRange(MIN_PLAYERS, MAX_PLAYERS),
    metavar="N",
    help=f"Seats in a game against bots.  [default: {MIN_PLAYERS}]",
)
@click.option("--level", type=click.Choice([level.value for level in Level]), help="Of the bots.")
@click.option("-p", "--port", type=click.IntRange(1, 65535), metavar="PORT", help="As for ssh.")
@click.option("-i", "identity", metavar="KEY_FILE", help="As for ssh.")
@click.option("-o", "ssh_options", multiple=True, metavar="OPTION", help="As for ssh.")
def bot(
    host: str,
    command: tuple[str, ...],
    join: str | None,
    rejoin: str | None,
    players: int | None,
    level: str | None,
    port: int | None,
    identity: str | None,
    ssh_options: tuple[str, ...],
) -> None:
    """Play one game on a server with your own program.

    HOST is [NAME@]HOST[:PORT], and COMMAND is as in "python my_bot.py".
    """
    if sum(map(bool, (join, rejoin, players or level))) > 1:
        raise click.UsageError("Give --join, or --rejoin, or --players and --level.")
    entry = ["solo", str(players or MIN_PLAYERS), *filter(None, [level])]
    if join or rejoin:
        entry = ["join", join] if join else ["rejoin", str(rejoin)]
    flags = [f"-o{option}" for option in ssh_options]
    if port:
        flags.append(f"-p{port}")
    if identity:
        flags.append(f"-i{identity}")
    has_port = host.count(":") == 1 or "]:" in host
    if has_port and not host.rpartition(":")[2].isdigit():
        raise click.UsageError("HOST is written as [NAME@]HOST[:PORT].")
    destination = f"ssh://{host}" if has_port and "://" not in host else host

    words = child.split_command(command[0]) if len(command) == 1 else command
    program = child.start(words)
    assert program.stdin is not None and program.stdout is not None
    try:
        # The program writes straight to ssh, so the server sees at once if it dies.
        ssh = child.start(["ssh", "-T", *flags, "--", destination, "bot", *entry], program.stdout)
        program.stdout.close()
        try:
            assert ssh.stdout is not None
            last = _relay(ssh.stdout, program.stdin)
        finally:
            child.stop(ssh)
    finally:
        ending = child.stop(program)

    if isinstance(last, Result):
        for standing in last.standings:
            points = "1 point" if standing.points == 1 else f"{standing.points} points"
            mark = " <" if standing.seat is not None and standing.seat == last.seat else ""
            click.echo(f"{standing.place}. {clean(standing.name)}: {points}{mark}")
    elif isinstance(last, Error):
        cause = f" The program {ending}." if program.returncode else ""
        raise click.ClickException(clean(last.message) + cause)
    else:
        raise click.ClickException(
            f"The game has no result: ssh ended with status {ssh.returncode}."
        )


def _relay(server: IO[bytes], program: IO[bytes]) -> Result | Error | None:
    """Passes on every line. Returns the message with which the server ended, if any."""
    line = b""
    for line in server:
        with suppress(OSError):  # The program has died, and the server will soon say so.
            program.write(line)
            program.flush()
    try:
        last: Result | Error = msgspec.json.Decoder(Result | Error).decode(line)
    except msgspec.DecodeError:
        return None
    return None if isinstance(last, Error) and last.code != "ended" else last

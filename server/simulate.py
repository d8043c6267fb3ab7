"""`moth simulate`: measures the game's balance by playing bots against each other."""

import json
import secrets
import sys
from collections.abc import Iterable
from contextlib import ExitStack

import click

from moth_tui.bots.arena import report, simulation
from moth_tui.bots.arena.strategies import SKILLED, STRATEGIES
from moth_tui.game.cards import MAX_PLAYERS, MIN_PLAYERS
from moth_tui.game.house_rules import HOUSE_RULES, with_rules
from moth_tui.game.options import Options
from server.programs.child import split_command
from server.programs.simulated import SimulatedProgram

_STRATEGY = click.Choice(list(STRATEGIES))


def _listing(heading: str, names: Iterable[str]) -> str:
    return "\n".join(["\b", heading, *(f"  {name}" for name in names), ""])


@click.command(
    epilog=f"{_listing('Strategies:', STRATEGIES)}\n{_listing('House rules:', HOUSE_RULES)}"
)
@click.option(
    "--players",
    type=click.IntRange(MIN_PLAYERS, MAX_PLAYERS),
    default=4,
    show_default=True,
    metavar="N",
    help="Seats at the table.",
)
@click.option(
    "--rounds",
    type=click.IntRange(min=1),
    default=1000,
    show_default=True,
    metavar="N",
    help="Rounds to play. A game is one round per player.",
)
@click.option("--seed", type=int, metavar="N", help="Repeat a run exactly.  [default: random]")
@click.option(
    "--seat",
    "seats",
    type=_STRATEGY,
    multiple=True,
    metavar="STRATEGY",
    help="Give one seat this strategy. May be repeated.",
)
@click.option(
    "--against",
    type=_STRATEGY,
    default=SKILLED,
    show_default=True,
    metavar="STRATEGY",
    help="The strategy of every other seat.",
)
@click.option(
    "--turn-ms",
    type=click.IntRange(1, Options().turn_ms),
    metavar="N",
    help="Every bot's time for a turn, unless its habit sets one.  [default: about 3300]",
)
@click.option(
    "--program",
    "commands",
    multiple=True,
    metavar="COMMAND",
    help='Give one seat to your own program, as in "python my_bot.py". May be repeated.',
)
@click.option(
    "--rule",
    "rules",
    type=click.Choice(list(HOUSE_RULES), case_sensitive=False),
    multiple=True,
    metavar="NAME",
    help="Play under this house rule. May be repeated.",
)
@click.option("--no-tell", is_flag=True, help="Let every card slip as quickly as a number.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def simulate(
    players: int,
    rounds: int,
    seed: int | None,
    seats: tuple[str, ...],
    against: str,
    turn_ms: int | None,
    commands: tuple[str, ...],
    rules: tuple[str, ...],
    no_tell: bool,
    as_json: bool,
) -> None:
    """Play bots against each other and report the balance."""
    if len(seats) > players:
        raise click.UsageError(f"--seat was given {len(seats)} times for {players} players.")
    if len(seats) + len(commands) > players:
        raise click.UsageError(f"With {players} players, there is no seat for --program.")
    names = [f"program {number}" for number in range(1, len(commands) + 1)]
    if len(commands) == 1:
        names = ["program"]
    seats = (*names, *seats)
    lineup = [*seats, *[against] * (players - len(seats))]
    if seed is None:
        seed = secrets.randbelow(1_000_000)
    options = with_rules(Options(tell=not no_tell), rules)

    with ExitStack() as stack:
        programs = [
            stack.enter_context(SimulatedProgram(split_command(command), turn_ms, name))
            for name, command in zip(names, commands, strict=True)
        ]
        bar = click.progressbar(length=rounds, label="Simulating", file=sys.stderr)
        stack.enter_context(bar)
        seaters = {program.name: program.sit_down for program in programs}
        figures = simulation.run(lineup, rounds, seed, options, bar.update, turn_ms, seaters)
    for program in programs:
        if program.bad_lines:
            count, first = program.bad_lines, program.first_error
            click.echo(f"Bad lines from {program.name}: {count}. The first: {first}", err=True)

    if as_json:
        setup = {"players": players, "rounds": rounds, "seed": seed, "tell": options.tell}
        seating = {"rules": options.rules, "turn_ms": turn_ms, "lineup": lineup}
        click.echo(json.dumps(setup | seating | report.as_data(figures), indent=2))
    else:
        click.echo(f"Simulated rounds: {rounds}. Seed: {seed}. Seats: {', '.join(lineup)}.")
        if options.rules:
            click.echo(f"House rules: {', '.join(options.rules)}.")
        click.echo("95% confidence intervals are in brackets.\n")
        click.echo(report.as_text(figures))

"""Seeded games played by monkeys: mostly plausible commands, with plenty of nonsense."""

from random import Random

from moth_tui.game import commands as cmd
from moth_tui.game import legal
from moth_tui.game.cards import DECK, FACE_DOWN
from moth_tui.game.house_rules import HOUSE_RULES, with_rules
from moth_tui.game.phases import Finished, Race
from moth_tui.game.ruling import Conditions
from moth_tui.game.visibility import see_state
from tests.game.harness import OPTIONS, Table

MOST_COMMANDS = 20_000


def random_move(state, seat, rng):
    """Legal or not. Accusations are mostly of a rustle, or no round would last."""
    view = see_state(state, seat)
    seats = len(state.seats)
    if rng.random() < 0.5:
        if legal.must_react(view):
            reaction_ms, early = rng.randrange(-50, 900), rng.choice((0, 0, 0, 1, 9))
            return cmd.React(view.step, reaction_ms, early, legal.card_to_throw(view))
        if (move := legal.default_move(view)) is not None:
            return move
        rustling = [index for index, other in enumerate(view.seats) if other.rustle]
        if view.is_guard and rustling and rng.random() < 0.5:
            return cmd.Accuse(rng.choice(rustling))
    step = view.step - (rng.random() < 0.1)
    card = rng.choice(view.hand if view.hand and rng.random() < 0.9 else (*DECK, FACE_DOWN))
    target = rng.randint(-1, seats)
    return rng.choice(
        (
            cmd.Play(step, card),
            cmd.Draw(step),
            cmd.Give(step, card, target),
            cmd.Decline(step),
            cmd.React(step, 300),
            cmd.Ready(step),
            cmd.Sneak(card),
            cmd.Fake(),
            cmd.Aim(target),
            cmd.Accuse(target),
        )
    )


def random_table(seed):
    """Every third table is quick, so that windows open and close within one race.

    Every fourth plays all the house rules at once.
    """
    rng = Random(seed)
    players = 3 + seed % 3
    options = OPTIONS.faster(4) if seed // 3 % 3 == 0 else OPTIONS
    if seed % 4 == 3:
        options = with_rules(options, HOUSE_RULES)
    return Table.shuffled(players, seed, options, oldest=rng.randrange(players))


def random_commands(table, seed):
    """Yields (seat, command) for the caller to send, until the game is over."""
    rng = Random(seed)
    players = len(table.state.seats)
    for _ in range(MOST_COMMANDS):
        state = table.state
        if isinstance(state.phase, Finished):
            return
        luck = rng.random()
        if state.deadline <= table.now or luck < 0.01:
            yield None, cmd.Tick()
        elif luck < 0.013:
            yield None, cmd.Resume()
        elif luck < 0.0135:
            yield None, cmd.CallTime()
        elif luck < 0.03:
            trips = tuple(rng.choice((0, 80, 900)) for _ in range(players))
            table.conditions = Conditions(trips, rng.choice((0, 0, 300)))
        elif luck < 0.05:
            table.now = state.deadline + rng.choice((0, 0, 700))
        else:
            seat = rng.randrange(players)
            yield seat, random_move(state, seat, rng)
            table.now += rng.randrange(80 if isinstance(state.phase, Race) else 300)
    raise AssertionError(f"the game with seed {seed} did not end")


def random_game(seed):
    table = random_table(seed)
    for seat, command in random_commands(table, seed):
        table.send(seat, command)
    return table

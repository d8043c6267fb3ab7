"""Plays one game between bots, jumping from each moment that matters to the next."""

from collections.abc import Sequence
from random import Random

from moth_tui.bots.bot import Bot
from moth_tui.bots.memory import MEMORABLE
from moth_tui.bots.profiles import Profile
from moth_tui.game.commands import Rejection, Tick
from moth_tui.game.events import Event, LampAimed, WindowClosed
from moth_tui.game.game import Game
from moth_tui.game.options import Options
from moth_tui.game.visibility import see_event

_TICK = Tick()


def play_game(
    profiles: Sequence[Profile], options: Options, rng: Random, rounds: int | None = None
) -> list[Event]:
    """The full events of a game with one bot per profile."""
    game = Game.start(len(profiles), options, rng, rounds=rounds)
    bots = [Bot(profile, rng) for profile in profiles]
    while (now := game.state.deadline) is not None:
        actor = None
        for seat, bot in enumerate(bots):
            if bot.wake_at is not None and bot.wake_at < now:
                actor, now = seat, bot.wake_at
        command = _TICK if actor is None else bots[actor].act(game.view(actor), now)
        if command is None:
            continue
        step = game.state.step
        events = game.apply(actor, command, now)
        if isinstance(events, Rejection):
            raise RuntimeError(f"seat {actor} was refused {command}: {events}")
        _inform(bots, game, events, now, actor, game.state.step != step)
    return game.events


def _inform(
    bots: list[Bot], game: Game, events: list[Event], now: int, actor: int | None, new_step: bool
) -> None:
    """Views are most of a simulation's cost, so only seats with something to decide get one."""
    guard = game.state.guard
    events = [event for event in events if type(event) in MEMORABLE]
    is_opening = any(isinstance(event, LampAimed | WindowClosed) for event in events)
    for seat, bot in enumerate(bots):
        seen = events and [known for event in events if (known := see_event(event, seat, guard))]
        if new_step or seat in (guard, actor) or (is_opening and game.state.seats[seat].charged):
            bot.observe(game.view(seat), seen, now)
        elif seen:
            bot.overhear(seen, guard)

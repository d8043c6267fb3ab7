"""Plays one game between bots, jumping from each moment that matters to the next."""

from collections.abc import Sequence
from random import Random
from typing import Protocol

from moth_tui.bots.bot import Bot
from moth_tui.bots.memory import MEMORABLE
from moth_tui.bots.profiles import Profile
from moth_tui.game.commands import Move, Rejection, Tick
from moth_tui.game.events import Event, LampAimed, WindowClosed
from moth_tui.game.game import Game
from moth_tui.game.options import Options
from moth_tui.game.views import View
from moth_tui.game.visibility import see_event

_TICK = Tick()


class Outsider(Protocol):
    """Plays a seat as a `Bot` does, and is told of every event that the seat may know of."""

    @property
    def wake_at(self) -> int | None: ...

    def observe(self, view: View, events: Sequence[Event], now: int) -> None: ...

    def act(self, view: View, now: int) -> Move | None: ...


def play_game(
    seats: Sequence[Profile | Outsider], options: Options, rng: Random, rounds: int | None = None
) -> list[Event]:
    """The full events of a game with one bot per profile."""
    game = Game.start(len(seats), options, rng, rounds=rounds)
    bots = [Bot(seat, rng) if isinstance(seat, Profile) else seat for seat in seats]
    while (now := game.state.deadline) is not None:
        actor = None
        for seat, bot in enumerate(bots):
            if (wake_at := bot.wake_at) is not None and wake_at < now:
                actor, now = seat, wake_at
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
    bots: list[Bot | Outsider],
    game: Game,
    happened: list[Event],
    now: int,
    actor: int | None,
    new_step: bool,
) -> None:
    """Views are most of a simulation's cost, so only seats with something to decide get one."""
    guard = game.state.guard
    events = [event for event in happened if type(event) in MEMORABLE]
    is_opening = any(isinstance(event, LampAimed | WindowClosed) for event in events)
    for seat, bot in enumerate(bots):
        if not isinstance(bot, Bot):
            if seen := [known for event in happened if (known := see_event(event, seat, guard))]:
                bot.observe(game.view(seat), seen, now)
            continue
        seen = events and [known for event in events if (known := see_event(event, seat, guard))]
        if new_step or seat in (guard, actor) or (is_opening and game.state.seats[seat].charged):
            bot.observe(game.view(seat), seen, now)
        elif seen:
            bot.overhear(seen, guard)

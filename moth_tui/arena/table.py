"""Plays one game between bots, jumping from each moment that matters to the next."""

from collections.abc import Sequence
from random import Random

from moth_tui.bots.bot import Bot
from moth_tui.bots.profiles import Profile
from moth_tui.game.commands import Rejection, Tick
from moth_tui.game.events import Event
from moth_tui.game.match import Match
from moth_tui.game.options import Options
from moth_tui.game.visibility import see_event

_TICK = Tick()


def play_game(
    profiles: Sequence[Profile], options: Options, rng: Random, oldest: int = 0
) -> list[Event]:
    """The full events of a game with one bot per profile."""
    match = Match.start(len(profiles), options, rng, oldest)
    bots = [Bot(profile, rng) for profile in profiles]
    while (now := match.state.deadline) is not None:
        actor = None
        for seat, bot in enumerate(bots):
            if bot.wake_at is not None and bot.wake_at < now:
                actor, now = seat, bot.wake_at
        command = _TICK if actor is None else bots[actor].act(match.view(actor), now)
        if command is None:
            continue
        events = match.apply(actor, command, now)
        if isinstance(events, Rejection):
            raise RuntimeError(f"seat {actor} was refused {command}: {events}")
        guard = match.state.guard
        for seat, bot in enumerate(bots):
            seen = [known for event in events if (known := see_event(event, seat, guard))]
            if seen:
                bot.observe(match.view(seat), seen, now)
    return match.events

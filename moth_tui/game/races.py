"""Slaps on a mosquito and throws onto a cockroach, ranked by reaction and not by arrival."""

from moth_tui.game import events as ev
from moth_tui.game import rounds
from moth_tui.game.cards import Card
from moth_tui.game.commands import React
from moth_tui.game.phases import Ending, GiftReason, Race, RaceKind, Rerun
from moth_tui.game.ruling import Ruling

_MOST_FALSE_STARTS = 4


def cue(ruling: Ruling, kind: RaceKind, player: int, reruns: int = 0) -> None:
    options = ruling.state.options
    length = options.slap_ms if kind is RaceKind.SLAP else options.race_ms
    ruling.emit(ev.RaceCued(ruling.now, kind, player, ruling.now + length, reruns))


def react(ruling: Ruling, seat: int, move: React, card_to_throw: Card | None) -> None:
    state, race = ruling.state, ruling.state.phase
    assert isinstance(race, Race)
    options = state.options
    # Every early press counts, or a masher would still beat a slow honest player.
    false_starts = max(0, move.early_presses)
    if move.reaction_ms < options.reflex_floor_ms:
        false_starts += 1
    penalty = min(false_starts, _MOST_FALSE_STARTS) * options.false_start_ms
    time_ms = max(0, move.reaction_ms) + penalty

    done = {seat, *(reaction.seat for reaction in state.reactions)}
    # Whether they hold a matching card is ignored: the closing time would reveal it.
    awaited = [racer for racer in state.others(race.player) if racer not in done]
    closes_at, card = race.deadline, None
    if race.kind is RaceKind.THROW:
        card = card_to_throw
        best = min([time_ms, *(reaction.time_ms for reaction in state.reactions)])
        slowest_link = max(map(ruling.lag, awaited), default=0)
        closes_at = min(closes_at, race.cued_at + best + slowest_link + options.race_slack_ms)
    ruling.emit(ev.Reacted(ruling.now, seat, time_ms, false_starts > 0, card, closes_at))
    if not awaited or closes_at <= ruling.now:
        close(ruling, race)


def close(ruling: Ruling, race: Race) -> None:
    state = ruling.state
    reactions = {reaction.seat: reaction for reaction in state.reactions}
    times = _rank(ruling, race, reactions)
    margin = _deciding_margin(race, times)
    harmless_ms = _time_to_spare(ruling, race, times) if margin is None else margin
    stalled = ruling.conditions.stall_ms > harmless_ms
    if stalled and race.reruns < state.options.max_reruns:
        void(ruling, race, race.reruns + 1)
        return
    photo = margin is not None and margin < state.options.photo_finish_ms
    if race.kind is RaceKind.SLAP:
        loser = times[-1].seat
        ruling.emit(ev.RaceClosed(ruling.now, race.kind, times, loser, photo))
        next_seat = state.left_of(race.player)
        rounds.ask_for_gifts(ruling, GiftReason.MOSQUITO, state.others(loser), loser, next_seat)
    elif not reactions:
        ruling.emit(ev.RaceClosed(ruling.now, race.kind, times, None, False))
        rounds.proceed(ruling, state.left_of(race.player))
    else:
        ruling.emit(ev.RaceClosed(ruling.now, race.kind, times, times[0].seat, photo))
        _land_throw(ruling, reactions[times[0].seat])


def void(ruling: Ruling, race: Race | Rerun, reruns: int) -> None:
    """Run the race again, after a wait that nobody can count out."""
    wait = ruling.state.options.rerun_ms
    deadline = ruling.now + ruling.rng.randint(wait, 2 * wait)
    ruling.emit(ev.RaceVoided(ruling.now, race.kind, race.player, deadline, reruns))


def _rank(ruling: Ruling, race: Race, reactions: dict[int, ev.Reacted]) -> tuple[ev.RaceTime, ...]:
    times = [
        ev.RaceTime(seat, reactions[seat].time_ms, reactions[seat].false_start)
        if seat in reactions
        else ev.RaceTime(seat, None)
        for seat in ruling.state.others(race.player)
    ]
    ruling.rng.shuffle(times)  # The sort is stable, so this draws the lots between equals.
    return tuple(sorted(times, key=lambda entry: (entry.time_ms is None, entry.time_ms or 0)))


def _deciding_pair(race: Race, times: tuple[ev.RaceTime, ...]) -> tuple[ev.RaceTime, ...]:
    return times[-2:] if race.kind is RaceKind.SLAP else times[:2]


def _deciding_margin(race: Race, times: tuple[ev.RaceTime, ...]) -> int | None:
    quicker, slower = _deciding_pair(race, times)
    if quicker.time_ms is None or slower.time_ms is None:
        return None
    return slower.time_ms - quicker.time_ms


def _time_to_spare(ruling: Ruling, race: Race, times: tuple[ev.RaceTime, ...]) -> int:
    """The margin over a key that never came: a longer stall may have kept it from being read."""
    state = ruling.state
    closes_at = state.reactions[-1].closes_at if state.reactions else race.deadline
    to_beat = _deciding_pair(race, times)[0].time_ms or 0
    return max(closes_at - race.cued_at - to_beat, state.options.race_slack_ms)


def _land_throw(ruling: Ruling, throw: ev.Reacted) -> None:
    assert throw.card is not None
    ruling.emit(ev.Played(ruling.now, throw.seat, throw.card, thrown=True))
    if ruling.state.seats[throw.seat].hand:
        rounds.proceed(ruling, ruling.state.left_of(throw.seat))
    else:
        rounds.end_round(ruling, Ending.LAST_CARD, throw.seat)

"""How things stand at a table, in sentences."""

from collections.abc import Sequence

from moth_tui.contract.session import TableHandle
from moth_tui.contract.values import SeatLabel, SeatRequest, TableInfo
from moth_tui.game import commands as cmd
from moth_tui.game import legal
from moth_tui.game.cards import MIN_PLAYERS
from moth_tui.game.phases import IN_PLAY, Finished, GiftReason, Giving, Scoring, Turn
from moth_tui.game.views import View
from moth_tui.plain.naming import cards_aloud, names_at
from moth_tui.words.invitations import invite_words, rejoin_line
from moth_tui.words.sentences import card_name, listed, plural, what_fits


def hand(view: View) -> str:
    if view.seat is None:
        return "You are watching. Hands stay private."
    return f"Your hand: {cards_aloud(view.hand) or 'empty'}."


def fits(view: View) -> str:
    pile = f"The pile is {view.top.number} and takes {what_fits(view.top)}."
    if view.seat is None:
        return pile
    cards = cards_aloud(dict.fromkeys(legal.playable(view)))
    return f"Fits: {cards or 'nothing'}. {pile}"


def guard(view: View, names: Sequence[str]) -> str:
    return "You are the Guard." if view.is_guard else f"{names[view.guard]} is the Guard."


def lamp(view: View, names: Sequence[str]) -> str:
    if view.aim is None:
        return "Lamp out."
    target = "you" if view.aim == view.seat else names[view.aim]
    return f"Lamp out, aimed at {target}." if view.dark else f"Lamp on {target}."


def deal(view: View, names: Sequence[str]) -> list[str]:
    start = f"Round {view.round} of {view.rounds}. {guard(view, names)} Pile {view.top.number}."
    return [start, hand(view)]


def question(view: View, names: Sequence[str]) -> str | None:
    """What the table asks of this seat, and what an empty line would answer."""
    phase = view.phase
    match legal.default_move(view):
        case cmd.Play(card=card):
            others = cards_aloud(c for c in dict.fromkeys(legal.playable(view)) if c != card)
            also = f" Also fits: {others}." if others else ""
            return f"Your turn. Enter plays {card_name(card)}.{also}"
        case cmd.Draw():
            return "Your turn. Nothing fits. Enter draws."
        case cmd.Give(card=card, to=to):
            is_free = isinstance(phase, Giving) and phase.reason is GiftReason.SPIDER
            ask = "Give anyone a card, or pass." if is_free else "Give a card."
            return f"{ask} Enter gives {names[to]} {card_name(card)}."
        case cmd.Decline():
            return "Moths are no gift. Enter passes."
        case cmd.Ready():
            return "Enter goes on."
    return None


def waiting_for(view: View, names: Sequence[str]) -> str:
    match view.phase:
        case Turn(seat=seat):
            awaited = [seat]
        case Giving(givers=givers):
            awaited = list(givers)
        case Scoring(ready=ready):
            awaited = [seat for seat in range(len(names)) if seat not in ready]
        case Finished():
            return after_the_game(view)
        case _:
            return "A race is on."
    return f"Waiting for {listed(['you' if s == view.seat else names[s] for s in awaited])}."


def after_the_game(view: View) -> str:
    return f"Type {'sit' if view.seat is None else 'rematch'} to play the next game, or leave."


def table(table: TableHandle) -> list[str]:
    info, view, names = table.info, table.view, names_at(table)
    if view is None:
        return [next_step(table), seating(info), *choices(info)]
    lines = [question(view, names) or waiting_for(view, names)]
    if isinstance(view.phase, IN_PLAY):
        can_cheat = " You can sneak." * legal.allows(view, cmd.Fake())
        lines.append(f"Pile {view.top.number}. {guard(view, names)} {lamp(view, names)}{can_cheat}")
    for seat, (label, other) in enumerate(zip(info.seats, view.seats, strict=True)):
        who = "you" if seat == view.seat else _seated(label)
        held = f"{plural(other.cards, 'card')}, {plural(other.total, 'point')}"
        lines.append(f"Seat {seat + 1}, {who}: {held}.")
    stock = plural(view.stock, "card")
    return [*lines, f"Table {info.code}, round {view.round} of {view.rounds}. {stock} to draw."]


def next_step(table: TableHandle) -> str:
    """In the waiting room."""
    info = table.info
    if table.seat is None and table.seat_request is SeatRequest.NONE:
        return "You are watching. Type sit."
    if table.seat != info.host:
        return f"Waiting for {info.seats[info.host].name} to start."
    if info.starts_party:
        return "You are the host. Enter starts the party."
    fill = ", and bots fill it to three" * (len(info.seats) < MIN_PLAYERS)
    return f"You are the host. Enter starts the game{fill}."


def seating(info: TableInfo) -> str:
    waiting = f" Also here to play: {', '.join(info.queue)}." * bool(info.queue)
    return f"Seated: {', '.join(map(_seated, info.seats))}.{waiting}"


def party_length(info: TableInfo) -> str:
    return f"A party lasts {info.settings.party_minutes} minutes."


def choices(info: TableInfo) -> list[str]:
    """The host's, a line each, so that a change can be told alone."""
    return [
        f"The table is {'public' if info.settings.public else 'private'}.",
        f"Length: {'one round' if info.settings.single_round else 'a full game'}.",
        f"Timers: {'relaxed' if info.settings.relaxed else 'normal'}.",
        f"Programs: {'welcome' if info.settings.programs else 'turned away'}.",
        f"First Guard: {info.seats[info.oldest].name}.",
        *[party_length(info)] * info.starts_party,
    ]


def invite(info: TableInfo) -> str:
    return invite_words(info.invitation, info.code)


def way_back(table: TableHandle) -> str | None:
    """A guest's rejoin command, made to return to line mode."""
    line = rejoin_line(table.info.invitation, table.rejoin_code, plain=True)
    return line and f"If you are cut off: {line}"


def _seated(label: SeatLabel) -> str:
    if label.level is not None:
        return f"{label.name} ({label.level} bot)"
    marks = ["program"] * label.program + ["away"] * label.away
    return f"{label.name} ({', '.join(marks)})" if marks else label.name

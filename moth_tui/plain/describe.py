"""How things stand at a table, in sentences."""

from collections.abc import Sequence

from moth_tui.contract.session import TableHandle
from moth_tui.contract.values import SeatLabel
from moth_tui.game import commands as cmd
from moth_tui.game import legal
from moth_tui.game.phases import IN_PLAY, GiftReason, Giving, Scoring, Turn
from moth_tui.game.views import View
from moth_tui.plain.naming import cards_aloud, names_at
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
        case _:
            return "A race is on."
    return f"Waiting for {listed(['you' if s == view.seat else names[s] for s in awaited])}."


def table(table: TableHandle) -> list[str]:
    info, view, names = table.info, table.view, names_at(table)
    lines = [question(view, names) or waiting_for(view, names)]
    if isinstance(view.phase, IN_PLAY):
        sentences = [f"Pile {view.top.number}.", guard(view, names), lamp(view, names)]
        if legal.allows(view, cmd.Fake()):
            sentences.append("You can sneak.")
        lines.append(" ".join(sentences))
    for seat, (label, other) in enumerate(zip(info.seats, view.seats, strict=True)):
        who = "you" if seat == view.seat else _seated(label)
        held = f"{plural(other.cards, 'card')}, {plural(other.total, 'point')}"
        lines.append(f"Seat {seat + 1}, {who}: {held}.")
    stock = plural(view.stock, "card")
    return [*lines, f"Table {info.code}, round {view.round} of {view.rounds}. {stock} to draw."]


def seating(seats: Sequence[SeatLabel]) -> str:
    return f"Seated: {', '.join(map(_seated, seats))}." if seats else "Nobody is seated."


def _seated(label: SeatLabel) -> str:
    if label.rival:
        return f"{label.name} (rival)"
    if label.level is not None:
        return f"{label.name} ({label.level} bot)"
    marks = [
        mark for mark, applies in (("program", label.program), ("away", label.away)) if applies
    ]
    return f"{label.name} ({', '.join(marks)})" if marks else label.name

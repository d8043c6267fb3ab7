"""Events and refusals as sentences, for the table's log and for line mode."""

from collections.abc import Sequence

from moth_tui.contract.room import SeatRequest
from moth_tui.game import events as ev
from moth_tui.game.cards import FACE_DOWN, Card, Kind, neighbours
from moth_tui.game.commands import Rejection
from moth_tui.game.lamp import Risk
from moth_tui.game.phases import Ending, RaceKind
from moth_tui.game.views import View

_REFUSALS = {
    Rejection.NOT_SEATED: "You are only watching",
    Rejection.NOT_NOW: "Not now",
    Rejection.STALE: "Too late for that",
    Rejection.NOT_YOUR_TURN: "Wait: it is someone else's move",
    Rejection.NOT_HELD: "You do not hold that card",
    Rejection.DOES_NOT_FIT: "That does not fit: play {fits}",
    Rejection.MOTH_IS_FOR_GUARD: "Only the Guard may play a moth",
    Rejection.MUST_PLAY: "A card fits, so you may not draw",
    Rejection.MOTH_IS_NO_GIFT: "A moth cannot be given away",
    Rejection.MUST_GIVE: "You must give a card",
    Rejection.BAD_TARGET: "Choose another player",
    Rejection.NO_MATCH: "You have no {top} to throw",
    Rejection.WRONG_MATCH: "Pick a {top} to throw",
    Rejection.GUARD_CANNOT_CHEAT: "The Guard may not cheat",
    Rejection.NO_CHARGE: "You can cheat once after each of your turns",
    Rejection.ALREADY_RUSTLING: "One card at a time",
    Rejection.LAST_CARD: "Your last card must be played honestly",
    Rejection.SETTLING: "Wait until the catch is settled",
    Rejection.NOT_GUARD: "Only the Guard may do that",
    Rejection.ALREADY_AIMED: "The lamp is already there",
    Rejection.ALREADY_ACCUSED: "That rustle was a fake; once is enough",
}
RISKS = {
    Risk.DARK: "The lamp is out: the safest moment to sneak.",
    Risk.FAR: "This card could outrun the lamp.",
    Risk.NEAR: "A quick Guard would see this card.",
    Risk.WATCHED: "A sneak now would be seen.",
}
WATCHING = {
    SeatRequest.NONE: "You are watching. Hands stay private.",
    SeatRequest.NEXT_ROUND: "You are watching, and will take a bot's seat when this round ends.",
    SeatRequest.NEXT_GAME: "No seat is free in this game. You are watching, and play in the next.",
}


def card_name(card: Card) -> str:
    if card == FACE_DOWN:
        return "a card"
    return f"a {card.number}" if card.kind is Kind.NUMBER else f"{card.kind} {card.number}"


def what_fits(top: Card) -> str:
    low, high = sorted(neighbours(top.number))
    return f"a {low} or a {high}"


def refusal(rejection: Rejection, view: View) -> str:
    return _REFUSALS[rejection].format(fits=what_fits(view.top), top=view.top.number)


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def ending(how: Ending, finisher: int | None, names: Sequence[str]) -> str:
    if how is Ending.TIME_UP:
        return "Time was called"
    if finisher is None:
        return "The draw pile ran out for the second time"
    if how is Ending.LAST_GIFT:
        return f"{names[finisher]} gave their last card away"
    return f"{names[finisher]} played their last card"


def winners(seats: Sequence[int], names: Sequence[str]) -> str:
    who = listed([names[seat] for seat in seats])
    return f"{who} wins" if len(seats) == 1 else f"{who} share the win"


def reaction(entry: ev.RaceTime, names: Sequence[str]) -> str:
    if entry.time_ms is None:
        return f"{names[entry.seat]} did not react"
    return f"{names[entry.seat]} {entry.time_ms} ms{' (false start)' if entry.false_start else ''}"


def closeness(late_ms: int | None) -> str:
    if late_ms is None:
        return "the lamp never came"
    if late_ms > 0:
        return f"the lamp was {late_ms} ms late"
    return f"the lamp had {-late_ms} ms to spare"


def sentence(event: ev.Event, names: Sequence[str], me: int | None) -> str | None:
    """None for an event that is not worth a line. Cards are named only if the event shows them."""

    def who(seat: int) -> str:
        return "You" if seat == me else names[seat]

    def whom(seat: int) -> str:
        return "you" if seat == me else names[seat]

    match event:
        case ev.Dealt():
            return f"Round {event.round} is dealt"
        case ev.TimedOut():
            return f"{who(event.seat)} ran out of time"
        case ev.Played():
            verb = "threw" if event.thrown else "played"
            return f"{who(event.seat)} {verb} {card_name(event.card)}"
        case ev.Drew() if event.reason is not ev.DrawReason.ANT:
            return f"{who(event.seat)} drew {card_name(event.card)}"
        case ev.Drew() if event.card != FACE_DOWN:
            return f"The ant made {whom(event.seat)} draw {card_name(event.card)}"
        case ev.Reshuffled():
            return "The cards are shuffled into a new pile"
        case ev.Gave():
            return f"{who(event.seat)} gave {whom(event.to)} {card_name(event.card)}"
        case ev.Declined():
            return f"{who(event.seat)} gave nothing"
        case ev.RaceClosed(decided=None):
            return "Nobody threw a card"
        case ev.RaceClosed(kind=RaceKind.SLAP, decided=int(loser)):
            return f"{who(loser)} slapped last"
        case ev.RaceVoided():
            return "The server paused: that race is rerun"
        case ev.WindowClosed(vanished=Card() as card):
            return f"{who(event.seat)} sneaked {card_name(card)} away"
        case ev.Accused(verdict=ev.Verdict.CAUGHT):
            return f"{who(event.guard)} caught {whom(event.target)} cheating"
        case ev.Accused(verdict=ev.Verdict.FALSE_ALARM):
            return f"{who(event.guard)} accused {whom(event.target)}. False alarm!"
        case ev.Accused():
            return f"Too late to catch {whom(event.target)}"
        case ev.LampTimed():
            whose = "Your" if event.seat == me else f"{names[event.seat]}'s"
            return f"{whose} {'sneak' if event.sneak else 'rustle'}: {closeness(event.late_ms)}"
        case ev.GuardChanged():
            return f"{who(event.guard)} became the Guard"
        case ev.RoundEnded():
            return ending(event.ending, event.finisher, names)
        case ev.GameEnded():
            return winners(event.winners, names)
    return None

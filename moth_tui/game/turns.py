"""Playing a card, what it sets off, and gifts."""

from moth_tui.game import events as ev
from moth_tui.game import races, rounds
from moth_tui.game.cards import Card, Kind
from moth_tui.game.commands import Decline, Give
from moth_tui.game.phases import Ending, GiftReason, Giving, RaceKind
from moth_tui.game.ruling import Ruling


def play(ruling: Ruling, seat: int, card: Card) -> None:
    ruling.emit(ev.Played(ruling.now, seat, card))
    state = ruling.state
    if not state.seats[seat].hand:
        rounds.end_round(ruling, Ending.LAST_CARD, seat)
    elif card.kind is Kind.SPIDER:
        rounds.ask_for_gifts(ruling, GiftReason.SPIDER, (seat,), None, state.left_of(seat))
    elif card.kind is Kind.MOSQUITO:
        races.cue(ruling, RaceKind.SLAP, seat)
    elif card.kind is Kind.COCKROACH:
        races.cue(ruling, RaceKind.THROW, seat)
    else:
        drawers = state.others(seat) if card.kind is Kind.ANT else ()
        if all(rounds.draw(ruling, other, ev.DrawReason.ANT) for other in drawers):
            rounds.proceed(ruling, state.left_of(seat))


def draw(ruling: Ruling, seat: int) -> None:
    if rounds.draw(ruling, seat, ev.DrawReason.NOTHING_FITS):
        rounds.proceed(ruling, ruling.state.left_of(seat))


def give(ruling: Ruling, seat: int, move: Give | Decline) -> None:
    if isinstance(move, Give):
        ruling.emit(ev.Gave(ruling.now, seat, move.to, move.card))
    else:
        ruling.emit(ev.Declined(ruling.now, seat))
    phase = ruling.state.phase
    assert isinstance(phase, Giving)
    if phase.reason is GiftReason.PENALTY:
        cheater = phase.receiver
        assert cheater is not None
        if isinstance(move, Decline) and not rounds.draw(ruling, cheater, ev.DrawReason.PENALTY):
            return
        ruling.emit(ev.GuardChanged(ruling.now, cheater))
    if not phase.givers:
        rounds.proceed(ruling, phase.next_seat)

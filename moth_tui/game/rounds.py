"""Dealing, drawing, passing the turn on, and scoring."""

from random import Random

from moth_tui.game import events as ev
from moth_tui.game.cards import ACTIONS, HAND_SIZE, Cards, Kind, deck_with, points
from moth_tui.game.phases import Ending, GiftReason, Scoring, Tally
from moth_tui.game.ruling import Ruling


def deal_or_finish(ruling: Ruling) -> None:
    state = ruling.state
    if state.round == state.rounds:
        totals = tuple(seat.total for seat in state.seats)
        winners = tuple(seat for seat, total in enumerate(totals) if total == min(totals))
        ruling.emit(ev.GameEnded(ruling.now, totals, winners))
        return
    deck = deck_with(state.options.extra_moths, state.options.extra_racers)
    rng = ruling.rng if state.deal_seed is None else Random(f"{state.deal_seed} {state.round}")
    rng.shuffle(deck)
    hands = tuple(tuple(sorted(deck.pop() for _ in range(HAND_SIZE))) for _ in state.seats)
    guard = (state.oldest + state.round) % len(state.seats)
    top = deck.pop()
    ruling.emit(ev.Dealt(ruling.now, state.round + 1, guard, hands, top, tuple(deck)))
    proceed(ruling, guard)


def ready(ruling: Ruling, seat: int) -> None:
    ruling.emit(ev.Readied(ruling.now, seat))
    assert isinstance(ruling.state.phase, Scoring)
    if len(ruling.state.phase.ready) == len(ruling.state.seats):
        deal_or_finish(ruling)


def proceed(ruling: Ruling, next_seat: int) -> None:
    """Go on once an action is over: a catch is settled first, then an empty hand ends the round."""
    state = ruling.state
    emptied = [index for index, seat in enumerate(state.seats) if not seat.hand]
    if state.caught is not None:
        ask_for_gifts(ruling, GiftReason.PENALTY, (state.guard,), state.caught, next_seat)
    elif emptied:
        end_round(ruling, Ending.LAST_GIFT, emptied[0])
    else:
        options = state.options
        is_dark = options.flicker > 0 and ruling.rng.random() < options.flicker
        ruling.emit(ev.TurnBegan(ruling.now, next_seat, ruling.now + options.turn_ms, is_dark))


def ask_for_gifts(
    ruling: Ruling, reason: GiftReason, givers: tuple[int, ...], to: int | None, next_seat: int
) -> None:
    # A giver with only moths is asked too: skipping them would show their hand early.
    deadline = ruling.now + ruling.state.options.gift_ms
    ruling.emit(ev.GivingBegan(ruling.now, reason, givers, to, next_seat, deadline))


def draw(ruling: Ruling, seat: int, reason: ev.DrawReason) -> bool:
    """Draw a card. False when there was none to draw, which ends the round."""
    state = ruling.state
    if not state.stock and not state.reshuffled:
        stock = [*state.pile[:-1], *state.vanished]
        ruling.rng.shuffle(stock)
        ruling.emit(ev.Reshuffled(ruling.now, tuple(stock)))
    if not ruling.state.stock:
        end_round(ruling, Ending.NO_CARDS_LEFT, None)
        return False
    ruling.emit(ev.Drew(ruling.now, seat, ruling.state.stock[-1], reason))
    return True


def end_round(ruling: Ruling, ending: Ending, finisher: int | None) -> None:
    tallies = tuple(_tally(seat.hand) for seat in ruling.state.seats)
    deadline = ruling.now + ruling.state.options.scores_ms
    ruling.emit(ev.RoundEnded(ruling.now, ending, finisher, tallies, deadline))


def _tally(hand: Cards) -> Tally:
    actions = sum(card.kind in ACTIONS for card in hand)
    moths = sum(card.kind is Kind.MOTH for card in hand)
    return Tally(len(hand) - actions - moths, actions, moths, points(hand))

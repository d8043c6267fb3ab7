"""What is legal, judged from a view alone. The engine, the screens and the bots all ask here."""

from moth_tui.game import commands as cmd
from moth_tui.game.cards import Card, Kind, neighbours
from moth_tui.game.commands import Move, Rejection
from moth_tui.game.phases import IN_PLAY, GiftReason, Giving, Race, RaceKind, Scoring, Turn
from moth_tui.game.views import View


def refusal(view: View, move: Move) -> Rejection | None:
    """Why the view's seat may not make this move now, or None if it may."""
    if view.seat is None:
        return Rejection.NOT_SEATED
    if isinstance(move, cmd.Answer) and move.step != view.step:
        return Rejection.STALE
    match move:
        case cmd.Play() | cmd.Draw():
            return _refuse_turn(view, move)
        case cmd.Aim() | cmd.Accuse():
            return _refuse_guarding(view, move)
        case cmd.Sneak() | cmd.Fake():
            return _refuse_rustle(view, view.seat, move)
        case cmd.Give() | cmd.Decline():
            return _refuse_gift(view, move)
        case cmd.React():
            return _refuse_reaction(view, move)
        case cmd.Ready():
            is_awaited = isinstance(view.phase, Scoring) and view.seat not in view.phase.ready
            return None if is_awaited else Rejection.NOT_NOW


def allows(view: View, move: Move) -> bool:
    return refusal(view, move) is None


def can_rustle(view: View) -> bool:
    return view.charged and allows(view, cmd.Fake())


def playable(view: View) -> list[Card]:
    """The cards that fit the pile, whoever's turn it is."""
    wanted = neighbours(view.top.number)
    return [card for card in view.hand if card.number in wanted and _may_lay(view, card)]


def giveable(view: View) -> list[Card]:
    return [card for card in view.hand if card.kind is not Kind.MOTH]


def throwable(view: View) -> list[Card]:
    """The cards that match a cockroach."""
    return [card for card in view.hand if card.number == view.top.number and _may_lay(view, card)]


def card_to_throw(view: View) -> Card | None:
    matching = throwable(view)
    return costliest(view, matching) if matching else None


def must_react(view: View) -> bool:
    if not isinstance(view.phase, Race):
        return False
    return allows(view, cmd.React(view.step, 0, card=card_to_throw(view)))


def must_pick_throw(view: View) -> bool:
    """Whether a race is open in which a reaction has to name its card."""
    is_throw = isinstance(view.phase, Race) and view.phase.kind is RaceKind.THROW
    return is_throw and not view.options.finds_match


def costliest(view: View, cards: list[Card]) -> Card:
    """Spares a card that is already sneaking away, if there is another."""
    return max(cards, key=lambda card: (card != view.sneaking, card.cost))


def default_move(view: View) -> Move | None:
    """A sound answer to what the table asks of this seat: the cursor's and the time-out's."""
    phase = view.phase
    if isinstance(phase, Turn) and phase.seat == view.seat:
        cards = playable(view)
        return cmd.Play(view.step, costliest(view, cards)) if cards else cmd.Draw(view.step)
    if isinstance(phase, Giving) and view.seat in phase.givers:
        cards = giveable(view)
        if not cards:
            return cmd.Decline(view.step)
        receiver = _leader(view) if phase.receiver is None else phase.receiver
        return cmd.Give(view.step, costliest(view, cards), receiver)
    if isinstance(phase, Scoring) and allows(view, cmd.Ready(view.step)):
        return cmd.Ready(view.step)
    return None


def _leader(view: View) -> int:
    return min(view.opponents, key=lambda seat: (view.seats[seat].cards, view.seats[seat].total))


def _may_lay(view: View, card: Card) -> bool:
    return card.kind is not Kind.MOTH or view.is_guard


def _refuse_turn(view: View, move: cmd.Play | cmd.Draw) -> Rejection | None:
    if not isinstance(view.phase, Turn) or view.phase.seat != view.seat:
        return Rejection.NOT_YOUR_TURN
    if isinstance(move, cmd.Draw):
        return Rejection.MUST_PLAY if playable(view) else None
    if move.card not in view.hand:
        return Rejection.NOT_HELD
    if not _may_lay(view, move.card):
        return Rejection.MOTH_IS_FOR_GUARD
    return None if move.card.number in neighbours(view.top.number) else Rejection.DOES_NOT_FIT


def _refuse_gift(view: View, move: cmd.Give | cmd.Decline) -> Rejection | None:
    phase = view.phase
    if not isinstance(phase, Giving) or view.seat not in phase.givers:
        return Rejection.NOT_NOW
    if isinstance(move, cmd.Decline):
        is_free = phase.reason is GiftReason.SPIDER or not giveable(view)
        return None if is_free else Rejection.MUST_GIVE
    if move.card not in view.hand:
        return Rejection.NOT_HELD
    if move.card.kind is Kind.MOTH:
        return Rejection.MOTH_IS_NO_GIFT
    if move.to not in view.opponents or phase.receiver not in (None, move.to):
        return Rejection.BAD_TARGET
    return None


def _refuse_reaction(view: View, move: cmd.React) -> Rejection | None:
    phase = view.phase
    if not isinstance(phase, Race) or phase.player == view.seat or view.reacted:
        return Rejection.NOT_NOW
    if phase.kind is RaceKind.THROW and card_to_throw(view) is None:
        return Rejection.NO_MATCH
    if must_pick_throw(view) and move.card not in throwable(view):
        is_moth = move.card == Card(view.top.number, Kind.MOTH) and move.card in view.hand
        return Rejection.MOTH_IS_FOR_GUARD if is_moth else Rejection.WRONG_MATCH
    return None


def _refuse_rustle(view: View, seat: int, move: cmd.Sneak | cmd.Fake) -> Rejection | None:
    if not isinstance(view.phase, IN_PLAY):
        return Rejection.NOT_NOW
    if view.is_guard:
        return Rejection.GUARD_CANNOT_CHEAT
    if view.caught is not None:
        return Rejection.SETTLING
    if view.seats[seat].rustle is not None:
        return Rejection.ALREADY_RUSTLING
    if len(view.hand) <= 1:
        return Rejection.LAST_CARD
    if not view.charged:
        return Rejection.NO_CHARGE
    if isinstance(move, cmd.Sneak) and move.card not in view.hand:
        return Rejection.NOT_HELD
    return None


def _refuse_guarding(view: View, move: cmd.Aim | cmd.Accuse) -> Rejection | None:
    if not isinstance(view.phase, IN_PLAY):
        return Rejection.NOT_NOW
    if not view.is_guard:
        return Rejection.NOT_GUARD
    if view.caught is not None:
        return Rejection.SETTLING
    if move.target not in view.opponents:
        return Rejection.BAD_TARGET
    if isinstance(move, cmd.Aim):
        return Rejection.ALREADY_AIMED if move.target == view.aim else None
    rustle = view.seats[move.target].rustle
    return Rejection.ALREADY_ACCUSED if rustle and rustle.accused else None

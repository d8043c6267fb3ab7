"""What the status line says: what the table waits for, and how this seat stands."""

from moth_tui.game import legal
from moth_tui.game.phases import GiftReason, Giving, Race, RaceKind, Rerun, Turn
from moth_tui.game.views import View
from moth_tui.ui.art import inks
from moth_tui.ui.pages.table.controls import is_asked
from moth_tui.ui.widgets.log import Line


def waiting_for(view: View, names: tuple[str, ...], receiver: int | None) -> str:
    match view.phase:
        case Turn(seat=seat) if seat == view.seat:
            return "Your turn" if legal.playable(view) else "Your turn: nothing fits, so draw"
        case Turn(seat=seat):
            return f"{names[seat]} to play"
        case Giving() if is_asked(view):
            if receiver is not None:
                return f"Give {names[receiver]} a card"
            return "Give nothing" if legal.giveable(view) else "Moths are no gift: pass"
        case Giving(reason=GiftReason.MOSQUITO, receiver=int(loser)):
            who = "You get" if loser == view.seat else f"{names[loser]} gets"
            return f"{who} a card from everyone"
        case Giving(givers=(giver, *_)):
            return f"{names[giver]} is choosing a card to give"
        case Race(kind=RaceKind.SLAP):
            return "Slapped! Waiting for the others" if view.reacted else "A mosquito!"
        case Race():
            return "Thrown! Who was quickest?" if view.reacted else "A cockroach!"
        case Rerun():
            return "That race is run again. Get ready"
    return ""


def own_state(view: View) -> Line:
    if view.seat is None:
        return Line("", inks.MUTED)
    total = f"you: {view.seats[view.seat].total} pt"
    if view.is_guard:
        return Line(f"GUARD · {total}", inks.ACCENT)
    if view.slip is not None:
        return Line(f"~ {'sneaking' if view.sneaking else 'faking'} ~ · {total}", inks.BAD)
    if legal.can_rustle(view):
        return Line(f"sneak ready · {total}", inks.GOOD)
    return Line(total, inks.MUTED)

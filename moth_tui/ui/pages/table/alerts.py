"""What the Guard Bug's banner says."""

from collections.abc import Collection, Sequence

from moth_tui.game import events as ev
from moth_tui.game import lamp, legal
from moth_tui.game.cards import Card
from moth_tui.game.views import Sight, Slip, View
from moth_tui.ui.widgets.banner import ALARM, CALM, CHANCE, WARNING, Alert
from moth_tui.words import sentences


def verdict_alert(
    event: ev.Accused, timed: ev.LampTimed | None, names: Sequence[str], me: int | None
) -> Alert:
    guard = "You" if event.guard == me else names[event.guard]
    target = "you" if event.target == me else names[event.target]
    if event.verdict is ev.Verdict.CAUGHT:
        if timed is not None and timed.seat == event.target:
            return Alert(
                f"CAUGHT! {guard} caught {target}: {sentences.closeness(timed.late_ms)}.", ALARM
            )
        return Alert(f"CAUGHT! {guard} caught {target} cheating.", ALARM)
    if event.verdict is ev.Verdict.FALSE_ALARM:
        return Alert(f"False alarm! {guard} accused {target}.", WARNING, "That costs a card.")
    return Alert(f"Too late: {target} had finished.", CALM, "No harm done.")


def close_call_alert(timed: ev.LampTimed, names: Sequence[str], me: int | None) -> Alert:
    got_away = timed.sneak and timed.seat == me
    return Alert(f"{sentences.sentence(timed, names, me)}.", CHANCE if got_away else CALM)


def rustler_alert(view: View, slip: Slip, now_ms: int) -> Alert:
    """For a seat whose own rustle is open."""
    if view.sneaking is None:
        return Alert("The lamp is on your empty hands." if slip.seen else "You are faking.", CHANCE)
    if slip.seen:
        return Alert("The lamp has seen your card!", ALARM)
    if now_ms >= slip.ends_at:
        return Alert("Your card is out of sight. Look innocent.", CHANCE)
    if view.aim == view.seat:
        return Alert("The lamp is coming for you!", WARNING)
    return Alert("Your card is slipping away.", CHANCE)


def watch_alert(view: View, names: Sequence[str], chosen: Card | None) -> Alert:
    """For anyone but the Guard. `chosen` is the card that a sneak would take."""
    guard, hint = names[view.guard], ""
    if chosen is not None and legal.can_rustle(view):
        hint = sentences.RISKS[lamp.risk(view, chosen)]
    if view.aim is None:
        return Alert(f"{guard}'s lamp is out.", CHANCE if hint else CALM, hint and "Sneak now.")
    verb = "swings the lamp to" if view.swinging else "is watching"
    if view.aim == view.seat:
        return Alert(f"{guard} {verb} YOU.", WARNING, hint)
    return Alert(f"{guard} {verb} {names[view.aim]}.", CALM, hint)


def guard_alert(view: View, names: Sequence[str], rustling: Collection[int]) -> Alert:
    rustles = [(rustle, seat) for seat in rustling if (rustle := view.seats[seat].rustle)]
    rustles.sort(key=lambda pair: pair[0].began)
    newest = {rustle.sight: seat for rustle, seat in rustles}
    if (seat := newest.get(Sight.CARD)) is not None:
        return Alert(f"{names[seat]} is sneaking a card! Press ↓", ALARM)
    if (seat := newest.get(None)) is not None:
        hint = "The lamp is on its way." if seat == view.aim else "↑ swings the lamp to see."
        return Alert(
            f"{names[seat]} is rustling.", WARNING, "↓ accuses on a hunch." if view.dark else hint
        )
    if (seat := newest.get(Sight.TOO_LATE)) is not None:
        return Alert(f"Too late to see. Did {names[seat]} fake?", WARNING, "↓ accuses on a hunch.")
    if (seat := newest.get(Sight.EMPTY_HANDS)) is not None:
        return Alert(f"{names[seat]}'s hands are empty: a fake.", CHANCE, "Let it go.")
    if view.dark or view.aim is None:
        return Alert("You are the Guard. Your lamp is out.", CALM, "Cheats love the dark.")
    return Alert(f"You are the Guard, watching {names[view.aim]}.", CALM, "Wait for a rustle.")

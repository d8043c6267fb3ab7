"""What the Guard Bug's banner says, and the words of a cue."""

from collections.abc import Collection, Sequence

from moth_tui.game import events as ev
from moth_tui.game import lamp, legal
from moth_tui.game.cards import Card
from moth_tui.game.house_rules import HouseRule
from moth_tui.game.views import Sight, Slip, View
from moth_tui.ui.art.roles import Role
from moth_tui.ui.pages.table.controls import SLAP
from moth_tui.ui.widgets.announcements import Advice, Headline
from moth_tui.ui.widgets.banner import ALARM, CALM, CHANCE, WARNING, Alert
from moth_tui.words import sentences


def cue_headline(word: str, view: View, is_touch: bool) -> Headline:
    if word == SLAP:
        caption = "SLAP! Tap now" if is_touch else "SLAP! Hit Space"
        return Headline(word, caption, Role.ON_ALARM, Role.ALARM, click="space")
    if not legal.must_pick_throw(view):
        caption = "RACE! Tap to throw a card" if is_touch else "RACE! Space throws a card"
    elif is_touch:
        caption = f"RACE! Tap a {view.top.number} in your hand"
    else:
        caption = f"RACE! Pick a {view.top.number} with ←→, then Space"
    return Headline(word, caption, Role.ON_FILL, Role.RACE, click="space")


def rules_advice(rules: Sequence[HouseRule]) -> Advice:
    if len(rules) == 1:
        return Advice(rules[0].title, rules[0].sentence, False)
    return Advice("House rules", ", ".join(rule.title for rule in rules), False)


def verdict_alert(
    event: ev.Accused, timed: ev.LampTimed | None, names: Sequence[str], me: int | None
) -> Alert:
    guard, target = names[event.guard], names[event.target]
    if event.verdict is ev.Verdict.TOO_LATE:
        if event.target == me:
            return Alert("Too late: you had finished.", CALM, "No harm done.")
        return Alert(f"Too late: {target} had finished.", CALM, "No harm done.")
    if event.verdict is ev.Verdict.FALSE_ALARM:
        if event.guard == me:
            words = f"False alarm! You accused {target}."
        elif event.target == me:
            words = f"False alarm! {guard} accused you."
        else:
            words = f"False alarm! {guard} accused {target}."
        return Alert(words, WARNING, "That costs a card.")
    how = None
    if timed is not None and timed.seat == event.target:
        how = sentences.closeness(timed.late_ms)
    if event.guard == me:
        words = f"You caught {target}: {how}." if how else f"You caught {target} cheating."
    elif event.target == me:
        words = f"{guard} caught you: {how}." if how else f"{guard} caught you cheating."
    else:
        words = f"{guard} caught {target}: {how}." if how else f"{guard} caught {target} cheating."
    return Alert(f"CAUGHT! {words}", ALARM)


def new_guard_alert(caught: int, names: Sequence[str], me: int | None) -> Alert:
    if caught == me:
        return Alert("CAUGHT! You become the Guard.", ALARM)
    return Alert(f"CAUGHT! {names[caught]} becomes the Guard.", ALARM)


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
    if slip.in_dark:
        return Alert("The dark hides your card.", CHANCE)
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
    if view.aim == view.seat:
        words = f"{guard} swings the lamp to YOU." if view.swinging else f"{guard} is watching YOU."
        return Alert(words, WARNING, hint)
    if view.swinging:
        return Alert(f"{guard} swings the lamp to {names[view.aim]}.", CALM, hint)
    return Alert(f"{guard} is watching {names[view.aim]}.", CALM, hint)


def guard_alert(
    view: View, names: Sequence[str], rustling: Collection[int], is_touch: bool
) -> Alert:
    rustles = [(rustle, seat) for seat in rustling if (rustle := view.seats[seat].rustle)]
    rustles.sort(key=lambda pair: pair[0].began)
    newest = {rustle.sight: seat for rustle, seat in rustles}
    hunch = "You can accuse on a hunch." if is_touch else "↓ accuses on a hunch."
    if (seat := newest.get(Sight.CARD)) is not None:
        if is_touch:
            return Alert(f"{names[seat]} is sneaking a card! Tap accuse", ALARM)
        return Alert(f"{names[seat]} is sneaking a card! Press ↓", ALARM)
    if (seat := newest.get(None)) is not None:
        if any(rustle.in_dark for rustle, other in rustles if other == seat):
            return Alert(f"{names[seat]} rustled in the dark.", WARNING, hunch)
        if view.dark:
            hint = hunch
        elif seat == view.aim:
            hint = "The lamp is on its way."
        else:
            hint = "Tap aim to see." if is_touch else "↑ swings the lamp to see."
        return Alert(f"{names[seat]} is rustling.", WARNING, hint)
    if (seat := newest.get(Sight.TOO_LATE)) is not None:
        return Alert(f"Too late to see. Did {names[seat]} fake?", WARNING, hunch)
    if (seat := newest.get(Sight.EMPTY_HANDS)) is not None:
        return Alert(f"{names[seat]}'s hands are empty: a fake.", CHANCE, "Let it go.")
    return idle_guard_alert(view, names)


def idle_guard_alert(view: View, names: Sequence[str]) -> Alert:
    if view.dark or view.aim is None:
        return Alert("You are the Guard. Your lamp is out.", CALM, "Cheats love the dark.")
    hint = "Wait for a rustle." if view.options.announces_rustles else "Watch the seats."
    return Alert(f"You are the Guard, watching {names[view.aim]}.", CALM, hint)

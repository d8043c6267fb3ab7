"""What the Guard Bug's banner says, and the words of a cue."""

from collections.abc import Collection, Sequence

from moth_tui.game import events as ev
from moth_tui.game import lamp, legal
from moth_tui.game.cards import Card
from moth_tui.game.house_rules import HouseRule
from moth_tui.game.phases import RaceKind
from moth_tui.game.views import Sight, Slip, View
from moth_tui.language import Phrase, tr, trc
from moth_tui.ui.art.roles import Role
from moth_tui.ui.widgets.announcements import Advice, Headline
from moth_tui.ui.widgets.banner import ALARM, CALM, CHANCE, WARNING, Alert
from moth_tui.words import sentences

CUE_WORDS = {
    # Translators: in big letters, at most 7 of the Latin alphabet. Or keep the English.
    RaceKind.SLAP: Phrase("SLAP!"),
    # Translators: in big letters, at most 7 of the Latin alphabet. Or keep the English.
    RaceKind.THROW: Phrase("RACE!"),
}


def cue_headline(kind: RaceKind, view: View, is_touch: bool) -> Headline:
    word = CUE_WORDS[kind]
    if kind is RaceKind.SLAP:
        caption = tr("SLAP! Tap now") if is_touch else tr("SLAP! Hit Space")
        return Headline(word, caption, Role.ON_ALARM, Role.ALARM, click="space")
    if not legal.must_pick_throw(view):
        caption = tr("RACE! Tap to throw a card") if is_touch else tr("RACE! Space throws a card")
    elif is_touch:
        caption = tr("RACE! Tap a {number} in your hand", number=view.top.number)
    else:
        caption = tr("RACE! Pick a {number} with ←→, then Space", number=view.top.number)
    return Headline(word, caption, Role.ON_FILL, Role.RACE, click="space")


def rules_advice(rules: Sequence[HouseRule]) -> Advice:
    if len(rules) == 1:
        return Advice(rules[0].title, rules[0].sentence, False)
    return Advice(trc("heading", "House rules"), ", ".join(rule.title for rule in rules), False)


def verdict_alert(
    event: ev.Accused, timed: ev.LampTimed | None, names: Sequence[str], me: int | None
) -> Alert:
    guard, target = names[event.guard], names[event.target]
    if event.verdict is ev.Verdict.TOO_LATE:
        if event.target == me:
            return Alert(tr("Too late: you had finished."), CALM, tr("No harm done."))
        return Alert(tr("Too late: {name} had finished.", name=target), CALM, tr("No harm done."))
    if event.verdict is ev.Verdict.FALSE_ALARM:
        if event.guard == me:
            words = tr("False alarm! You accused {name}.", name=target)
        elif event.target == me:
            words = tr("False alarm! {guard} accused you.", guard=guard)
        else:
            words = tr("False alarm! {guard} accused {name}.", guard=guard, name=target)
        return Alert(words, WARNING, tr("That costs a card."))
    if event.guard == me:
        plainly = tr("CAUGHT! You caught {name} cheating.", name=target)
        closely = Phrase("CAUGHT! You caught {name}: {how}.")
    elif event.target == me:
        plainly = tr("CAUGHT! {guard} caught you cheating.", guard=guard)
        closely = Phrase("CAUGHT! {guard} caught you: {how}.")
    else:
        plainly = tr("CAUGHT! {guard} caught {name} cheating.", guard=guard, name=target)
        closely = Phrase("CAUGHT! {guard} caught {name}: {how}.")
    if timed is None or timed.seat != event.target:
        return Alert(plainly, ALARM)
    how = sentences.closeness(timed.late_ms)
    return Alert(closely(guard=guard, name=target, how=how), ALARM, in_short=plainly)


def new_guard_alert(caught: int, names: Sequence[str], me: int | None) -> Alert:
    if caught == me:
        return Alert(tr("CAUGHT! You become the Guard."), ALARM)
    return Alert(tr("CAUGHT! {name} becomes the Guard.", name=names[caught]), ALARM)


def close_call_alert(timed: ev.LampTimed, names: Sequence[str], me: int | None) -> Alert:
    got_away = timed.sneak and timed.seat == me
    return Alert(
        sentences.full_stop(sentences.sentence(timed, names, me) or ""),
        CHANCE if got_away else CALM,
    )


def rustler_alert(view: View, slip: Slip, now_ms: int) -> Alert:
    """For a seat whose own rustle is open."""
    if view.sneaking is None:
        return Alert(
            tr("The lamp is on your empty hands.") if slip.seen else tr("You are faking."), CHANCE
        )
    if slip.seen:
        return Alert(tr("The lamp has seen your card!"), ALARM)
    if now_ms >= slip.ends_at:
        return Alert(tr("Your card is out of sight. Look innocent."), CHANCE)
    if slip.in_dark:
        return Alert(tr("The dark hides your card."), CHANCE)
    if view.aim == view.seat:
        return Alert(tr("The lamp is coming for you!"), WARNING)
    return Alert(tr("Your card is slipping away."), CHANCE)


def watch_alert(view: View, names: Sequence[str], chosen: Card | None) -> Alert:
    """For anyone but the Guard. `chosen` is the card that a sneak would take, if one may."""
    guard, hint = names[view.guard], ""
    if chosen is not None:
        hint = sentences.RISKS[lamp.risk(view, chosen)]()
    if view.aim is None:
        return Alert(
            tr("{guard}'s lamp is out.", guard=guard),
            CHANCE if hint else CALM,
            hint and tr("Sneak now."),
        )
    if view.aim == view.seat:
        if view.swinging:
            words = tr("{guard} swings the lamp to YOU.", guard=guard)
        else:
            words = tr("{guard} is watching YOU.", guard=guard)
        return Alert(words, WARNING, hint)
    if view.swinging:
        return Alert(
            tr("{guard} swings the lamp to {name}.", guard=guard, name=names[view.aim]), CALM, hint
        )
    return Alert(tr("{guard} is watching {name}.", guard=guard, name=names[view.aim]), CALM, hint)


def guard_alert(
    view: View, names: Sequence[str], rustling: Collection[int], is_touch: bool
) -> Alert:
    rustles = [(rustle, seat) for seat in rustling if (rustle := view.seats[seat].rustle)]
    rustles.sort(key=lambda pair: pair[0].began)
    newest = {rustle.sight: seat for rustle, seat in rustles}
    hunch = tr("You can accuse on a hunch.") if is_touch else tr("↓ accuses on a hunch.")
    if (seat := newest.get(Sight.CARD)) is not None:
        if is_touch:
            return Alert(tr("{name} is sneaking a card! Tap accuse", name=names[seat]), ALARM)
        return Alert(tr("{name} is sneaking a card! Press ↓", name=names[seat]), ALARM)
    if (seat := newest.get(None)) is not None:
        if any(rustle.in_dark for rustle, other in rustles if other == seat):
            return Alert(tr("{name} rustled in the dark.", name=names[seat]), WARNING, hunch)
        if view.dark:
            hint = hunch
        elif seat == view.aim:
            hint = tr("The lamp is on its way.")
        else:
            hint = tr("Tap aim to see.") if is_touch else tr("↑ swings the lamp to see.")
        return Alert(tr("{name} is rustling.", name=names[seat]), WARNING, hint)
    if (seat := newest.get(Sight.TOO_LATE)) is not None:
        return Alert(tr("Too late to see. Did {name} fake?", name=names[seat]), WARNING, hunch)
    if (seat := newest.get(Sight.EMPTY_HANDS)) is not None:
        return Alert(
            tr("{name}'s hands are empty: a fake.", name=names[seat]), CHANCE, tr("Let it go.")
        )
    return idle_guard_alert(view, names)


def idle_guard_alert(view: View, names: Sequence[str]) -> Alert:
    if view.dark or view.aim is None:
        return Alert(tr("You are the Guard. Your lamp is out."), CALM, tr("Cheats love the dark."))
    hint = tr("Wait for a rustle.") if view.options.announces_rustles else tr("Watch the seats.")
    return Alert(tr("You are the Guard, watching {name}.", name=names[view.aim]), CALM, hint)

"""The Guard Bug's alert banner: what the Guard is up to, and what that means for you."""

from collections.abc import Sequence

from textual.geometry import Size

from moth_tui.game import events as ev
from moth_tui.game import legal
from moth_tui.game.commands import Fake
from moth_tui.game.phases import Turn
from moth_tui.game.views import Sight, View
from moth_tui.ui.art import inks
from moth_tui.ui.art.roles import Role
from moth_tui.ui.canvas.palette import ink
from moth_tui.ui.canvas.pane import Pane
from moth_tui.ui.canvas.picture import Picture, shared

CALM = ink(Role.TEXT, Role.PANEL)
CHANCE = ink(Role.STRONG, Role.GOOD_GROUND, bold=True)
WARNING = ink(Role.ACCENT, Role.GLOW, bold=True)

Alert = tuple[str, int, str]
"""The message, its ink, and a first-game hint to follow it."""


class GuardBanner(Pane[Alert]):
    def draw(self, size: Size, value: Alert) -> Picture:
        return _draw(size.width, *value)


@shared(1024)
def _draw(width: int, message: str, tone: int, hint: str) -> Picture:
    picture = Picture(width, 1, tone)
    x = picture.spans(0, 0, ((" GUARD BUG ", inks.CHOSEN), (f" {message}", tone)))
    if x + len(hint) < width:
        picture.put(x + 1, 0, hint, tone)
    return picture


def verdict_alert(event: ev.Accused, names: Sequence[str], me: int | None) -> Alert:
    guard = "You" if event.guard == me else names[event.guard]
    target = "you" if event.target == me else names[event.target]
    if event.verdict is ev.Verdict.CAUGHT:
        return f"CAUGHT! {guard} caught {target} cheating.", inks.ALARM, ""
    if event.verdict is ev.Verdict.FALSE_ALARM:
        return f"False alarm! {guard} accused {target}.", WARNING, "That costs a card."
    return f"Too late: {target} had finished.", CALM, "No harm done."


def watch_alert(view: View, names: Sequence[str], rustling: Sequence[int]) -> Alert:
    if view.caught is not None:
        who = "You become" if view.caught == view.seat else f"{names[view.caught]} becomes"
        return f"CAUGHT! {who} the Guard.", inks.ALARM, ""
    if view.is_guard:
        return _as_guard(view, names, rustling)
    guard, can_cheat = names[view.guard], legal.allows(view, Fake())
    if view.dark:
        if can_cheat and isinstance(view.phase, Turn):
            return "The lamp is out. Now is your chance!", CHANCE, "↓ sneaks the raised card."
        return f"{guard}'s lamp is out.", CALM, ""
    if view.aim == view.seat:
        return f"{guard} is watching YOU.", WARNING, "A sneak now would be seen." * can_cheat
    assert view.aim is not None
    hint = "Safest to sneak when the lamp is out." * can_cheat
    return f"{guard} is watching {names[view.aim]}.", CALM, hint


def _as_guard(view: View, names: Sequence[str], rustling: Sequence[int]) -> Alert:
    assert view.aim is not None
    watched, rustle = names[view.aim], view.seats[view.aim].rustle
    sight = rustle.sight if rustle is not None and view.aim in rustling else None
    if sight is Sight.CARD:
        return f"{watched} is sneaking a card! Press ↓", inks.ALARM, ""
    if others := [seat for seat in rustling if seat != view.aim]:
        hint = "↑ aims, ↓ accuses on a hunch." if view.dark else "↑ swings the lamp to see."
        return f"{names[others[0]]} is rustling.", WARNING, hint
    if sight is Sight.EMPTY_HANDS:
        return f"{watched}'s hands are empty: a fake.", CHANCE, "Let it go."
    if rustling:
        return f"{watched} is rustling. Real or fake?", WARNING, "↓ accuses on a hunch."
    if view.dark:
        return "You are the Guard. Your lamp is out.", CALM, "Cheats love the dark."
    return f"You are the Guard, watching {watched}.", CALM, "Wait for a rustle."

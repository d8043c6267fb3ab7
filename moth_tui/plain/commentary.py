"""A game's events and its lamp, cut down to what speech can keep up with."""

from collections.abc import Sequence

from moth_tui.game import events as ev
from moth_tui.game import house_rules, legal
from moth_tui.game.phases import GiftReason, Giving, Turn
from moth_tui.game.views import Sight, View
from moth_tui.plain import describe
from moth_tui.plain.naming import full_stop
from moth_tui.words import sentences

WATCHING_THE_SEATS = "When a seat moves, the Guard hears only its name."
_OUT, _AWAY, _ON_YOU = "Lamp out. You can sneak.", "Lamp away. You can sneak.", "Lamp on you."
_SIGHTS = {
    Sight.CARD: "{} is sneaking!",
    Sight.EMPTY_HANDS: "{} is faking.",
    Sight.TOO_LATE: "Too late to see {}.",
}


class Commentary:
    """For one round."""

    def __init__(self) -> None:
        self._gift_reason: GiftReason | None = None
        self._seen: dict[int, int] = {}
        """By seat: when the last rustle that the lamp showed began."""
        self._lamp = ""

    def tell(self, event: ev.Event, view: View, names: Sequence[str]) -> list[str]:
        me = view.seat
        if not house_rules.is_announced(event, view):
            # A Guard at a screen still sees the seat's cards stir. This is as much, and no more.
            return (
                [f"{names[event.seat]}."] if isinstance(event, ev.Rustled) and view.is_guard else []
            )
        match event:
            case ev.Dealt() | ev.GameEnded():
                return []  # Told from the view, which a latecomer has too.
            case ev.GivingBegan():
                self._gift_reason = event.reason
            case ev.Gave() if me not in (event.seat, event.to) and self._is_routine_gift():
                return []
            case ev.Declined() if me != event.seat and self._is_routine_gift():
                return []
            case ev.Rustled(card=card) if event.seat == me:
                self._lamp = ""  # Worth hearing again, now that it can catch them.
                return [f"Sneaking {sentences.card_name(card)}." if card else "Faking."]
            case ev.Rustled(in_dark=True) if view.is_guard:
                return [f"{names[event.seat]} rustles. Too dark to see."]
            case ev.Rustled():
                rustle = view.seats[event.seat].rustle
                return [] if rustle and rustle.sight else [f"{names[event.seat]} rustles."]
            case ev.LampLanded() if view.is_guard:
                return [describe.lamp(view, names)]
            case ev.LampTimed(late_ms=None) if event.seat != me:
                return []  # A Guard knows where they did not aim.
            case ev.RaceClosed(decided=int()):
                return _race_result(event, names, me)
            case ev.Accused(verdict=ev.Verdict.CAUGHT):
                return [f"CAUGHT! {sentences.sentence(event, names, me)}."]
        words = sentences.sentence(event, names, me)
        return [] if words is None else [full_stop(words)]

    def sightings(self, view: View, names: Sequence[str]) -> list[str]:
        """What the lamp newly shows the Guard."""
        lines = []
        for seat, other in enumerate(view.seats):
            rustle = other.rustle
            if rustle and rustle.sight and self._seen.get(seat) != rustle.began:
                self._seen[seat] = rustle.began
                lines.append(_SIGHTS[rustle.sight].format(names[seat]))
        return lines

    def lamp_news(self, view: View) -> list[str]:
        """Only for someone who can cheat or is at it, and not for every swing."""
        if view.seat is None or not isinstance(view.phase, Turn | Giving):
            return []
        can_cheat = legal.can_rustle(view)
        if not can_cheat and view.seats[view.seat].rustle is None:
            self._lamp = ""
            return []
        is_hidden = view.slip is not None and view.slip.in_dark
        if view.aim == view.seat and not is_hidden:
            now = _ON_YOU
        elif can_cheat:
            now = _OUT if view.dark else _AWAY
        else:
            now = self._lamp
        told, self._lamp = self._lamp, now
        return [] if now == told else [now]

    def _is_routine_gift(self) -> bool:
        return self._gift_reason is not GiftReason.SPIDER


def _race_result(race: ev.RaceClosed, names: Sequence[str], me: int | None) -> list[str]:
    times = ", ".join(sentences.reaction(t, names) for t in race.times if t.time_ms is not None)
    photo = "Photo finish!" if race.photo_finish else ""
    parts = (sentences.sentence(race, names, me), photo, times)
    return [" ".join(full_stop(part) for part in parts if part)]

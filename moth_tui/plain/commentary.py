"""A game's events and its lamp, cut down to what speech can keep up with."""

from collections.abc import Sequence

from moth_tui.game import events as ev
from moth_tui.game import house_rules, legal
from moth_tui.game.phases import GiftReason, Giving, Turn
from moth_tui.game.views import Sight, View
from moth_tui.language import Phrase, tr, trc
from moth_tui.plain import describe
from moth_tui.words import sentences
from moth_tui.words.sentences import full_stop

WATCHING_THE_SEATS = Phrase("When a seat moves, the Guard hears only its name.")
_OUT = Phrase("Lamp out. You can sneak.")
_AWAY = Phrase("Lamp away. You can sneak.")
_ON_YOU = Phrase("Lamp on you.")
_SIGHTS = {
    Sight.CARD: Phrase("{name} is sneaking!"),
    Sight.EMPTY_HANDS: Phrase("{name} is faking."),
    Sight.TOO_LATE: Phrase("Too late to see {name}."),
}


class Commentary:
    """For one round."""

    def __init__(self) -> None:
        self._gift_reason: GiftReason | None = None
        self._seen: dict[int, int] = {}
        """By seat: when the last rustle that the lamp showed began."""
        self._lamp: Phrase | None = None

    def tell(self, event: ev.Event, view: View, names: Sequence[str]) -> list[str]:
        me = view.seat
        if not house_rules.is_announced(event, view):
            # A Guard at a screen still sees the seat's cards stir. This is as much, and no more.
            if isinstance(event, ev.Rustled) and view.is_guard:
                return [full_stop(names[event.seat])]
            return []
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
                self._lamp = None  # Worth hearing again, now that it can catch them.
                if card is None:
                    return [trc("the player has begun a fake", "Faking.")]
                return [tr("Sneaking {card}.", card=sentences.card_name(card))]
            case ev.Rustled(in_dark=True) if view.is_guard:
                return [tr("{name} rustles. Too dark to see.", name=names[event.seat])]
            case ev.Rustled():
                rustle = view.seats[event.seat].rustle
                if rustle and rustle.sight:
                    return []
                return [tr("{name} rustles.", name=names[event.seat])]
            case ev.LampLanded() if view.is_guard:
                return [describe.lamp(view, names)]
            case ev.LampTimed(late_ms=None) if event.seat != me:
                return []  # A Guard knows where they did not aim.
            case ev.RaceClosed(decided=int()):
                return _race_result(event, names, me)
        words = sentences.sentence(event, names, me)
        if words is None:
            return []
        if isinstance(event, ev.Accused) and event.verdict is ev.Verdict.CAUGHT:
            return [" ".join((trc("spoken as a cheat is caught", "CAUGHT!"), full_stop(words)))]
        return [full_stop(words)]

    def sightings(self, view: View, names: Sequence[str]) -> list[str]:
        """What the lamp newly shows the Guard."""
        lines = []
        for seat, other in enumerate(view.seats):
            rustle = other.rustle
            if rustle and rustle.sight and self._seen.get(seat) != rustle.began:
                self._seen[seat] = rustle.began
                lines.append(_SIGHTS[rustle.sight](name=names[seat]))
        return lines

    def lamp_news(self, view: View) -> list[str]:
        """Only for someone who can cheat or is at it, and not for every swing."""
        if view.seat is None or not isinstance(view.phase, Turn | Giving):
            return []
        can_cheat = legal.can_rustle(view)
        if not can_cheat and view.seats[view.seat].rustle is None:
            self._lamp = None
            return []
        is_hidden = view.slip is not None and view.slip.in_dark
        now = self._lamp
        if view.aim == view.seat and not is_hidden:
            now = _ON_YOU
        elif can_cheat:
            now = _OUT if view.dark else _AWAY
        told, self._lamp = self._lamp, now
        return [] if now is None or now == told else [now()]

    def _is_routine_gift(self) -> bool:
        return self._gift_reason is not GiftReason.SPIDER


def _race_result(race: ev.RaceClosed, names: Sequence[str], me: int | None) -> list[str]:
    times = ", ".join(sentences.reaction(t, names) for t in race.times if t.time_ms is not None)
    photo = trc("a very close race", "Photo finish!") if race.photo_finish else ""
    parts = (sentences.sentence(race, names, me), photo, times)
    return [" ".join(full_stop(part) for part in parts if part)]

"""Every duration of the game, in game milliseconds, and what house rules change."""

from msgspec import Struct
from msgspec.structs import replace

from moth_tui.game.cards import MIN_PLAYERS, Card, Kind

# Slaps and races measure people, so they stay in real time at any speed.
_PACED = (
    *("turn_ms", "gift_ms", "scores_ms", "rustle_ms", "linger_ms", "too_late_ms"),
    *("number_slip_ms", "action_slip_ms", "moth_slip_ms", "crowd_slip_ms"),
    *("swing_ms", "further_ms", "allowance_ms", "keen_ms"),
)
_RELAXED_ALLOWANCE_MS = 1_500


class Options(Struct, frozen=True):
    turn_ms: int = 15_000
    gift_ms: int = 8_000
    scores_ms: int = 30_000

    rustle_ms: int = 1_600
    linger_ms: int = 600
    too_late_ms: int = 1_000
    number_slip_ms: int = 1_000
    action_slip_ms: int = 1_150
    moth_slip_ms: int = 1_300
    crowd_slip_ms: int = 150
    """Added to a slip for each player beyond three."""
    swing_ms: int = 600
    further_ms: int = 100
    """Added to a swing for each seat that it passes over."""
    allowance_ms: int = 0
    """A slow Guard's extra time to aim, and the same again to accuse."""
    keen_ms: int = 550
    """With an allowance, a Guard who aims early counts as having reacted in this time."""

    slap_ms: int = 3_000
    race_ms: int = 2_500
    race_slack_ms: int = 150
    """Allows for jitter and for the time the cue takes to reach each channel."""
    early_ms: int = 500
    reflex_floor_ms: int = 100
    false_start_ms: int = 500
    lag_cap_ms: int = 400
    photo_finish_ms: int = 30
    rerun_ms: int = 1_500
    max_reruns: int = 2

    speed: float = 1.0
    """How much faster than life the paced durations, and bots' thinking, run."""
    tell: bool = True
    """Whether a costly card gives itself away by slipping more slowly than a number."""

    rules: tuple[str, ...] = ()
    """The names of the house rules, whose effects are the fields below or a duration above."""
    announces_rustles: bool = True
    finds_match: bool = True
    """Whether the game picks the card that is thrown onto a cockroach."""
    extra_moths: int = 0
    extra_racers: int = 0
    """Mosquitoes and cockroaches. Like extra moths, they take the place of number cards."""
    flicker: float = 0.0
    """The chance that the lamp is out for a turn."""

    def slip_ms(self, card: Card | None, players: int) -> int:
        """How long the lamp can show a rustle. A fake, which has no card, mimes a number."""
        if card is None or card.kind is Kind.NUMBER or not self.tell:
            slip = self.number_slip_ms
        else:
            slip = self.moth_slip_ms if card.kind is Kind.MOTH else self.action_slip_ms
        return slip + self.crowd_slip_ms * (players - MIN_PLAYERS) + self.allowance_ms

    def relaxed(self) -> "Options":
        """Time enough to learn, or to hear a screen reader out."""
        return replace(
            self,
            turn_ms=self.turn_ms * 4,
            gift_ms=self.gift_ms * 4,
            scores_ms=self.scores_ms * 2,
            allowance_ms=round(_RELAXED_ALLOWANCE_MS / self.speed),
        )

    def faster(self, speed: float) -> "Options":
        paced = {name: max(1, round(ms / speed)) for name in _PACED if (ms := getattr(self, name))}
        return replace(self, speed=self.speed * speed, **paced)

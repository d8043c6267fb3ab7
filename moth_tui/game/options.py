"""Every duration of the game, in game milliseconds."""

from msgspec import Struct
from msgspec.structs import replace

# Slaps and races are absent: they measure people, so they stay in real time.
_PACED = ("turn_ms", "gift_ms", "scores_ms", "rustle_ms", "linger_ms", "too_late_ms", "swing_ms")


class Options(Struct, frozen=True):
    turn_ms: int = 15_000
    gift_ms: int = 8_000
    scores_ms: int = 30_000

    rustle_ms: int = 2_000
    linger_ms: int = 1_000
    too_late_ms: int = 1_000
    swing_ms: int = 600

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
    """Whether the lamp still shows the truth after a rustle stops, until its window closes."""

    def relaxed(self) -> "Options":
        """Time enough to learn, or to hear a screen reader out."""
        return replace(
            self, turn_ms=self.turn_ms * 4, gift_ms=self.gift_ms * 4, scores_ms=self.scores_ms * 2
        )

    def faster(self, speed: float) -> "Options":
        paced = {name: max(1, round(getattr(self, name) / speed)) for name in _PACED}
        return replace(self, speed=self.speed * speed, **paced)

"""The tutorial in line mode's words, since the lessons' own name arrow keys."""

from moth_tui.contract.values import Coaching
from moth_tui.words.lessons import LESSONS

# Keyed by the lesson's own words, so that changing a lesson shows up here as a failing test.
WORDING = {
    "Shed your cards! Play one higher or lower than the pile: ← → Enter.": (
        "Shed your cards. Play one higher or lower than the pile. Type play 4, then Enter."
    ),
    "Nothing fits this time. Press Enter to draw a card.": "When nothing fits, you draw a card.",
    "Insects do things. Play the ant with Enter.": "Insects do things. Play the ant.",
    "A spider gives a card away. Enter plays it, Enter again gives.": (
        "A spider lets you give a card away. Play it."
    ),
    "A mosquito is coming. When it lands, hit Space!": "A mosquito is coming. Enter slaps it.",
    "Too slow! Once more: Space, when the mosquito lands.": "Too slow! Once more.",
    "A cockroach 4 is coming. Hit Space to throw your own 4 on it!": (
        "A cockroach is coming. Enter throws your 4 on it."
    ),
    "Too slow! Once more: Space, when the cockroach lands.": "Too slow! Once more.",
    "Only cheating rids you of a moth. The lamp is out: sneak it with ↓.": (
        "Only cheating rids you of a moth. The lamp is out. Type sneak moth, or just s."
    ),
    "This Guard accuses every rustle. Press ↑ to fake a sneak.": (
        "This Guard accuses every rustle. Type fake, or just f."
    ),
    "You are Guard. ↑ swings the lamp. See a card slip? Press ↓!": (
        "You are the Guard. Type aim to swing the lamp. When someone sneaks, type caught, or c."
    ),
    "Missed. Swing the lamp, wait for the card, then press ↓.": (
        "Missed. Type aim, then c, and hold back Enter until someone sneaks."
    ),
}


def is_settled(coaching: Coaching) -> bool:
    """Whether the lesson was passed or failed, after which no move counts."""
    return coaching.prompt != LESSONS[coaching.lesson - 1].prompt


def advice(coaching: Coaching) -> str:
    words = WORDING.get(coaching.prompt, coaching.prompt)
    if is_settled(coaching):
        return words
    return f"Lesson {coaching.lesson} of {coaching.lessons}. {words}"

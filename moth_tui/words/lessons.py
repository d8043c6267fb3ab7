"""What the tutorial says. A lesson's keys differ between a keyboard, a phone and line mode."""

from typing import NamedTuple

from moth_tui.contract.tutorial import Coaching, Lesson, Outcome


class _Words(NamedTuple):
    point: str
    keys: str
    typing: str
    """In place of `keys`, for line mode."""
    touch: str
    """In place of `keys`, for a phone."""
    praise: str
    retry: str = ""


_LESSONS = {
    Lesson.PLAY: _Words(
        "Shed your cards! Play one higher or lower than the pile.",
        "← → choose, Enter plays.",
        "Type play 4, then Enter.",
        "Tap the 4, then play.",
        "That is a turn, and 1 and 5 are neighbours too. An empty hand ends the round.",
    ),
    Lesson.DRAW: _Words(
        "Nothing fits this time.",
        "Press Enter to draw a card.",
        "Then you draw a card.",
        "Tap draw.",
        "Drawing ends your turn. A game has one round for each player.",
    ),
    Lesson.POINTS: _Words(
        "Cards left after a round cost points: number 1, insect 5, moth 10.",
        "Enter plays the ant.",
        "Play the ant.",
        "Tap play for the ant.",
        "Fewest points win, so shed costly cards first. An ant makes the others draw.",
    ),
    Lesson.SPIDER: _Words(
        "A spider lets you give a card away.",
        "Enter plays it, Enter again gives.",
        "Play it.",
        "Tap play, and then give.",
        "Any card can be a gift, except a moth.",
    ),
    Lesson.SLAP: _Words(
        "A mosquito is coming.",
        "When it lands, hit Space!",
        "Enter slaps it.",
        "When it lands, tap the big button!",
        "The slowest to slap gets a card from everyone.",
        "Too slow! Once more.",
    ),
    Lesson.THROW: _Words(
        "A cockroach 4 is coming.",
        "Hit Space to throw your own 4 on it!",
        "Enter throws your 4 on it.",
        "Tap the big button to throw your own 4!",
        "Only the quickest card stays, and it need not be your turn.",
        "Too slow! Once more.",
    ),
    Lesson.CHARGE: _Words(
        "Each turn earns you one charge to cheat with.",
        "Enter plays, then ↓ sneaks the moth away.",
        "Play a card, then type sneak moth, or just s.",
        "Tap play, then sneak the moth away.",
        "Gone! Cheating is how you win: only the Guard may play a moth.",
    ),
    Lesson.LAMP: _Words(
        "The Guard's lamp shows a card while it slips.",
        "Wait until the lamp leaves you, then ↓.",
        "Wait until the lamp is away, then type s.",
        "Once it leaves you, tap sneak.",
        "It came too late! A moth slips slowest, and is safest while the lamp is out.",
        "The lamp was on you. Once more, and wait for it to leave.",
    ),
    Lesson.FAKE: _Words(
        "A late lamp leaves the Guard guessing. This one always accuses.",
        "↑ fakes a sneak.",
        "Type fake, or just f.",
        "Tap fake.",
        "A false alarm costs the Guard a card. Good Guards remember, so mix in fakes.",
    ),
    Lesson.GUARD: _Words(
        "You are the Guard, in slow motion.",
        "On a rustle, ↑ swings the lamp there. See a card? ↓!",
        "On a rustle, type a to aim. If they are sneaking, type c.",
        "On a rustle, tap aim. See a card? Tap accuse!",
        "A caught cheater gets a card and becomes the Guard. Real cards slip in about a second!",
        "Missed. Wait for a rustle, swing the lamp, and accuse when you see the card.",
    ),
}
_OFFER = "That is the whole game. Enter deals you in against bots."
_TOUCH_OFFER = "That is the whole game. Now play one against bots."


def title(coaching: Coaching) -> str:
    return "Well done" if coaching.passed else f"Lesson {coaching.lesson} of {len(Lesson)}"


def advice(coaching: Coaching, *, typed: bool = False, is_touch: bool = False) -> str:
    words = _LESSONS[coaching.lesson]
    keys = words.touch if is_touch else words.keys
    return {
        Outcome.OPEN: f"{words.point} {words.typing if typed else keys}",
        Outcome.PASSED: words.praise,
        Outcome.FAILED: words.retry,
        Outcome.GRADUATED: _TOUCH_OFFER if is_touch else _OFFER,
    }[coaching.outcome]

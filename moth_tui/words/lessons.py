"""What the tutorial says. A lesson's keys differ between a keyboard, a phone and line mode."""

from typing import NamedTuple

from moth_tui.contract.tutorial import Coaching, Lesson, Outcome
from moth_tui.language import Phrase, tr, trc


class _Words(NamedTuple):
    point: Phrase
    keys: Phrase
    typing: Phrase
    """In place of `keys`, for line mode."""
    touch: Phrase
    """In place of `keys`, for a phone."""
    praise: Phrase
    retry: Phrase | None = None


_LESSONS = {
    Lesson.PLAY: _Words(
        Phrase("Shed your cards! Play one higher or lower than the pile."),
        Phrase("← → choose, Enter plays."),
        # Translators: the words to type stay in English.
        Phrase("Type play 4, then Enter."),
        Phrase("Tap the 4, then play."),
        Phrase("That is a turn, and 1 and 5 are neighbours too. An empty hand ends the round."),
    ),
    Lesson.DRAW: _Words(
        Phrase("Nothing fits this time."),
        Phrase("Press Enter to draw a card."),
        Phrase("Then you draw a card."),
        Phrase("Tap draw."),
        Phrase("Drawing ends your turn. A game has one round for each player."),
    ),
    Lesson.POINTS: _Words(
        Phrase("Cards left after a round cost points: number 1, insect 5, moth 10."),
        Phrase("Enter plays the ant."),
        Phrase("Play the ant."),
        Phrase("Tap play for the ant."),
        Phrase("Fewest points win, so shed costly cards first. An ant makes the others draw."),
    ),
    Lesson.SPIDER: _Words(
        Phrase("A spider lets you give a card away."),
        Phrase("Enter plays it, Enter again gives."),
        Phrase("Play it."),
        Phrase("Tap play, and then give."),
        Phrase("Any card can be a gift, except a moth."),
    ),
    Lesson.SLAP: _Words(
        Phrase("A mosquito is coming."),
        Phrase("When it lands, hit Space!"),
        Phrase("Enter slaps it."),
        Phrase("When it lands, tap the big button!"),
        Phrase("The slowest to slap gets a card from everyone."),
        Phrase("Too slow! Once more."),
    ),
    Lesson.THROW: _Words(
        Phrase("A cockroach 4 is coming."),
        Phrase("Hit Space to throw your own 4 on it!"),
        Phrase("Enter throws your 4 on it."),
        Phrase("Tap the big button to throw your own 4!"),
        Phrase("Only the quickest card stays, and it need not be your turn."),
        Phrase("Too slow! Once more."),
    ),
    Lesson.CHARGE: _Words(
        Phrase("Each turn earns you one charge to cheat with."),
        Phrase("Enter plays, then ↓ sneaks the moth away."),
        # Translators: the words to type stay in English.
        Phrase("Play a card, then type sneak moth, or just s."),
        Phrase("Tap play, then sneak the moth away."),
        Phrase("Gone! Cheating is how you win: only the Guard may play a moth."),
    ),
    Lesson.LAMP: _Words(
        Phrase("The Guard's lamp shows a card while it slips."),
        Phrase("Wait until the lamp leaves you, then ↓."),
        # Translators: the words to type stay in English.
        Phrase("Wait until the lamp is away, then type s."),
        Phrase("Once it leaves you, tap sneak."),
        Phrase("It came too late! A moth slips slowest, and is safest while the lamp is out."),
        Phrase("The lamp was on you. Once more, and wait for it to leave."),
    ),
    Lesson.FAKE: _Words(
        Phrase("A late lamp leaves the Guard guessing. This one always accuses."),
        Phrase("↑ fakes a sneak."),
        # Translators: the words to type stay in English.
        Phrase("Type fake, or just f."),
        Phrase("Tap fake."),
        Phrase("A false alarm costs the Guard a card. Good Guards remember, so mix in fakes."),
    ),
    Lesson.GUARD: _Words(
        Phrase("You are the Guard, in slow motion."),
        Phrase("On a rustle, ↑ swings the lamp there. See a card? ↓!"),
        # Translators: the words to type stay in English.
        Phrase("On a rustle, type a to aim. If they are sneaking, type c."),
        Phrase("On a rustle, tap aim. See a card? Tap accuse!"),
        Phrase(
            "A caught cheater gets a card and becomes the Guard. Real cards slip in about a second!"
        ),
        Phrase("Missed. Wait for a rustle, swing the lamp, and accuse when you see the card."),
    ),
}
_OFFER = Phrase("That is the whole game. Enter deals you in against bots.")
_TOUCH_OFFER = Phrase("That is the whole game. Now play one against bots.")


def title(coaching: Coaching) -> str:
    if coaching.passed:
        return trc("the title of a lesson that is passed", "Well done")
    return tr("Lesson {number} of {count}", number=coaching.lesson.value, count=len(Lesson))


def advice(coaching: Coaching, *, typed: bool = False, is_touch: bool = False) -> str:
    words = _LESSONS[coaching.lesson]
    match coaching.outcome:
        case Outcome.OPEN:
            keys = words.touch if is_touch else words.keys
            return f"{words.point()} {words.typing() if typed else keys()}"
        case Outcome.PASSED:
            return words.praise()
        case Outcome.FAILED:
            return "" if words.retry is None else words.retry()
        case Outcome.GRADUATED:
            return _TOUCH_OFFER() if is_touch else _OFFER()

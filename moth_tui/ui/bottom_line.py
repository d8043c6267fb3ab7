"""The bottom line: key hints, unless a question, a message or a prompt needs the room."""

from collections.abc import Callable

from moth_tui.ui.art import inks
from moth_tui.ui.prompt import Prompt
from moth_tui.ui.timeline import Timed, Timeline
from moth_tui.ui.widgets.footer import Draft, Hint, Overlay, Question
from moth_tui.ui.widgets.log import Line

_NO = Hint("Esc", "no", "escape")


class BottomLine:
    def __init__(self, timeline: Timeline) -> None:
        self.prompt: Prompt | None = None
        self._timeline = timeline
        self._message: Timed[Line] = Timed(4.0)
        self._question: tuple[str, Callable[[], None]] | None = None
        self._last_key = ""

    def announce(self, words: str) -> None:
        self._message.begin(Line(words, inks.CHOSEN), self._timeline.now)

    def refuse(self, why: str) -> None:
        self._message.begin(Line(why, inks.ALARM), self._timeline.now)

    def end_message(self) -> None:
        self._message.end()

    def end_refusal(self) -> None:
        if self._message.value is not None and self._message.value.tone == inks.ALARM:
            self._message.end()

    def ask(self, question: str, on_yes: Callable[[], None]) -> None:
        self._question = question, on_yes

    def answer(self, key: str) -> bool:
        """Give it every key. Returns whether the key was meant for a question.

        The key that raised a question never answers it, since it may be held down.
        """
        if self._question is None:
            self._last_key = key
            return False
        if key != self._last_key:
            (_, on_yes), self._question = self._question, None
            if key in ("y", "right" if self._last_key == "enter" else "enter"):
                on_yes()
        return True

    def drop_question(self) -> None:
        self._question = None

    def showing(self) -> Overlay:
        if self._question is not None:
            yes = Hint("y or →" if self._last_key == "enter" else "y or Enter", "yes", "y")
            return Question(self._question[0], (yes, _NO))
        if (message := self._timeline.showing(self._message)) is not None:
            return message
        return None if self.prompt is None else Draft(self.prompt.label, self.prompt.draft)

"""The bottom line: key hints, unless a question, a message or a prompt needs the room."""

from collections.abc import Callable

from moth_tui.ui.art import inks
from moth_tui.ui.prompt import Prompt
from moth_tui.ui.timeline import Timed, Timeline
from moth_tui.ui.widgets.bars import Draft
from moth_tui.ui.widgets.log import Line


class BottomLine:
    def __init__(self, timeline: Timeline) -> None:
        self.prompt: Prompt | None = None
        self._timeline = timeline
        self._message: Timed[Line] = Timed(4.0)
        self._question: tuple[str, Callable[[], None]] | None = None

    def announce(self, words: str) -> None:
        self._message.begin(Line(words, inks.CHOSEN), self._timeline.now)

    def refuse(self, why: str) -> None:
        self._message.begin(Line(why, inks.ALARM), self._timeline.now)

    def end_message(self) -> None:
        self._message.end()

    def end_refusal(self) -> None:
        if self._message.value is not None and self._message.value[1] == inks.ALARM:
            self._message.end()

    def ask(self, question: str, on_yes: Callable[[], None]) -> None:
        self._question = question, on_yes

    def answer(self, key: str) -> bool:
        """Whether there was a question for the key to answer."""
        question, self._question = self._question, None
        if question is not None and key in ("y", "q", "enter"):
            question[1]()
        return question is not None

    def drop_question(self) -> None:
        self._question = None

    def showing(self) -> Line | Draft | None:
        """None when the line is free for the hints."""
        if self._question is not None:
            return Line(f"{self._question[0]} Enter or y: yes. Any other key: no.", inks.CHOSEN)
        if (message := self._timeline.showing(self._message)) is not None:
            return message
        return None if self.prompt is None else Draft(self.prompt.label, self.prompt.draft)

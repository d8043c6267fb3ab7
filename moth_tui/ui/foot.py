"""The bottom line: key hints, unless a question, a message or a prompt needs the room."""

from collections.abc import Callable

from moth_tui.ui import palette
from moth_tui.ui.picture import Picture
from moth_tui.ui.prompt import Prompt
from moth_tui.ui.timeline import Lingering, Timeline
from moth_tui.ui.widgets.bars import Footer, Hint
from moth_tui.ui.widgets.log import Line


class Foot:
    def __init__(self, timeline: Timeline) -> None:
        self.prompt: Prompt | None = None
        self._timeline = timeline
        self._message: Lingering[Line] = Lingering(4.0)
        self._question: tuple[str, Callable[[], None]] | None = None

    def announce(self, words: str) -> None:
        self._message.begin((words, palette.CHOSEN), self._timeline.now)

    def refuse(self, why: str) -> None:
        self._message.begin((why, palette.ALARM), self._timeline.now)

    def end_message(self) -> None:
        self._message.end()

    def end_refusal(self) -> None:
        if self._message.value is not None and self._message.value[1] == palette.ALARM:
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

    def draw(self, width: int, hints: Callable[[], tuple[Hint, ...]]) -> Picture:
        if self._question is not None:
            words = f"{self._question[0]} Enter or y: yes. Any other key: no."
            return Footer.draw_message(width, words, palette.CHOSEN)
        if (message := self._timeline.showing(self._message)) is not None:
            return Footer.draw_message(width, *message)
        if self.prompt is not None:
            return Footer.draw_prompt(width, self.prompt.label, self.prompt.draft)
        return Footer.draw(width, hints())

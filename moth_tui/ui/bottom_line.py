"""The bottom line: key hints, unless a question, a message or a prompt needs the room."""

from collections.abc import Callable
from typing import NamedTuple

from moth_tui.language import tr, trc
from moth_tui.ui.art import inks
from moth_tui.ui.prompt import Prompt
from moth_tui.ui.timeline import Timed, Timeline
from moth_tui.ui.widgets.hints import Draft, Hint, Hints, Overlay, Question
from moth_tui.ui.widgets.log import Line

_SENTENCE_GAP_S = 1.0
"""Letters that follow each other within this are one sentence."""


class _Asked(NamedTuple):
    words: str
    on_yes: Callable[[], None]
    raised_by: str
    """That key never answers it, since it may be held down."""


class BottomLine:
    def __init__(self, timeline: Timeline, chat: Prompt) -> None:
        self.prompt: Prompt | None = None
        """A page may set it. Any but the chat closes when that page does."""
        self.chat = chat
        """It is the player's, and keeps its draft whatever the page."""
        self.question: _Asked | None = None
        self._timeline = timeline
        self._message: Timed[Line] = Timed(4.0)
        self._last_key = ""
        self._cut_off_at = float("-inf")

    @property
    def holder(self) -> _Asked | Prompt | None:
        """What has the keyboard, if the page does not."""
        return self.question or self.prompt

    def announce(self, words: str) -> None:
        self._message.begin(Line(words, inks.CHOSEN), self._timeline.now)

    def refuse(self, why: str) -> None:
        self._message.begin(Line(why, inks.ALARM), self._timeline.now)

    def end_message(self) -> None:
        self._message.end()

    @property
    def is_refusing(self) -> bool:
        return self._message.value is not None and self._message.value.tone == inks.ALARM

    def ask(self, question: str, on_yes: Callable[[], None]) -> None:
        self.question = _Asked(question, on_yes, self._last_key)

    def answer(self, key: str) -> bool:
        """Give it every key. Returns whether the key was meant for a question."""
        if (asked := self.question) is None:
            self._last_key = key
            return False
        if key != asked.raised_by:
            self.question = None
            if key in ("y", "right" if asked.raised_by == "enter" else "enter"):
                asked.on_yes()
        return True

    def open_chat(self) -> None:
        self.chat.label, self.prompt = trc("prompt", "Say:"), self.chat

    def close_prompt_of_page(self) -> None:
        if self.prompt is not self.chat:
            self.prompt = None

    def leave_page(self) -> None:
        """What the page had asked goes with it."""
        if self.prompt is not None and self.prompt is not self.chat:
            self.prompt, self._cut_off_at = None, self._timeline.now
        self.question = None

    def is_rest_of_sentence(self, name: str, character: str | None) -> bool:
        """Whether a key was still meant for a prompt that its page took away."""
        now = self._timeline.now
        is_text = character is not None or name in ("enter", "backspace")
        is_rest = is_text and now - self._cut_off_at < _SENTENCE_GAP_S
        self._cut_off_at = now if is_rest and name != "enter" else float("-inf")
        return is_rest

    def hints(self) -> Hints | None:
        """None while the page's own apply."""
        if self.question is not None:
            is_enter_taken = self.question.raised_by == "enter"
            # Translators: the keys that say yes. The letter y stays.
            keys = tr("y or →") if is_enter_taken else tr("y or Enter")
            return Hint(keys, trc("button", "yes"), "y"), Hint("Esc", trc("button", "no"), "escape")
        if self.prompt is None:
            return None
        send = Hint("Enter", trc("button", "send"), "send")
        return send, Hint("Esc", trc("button", "close"), "close")

    def showing(self, names_keys: bool) -> Overlay:
        if self.question is not None:
            return Question(self.question.words)
        if (message := self._timeline.showing(self._message)) is not None:
            return message
        if (prompt := self.prompt) is None:
            return None
        aside = tr("Enter sends, Esc closes")
        if prompt is self.chat:
            aside = tr("↑ history, Enter sends, Esc closes")
        return Draft(prompt.label, prompt.shown, aside if names_keys else "")

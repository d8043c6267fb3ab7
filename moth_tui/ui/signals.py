"""What is sent besides the picture: sounds, the title, the clipboard, and a phone's text field."""

import json
from base64 import b64encode
from enum import StrEnum

from textual.geometry import Region

from moth_tui.contract.terminal import Terminal
from moth_tui.contract.values import News
from moth_tui.game import events as ev
from moth_tui.ui.canvas.ascii import to_ascii
from moth_tui.ui.prompt import Prompt

_NAME = "Cheating Moth"
_REPORT_CLICKS, _STOP_REPORTING_CLICKS = "\x1b[?1000h", "\x1b[?1000l"


class Sound(StrEnum):
    """By the names that the browser's page knows, the most pressing first."""

    CUE = "cue"
    CATCH = "catch"
    WIN = "win"
    TURN = "turn"
    RUSTLE = "rustle"
    SIT = "sit"


_RING_THE_BELL = frozenset((Sound.TURN, Sound.SIT))
"""A terminal has one sound, so it is kept for calling back someone who is looking elsewhere."""


def sound_of(news: News, me: int | None) -> Sound | None:
    """None tells more than the screen does."""
    if isinstance(news, ev.TurnBegan):
        return Sound.TURN if news.seat == me else None
    if isinstance(news, ev.Rustled):
        return Sound.RUSTLE  # A sneak and a fake alike, even one's own: a neighbour can hear it.
    if isinstance(news, ev.Accused):
        return Sound.CATCH if news.verdict is ev.Verdict.CAUGHT else None
    if isinstance(news, ev.RoundEnded):
        return None if news.finisher is None else Sound.WIN
    return None


class Signals:
    """Gathers what is to be said, until a frame is written."""

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._text = ""
        self._sounds: set[Sound] = set()
        self._has_news_in_title = False
        self._reports_clicks = True
        self._scrolls: Region | None = None
        self._field: tuple[Prompt, str] | None = None
        """The prompt that the phone's field is for, and the text that the field holds."""
        self._field_id = 0
        self._cue: str | None = None

    def take(self, has_sound: bool) -> str:
        if self._sounds:
            if has_sound and self._terminal.is_browser:
                self._tell_page(sound=next(sound for sound in Sound if sound in self._sounds))
            elif has_sound and self._sounds & _RING_THE_BELL:
                self._text += "\a"
            self._sounds.clear()
        text, self._text = self._text, ""
        return text

    def play(self, sound: Sound) -> None:
        self._sounds.add(sound)

    def put_in_title(self, news: str) -> None:
        self._has_news_in_title = True
        self._set_title(f"{news} · {_NAME}")

    def clear_title(self) -> None:
        if self._has_news_in_title:
            self._has_news_in_title = False
            self._set_title(_NAME)

    def copy(self, words: str) -> None:
        self._command(f"\x1b]52;c;{b64encode(words.encode()).decode()}\a")

    def report_clicks(self, is_wanted: bool) -> None:
        """While a terminal reports none, its mouse selects text."""
        if is_wanted != self._reports_clicks:
            self._reports_clicks = is_wanted
            self._text += _REPORT_CLICKS if is_wanted else _STOP_REPORTING_CLICKS

    def show_scrolling(self, region: Region | None) -> None:
        """Where a swipe scrolls. Anywhere else, a touch is a click as soon as it lands."""
        if region != self._scrolls:
            self._scrolls = region
            self._tell_page(scrolls=region and tuple(region))

    def show_field(self, prompt: Prompt | None, cue: str | None) -> None:
        """The page takes the text only with a new number, so an echo never undoes its typing."""
        field = None if prompt is None else (prompt, prompt.draft)
        if field == self._field and (field is None or cue == self._cue):
            return
        if field != self._field:
            self._field_id += 1
        self._field, self._cue = field, cue
        if prompt is None:
            self._tell_page(field=None)
            return
        label, text, limit = prompt.label, prompt.draft, prompt.limit
        self._tell_page(
            field={"id": self._field_id, "label": label, "text": text, "limit": limit, "cue": cue}
        )

    def take_edit(self, field_id: int, text: str) -> None:
        """The whole text of the phone's field, which is the truth."""
        if self._field is not None and field_id == self._field_id:
            prompt = self._field[0]
            prompt.replace(text)
            self._field = prompt, prompt.draft

    def _set_title(self, title: str) -> None:
        if not self._terminal.is_browser:
            self._command(f"\x1b]2;{to_ascii(title) if self._terminal.ascii else title}\a")

    def _command(self, sequence: str) -> None:
        if len(sequence) <= self._terminal.longest_command:
            self._text += sequence

    def _tell_page(self, **news: object) -> None:
        # JSON escapes every control character only if it is held to ASCII.
        self._text += f"\x1b]7770;{json.dumps(news)}\a"

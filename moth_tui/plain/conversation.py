"""One player's visit in line mode, with no I/O: characters go in and text comes out."""

from collections.abc import Callable

from moth_tui import wording
from moth_tui.contract import Link, Notice, Place, Refused, Said
from moth_tui.game import legal
from moth_tui.game.commands import React, Rejection
from moth_tui.plain import describe
from moth_tui.plain.commands.dispatch import obey
from moth_tui.plain.commands.game import make_move
from moth_tui.plain.editor import BadLine, LineEditor
from moth_tui.plain.naming import full_stop, names_at
from moth_tui.plain.narrator import BELL, Narrator, talk
from moth_tui.text import clean

QUIT_KEYS = "\x03\x04"
_QUIT_WORDS = ("quit", "exit", "q")
_SLAP_WORDS = ("slap", "throw")
_LOBBY = "Lobby. Enter starts quick play. Or type solo, join and a code, tutorial, or help."
_STILL_TYPING_S = 0.4
# Whoever missed a cue may still be about to answer it, and must not play a card instead.
_LATE_SLAP_S = 1.5


class Conversation:
    def __init__(
        self, link: Link, has_pty: bool, ascii: bool, line_bytes: int, send: Callable[[str], None]
    ) -> None:
        self.wants_to_quit = False
        self._link = link
        self._send = send
        self._editor = LineEditor(has_pty, line_bytes, lambda: ascii or link.account.settings.ascii)
        self._narrator: Narrator | None = None
        self._knows_the_lobby = False
        self._unanswered_cue = False
        self._late_until = 0.0
        self._last_idle_words = ""
        self._say(f"Cheating Moth. You are {link.account.name}{', a guest' * link.account.guest}.")

    def type(self, text: str, at: float) -> None:
        """`at` is when the text arrived."""
        self._link.touch()
        for char in text:
            try:
                self._type(char, at)
            except (Refused, BadLine) as why:
                self._say(full_stop(str(why)))
            if self.wants_to_quit:
                return

    def end_of_input(self, at: float) -> None:
        """An unfinished last line still counts, but an empty one is no move."""
        if self._editor.draft.strip():
            self.type("\n", at)
        self.wants_to_quit = True

    def lose_input(self, mid_line: bool) -> None:
        """What is left of a line that lost its middle must not be obeyed."""
        self._editor.abandon_line("Part of that line was dropped." * mid_line)
        self._say("That was too much input at once, so it was dropped.")

    def flush(self) -> float | None:
        """Sends all that is new. Returns the seconds until there is more to say unprompted."""
        self._catch_up()
        if text := self._editor.take_output():
            self._send(text)
        if self._narrator is None:
            return None
        view = self._narrator.place.view
        if view is not None and view.step == self._narrator.cued_step and legal.must_react(view):
            self._narrator.place.cue_written()
        return self._narrator.seconds_to_warning()

    def last_output(self) -> str:
        """Ends a half-typed line, so that the farewell has one of its own."""
        self._editor.abandon_line()
        return self._editor.take_output()

    def _type(self, char: str, at: float) -> None:
        place = self._link.place
        if char in QUIT_KEYS:
            self.wants_to_quit = True
        elif char == " " and self._editor.has_pty and self._is_slap(place, at):
            self._slap(place, at)
        elif (line := self._editor.type(char, at)) is not None:
            self._catch_up()
            self._obey(line, at)
            self._catch_up()

    def _is_slap(self, place: Place | None, at: float) -> bool:
        """Whether a Space is the slap key, and not the gap between two words."""
        draft = self._editor.draft
        if not draft or draft.endswith(" "):
            return True
        has_paused = at - self._editor.typed_at > _STILL_TYPING_S
        return has_paused and place is not None and _must_react(place)

    def _obey(self, line: str, at: float) -> None:
        words = clean(line)
        if not line:
            self._enter(at)
        elif words.lower() in _QUIT_WORDS:
            self.wants_to_quit = True
        elif words.lower() in _SLAP_WORDS:
            if not self._slap(self._link.place, at):
                raise Refused("There is nothing to slap now")
        else:
            self._say(*obey(self._link, words) or ())

    def _enter(self, at: float) -> None:
        narrator = self._narrator
        if narrator is None:
            self._link.quick_play()
            return
        place = narrator.place
        if (view := place.view) is None:
            if place.seat == place.room.host:
                place.start()
            else:
                self._say(describe.next_step(place))
        elif (move := narrator.offered_move(at)) is not None and at >= self._late_until:
            make_move(self._link, move)
        elif not self._slap(place, at) and legal.default_move(view) is None:
            # Said once, or a held key would fill the speech queue.
            words = describe.waiting_for(view, names_at(place))
            if words != self._last_idle_words:
                self._say(words)
                self._last_idle_words = words

    def _slap(self, place: Place | None, at: float) -> bool:
        """Every press is reported, since early ones count. Returns whether it met a race."""
        if place is None or self._narrator is None or (view := place.view) is None:
            return False
        if place.slap(at) is None:
            self._unanswered_cue = False
        elif at < self._late_until:
            self._late_until = 0.0
            self._narrator.ask_again()
            self._say("Too late for the race.")
        elif legal.refusal(view, React(view.step, 0)) is Rejection.NO_MATCH:
            raise Refused(wording.refusal(Rejection.NO_MATCH, view))
        else:
            return False
        return True

    def _catch_up(self) -> None:
        link, place = self._link, self._link.place
        news = link.take_news()
        if place is None:
            self._narrator = None
            self._say(*(talk(item) for item in news if isinstance(item, Said | Notice)))
            if not self._knows_the_lobby:
                self._say(_LOBBY)
        else:
            if self._narrator is None or self._narrator.place is not place:
                self._narrator = Narrator(place)
            self._say(*self._narrator.report(news, link.seconds()))
            self._follow_race(place)
        self._knows_the_lobby = place is None

    def _follow_race(self, place: Place) -> None:
        was_unanswered, self._unanswered_cue = self._unanswered_cue, _must_react(place)
        if was_unanswered and not self._unanswered_cue and place.view is not None:
            self._late_until = self._link.seconds() + _LATE_SLAP_S / place.view.options.speed

    def _say(self, *lines: str) -> None:
        if lines:
            self._last_idle_words = ""
        rings = self._link.account.settings.bell
        self._editor.print([line if rings else line.replace(BELL, "") for line in lines])


def _must_react(place: Place) -> bool:
    return place.view is not None and legal.must_react(place.view)

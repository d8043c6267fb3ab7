"""Finished games, stepped through with every hand open."""

from collections.abc import Callable

from textual.geometry import Size

from moth_tui.contract.values import Moment, Replay
from moth_tui.game import events as ev
from moth_tui.ui.art import inks
from moth_tui.ui.art.cards import chip, face
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.pages.menu import heading
from moth_tui.ui.pages.page import BACK, Host, Page
from moth_tui.ui.widgets.footer import Hint
from moth_tui.ui.widgets.log import Line, draw_lines
from moth_tui.words import sentences

_LEGEND = "s spider  q mosquito  c cockroach  a ant  M moth"


class ReplayPage(Page):
    def __init__(self, host: Host, replay: Replay) -> None:
        super().__init__(host)
        self._replay = replay
        self._at = 0

    def hints(self) -> tuple[Hint, ...]:
        step, cheat = Hint("←→", "step", "right"), Hint("↑↓", "cheat to cheat", "down")
        return step, cheat, Hint("Tab", "next round", "tab"), BACK

    def press(self, key: str, at: float) -> None:
        if key in ("left", "pageup", "right", "pagedown", "enter", "space"):
            self._seek(-1 if key in ("left", "pageup") else 1, lambda event: True)
        elif key in ("up", "down"):
            self._seek(-1 if key == "up" else 1, _is_sneak)
        elif key == "tab":
            self._seek(1, lambda event: isinstance(event, ev.Dealt | ev.GameEnded))
        elif key in ("home", "end"):
            self._at = 0 if key == "home" else len(self._replay.moments) - 1
        else:
            super().press(key, at)

    def _seek(self, step: int, is_wanted: Callable[[ev.Event], bool]) -> None:
        moments = self._replay.moments
        ahead = range(self._at + step, len(moments) if step > 0 else -1, step)
        self._at = next((index for index in ahead if is_wanted(moments[index].event)), self._at)

    def draw(self, picture: Picture) -> None:
        moments = self._replay.moments
        view = moments[self._at].view
        left = max(1, (picture.width - 78) // 2)
        width = picture.width - 2 * left
        title = (
            f"Replay: round {view.round} of {view.rounds}, step {self._at + 1} of {len(moments)}"
        )
        heading(picture, left, 0, width, title)
        for seat in range(len(view.seats)):
            self._draw_seat(picture, left, 1 + 2 * seat, width, seat)
        y = 1 + 2 * len(view.seats)
        picture.put(left + 2, y, _LEGEND, inks.MUTED)
        size = (13, 7) if picture.height - y > 8 else (11, 5)
        y += 1 + (picture.height - y > 9)
        picture.paste(left + 2, y, face(view.top, Size(*size), self.host.terminal))
        recent = moments[max(0, self._at - 8) : self._at + 1]
        lines = [Line(self._sentence(moment), inks.MUTED) for moment in recent]
        lines[-1] = Line(lines[-1].words, inks.ACCENT)
        draw_lines(picture, left + 18, range(y, y + size[1]), width - 18, tuple(lines))

    def _draw_seat(self, picture: Picture, left: int, y: int, width: int, seat: int) -> None:
        moment = self._replay.moments[self._at]
        view = moment.view
        picture.put(left + 2, y, self._replay.names[seat], inks.STRONG)
        role = "GUARD" if seat == view.guard else "rustle" if view.seats[seat].rustle else ""
        role = role or "lit" * (seat == view.aim)
        total = (f"{view.seats[seat].total} pt ", inks.MUTED)
        picture.spans(left + 2, y + 1, (total, (role, inks.ACCENT)))
        per_row = (width - 16) // 3
        for index, card in enumerate(moment.hands[seat][: 2 * per_row]):
            picture.put(left + 16 + index % per_row * 3, y + index // per_row, *chip(card))

    def _sentence(self, moment: Moment) -> str:
        event, names = moment.event, self._replay.names
        if isinstance(event, ev.Rustled):
            deed = f"starts to sneak {sentences.card_name(event.card)}" if event.card else "fakes"
            return f"{names[event.seat]} {deed}{' in the dark' * event.in_dark}"
        words = sentences.sentence(event, names, None)
        if words is None and isinstance(event, ev.RaceClosed):
            return ", ".join(sentences.reaction(entry, names) for entry in event.times)
        return words or ""


def _is_sneak(event: ev.Event) -> bool:
    return isinstance(event, ev.Rustled) and event.card is not None

"""A round's scores: what each player still held, and when each of them rustled."""

from moth_tui.contract.values import SeatLabel
from moth_tui.game.phases import Scoring
from moth_tui.game.story import Fate, RoundStory
from moth_tui.game.views import View
from moth_tui.language import tr, trc
from moth_tui.ui.art import inks
from moth_tui.ui.art.faces import avatars
from moth_tui.ui.art.letters import big_letters
from moth_tui.ui.art.roles import Role
from moth_tui.ui.canvas.palette import ink
from moth_tui.ui.pages.parts.area import Area, Zoom
from moth_tui.ui.pages.parts.podium import by_fewest_points
from moth_tui.ui.pages.parts.roster import name_ink
from moth_tui.words import text

MARKS = {
    Fate.GOT_AWAY: ("●", inks.GOOD),
    Fate.CAUGHT: ("x", inks.BAD),
    Fate.KEPT: ("-", inks.MUTED),
    Fate.FOOLED_GUARD: ("!", inks.ACCENT),
    Fate.IGNORED: ("~", inks.MUTED),
}
_NAME_WIDTH = 13
_LEAST_TRACK = 20


def take_score_table(
    area: Area, view: View, phase: Scoring, seats: tuple[SeatLabel, ...], story: RoundStory
) -> None:
    """Draws it at the top of the area, with faces and big figures in a large window."""
    names = tuple(label.name for label in seats)
    step = 1 if area.zoom < Zoom.LARGE else min(4, area.height * 3 // 5 // len(names))
    has_faces = step > 1
    table = area.take_top(step * len(names) + (2 if has_faces else 1))
    faces = table.take_left(9, 2) if has_faces else table.take_left(0, 0)
    program = " " + trc("under a name", "program")
    marks = [program if label.program else "" for label in seats]
    figure_width = 16 if step > 2 else 7 if table.width > 44 else 6
    name_width = max(text.width(name + mark) for name, mark in zip(names, marks, strict=True)) + 1
    room = table.width - 2 * figure_width
    headings = _headings(is_short=False)
    if name_width + text.width("".join(headings)) > room:
        headings = _headings(is_short=True)
    held_width = text.width("".join(headings))
    who = table.take_left(min(max(name_width, _NAME_WIDTH), room - held_width), 0)
    held = table.take_left(held_width, 0)
    points, totals = (table.take_left(figure_width, 0) for _ in range(2))
    table.take_left(2 if has_faces else 1)
    held.take_top(1).put(0, 0, "".join(headings), inks.MUTED)
    # Translators: at most 6 cells.
    points.take_top(1).right(0, trc("column of 6 cells", "round"), inks.MUTED)
    # Translators: at most 6 cells.
    totals.take_top(1).right(0, trc("column of 6 cells", "total"), inks.MUTED)
    top, has_track = table.take_top(1), table.width >= _LEAST_TRACK
    if has_track and text.width(title := tr("the round, from start to end")) <= top.width:
        top.put(0, 0, title, inks.MUTED)
    if top.width > 90:
        top.right(0, tr("● got away   x caught   ! fooled the Guard   ~ fake"), inks.MUTED)
    middle, everyone = (step - 1) // 2, avatars(seats)
    for index, (_, seat) in enumerate(by_fewest_points([seat.total for seat in view.seats])):
        look, tally, y = everyone[seat], phase.tallies[seat], index * step
        faces.part(0, y + 1, faces.width, max(2, step - 1)).sprite(look.face, look.tint)
        name_tone = inks.CHOSEN if seat == view.seat else name_ink(look)
        name = text.cut(names[seat], who.width - text.width(marks[seat]))
        who.spans(0, y + 1 + middle, ((name, name_tone), (marks[seat], inks.MUTED)))
        counts = zip((tally.numbers, tally.actions, tally.moths), headings, strict=True)
        held.put(
            0, y + middle, "".join(f"{n:>{text.width(head)}}" for n, head in counts), inks.MUTED
        )
        cost = Role.BAD if tally.points else Role.GOOD
        _draw_figure(points.take_top(step), f"{tally.points:+}", cost)
        _draw_figure(totals.take_top(step), str(view.seats[seat].total), Role.STRONG)
        if has_track:
            _draw_track(table.part(0, y + middle, table.width, 1), story, seat)


def _headings(is_short: bool) -> tuple[str, str, str]:
    """Over the counts of number cards, of insects and of moths."""
    if is_short:
        words = (
            trc("column of 4 cells", "card"),
            trc("column of 4 cells", "bug"),
            trc("column of 4 cells", "moth"),
        )
    else:
        words = trc("column", "cards"), trc("column", "bugs"), trc("column", "moths")
    numbers, insects, moths = words
    return numbers, f" {insects}", f" {moths}"


def _draw_figure(area: Area, figure: str, colour: Role) -> None:
    big = big_letters(figure)
    if area.height >= big.height and big.width < area.width and not area.terminal.ascii:
        area.part(area.width - big.width, 0, big.width, big.height).sprite([big], colour)
    else:
        area.right((area.height - 1) // 2, figure, ink(colour, bold=True))


def _draw_track(row: Area, story: RoundStory, seat: int) -> None:
    row.put(0, 0, "─" * row.width, inks.EDGE)
    for rustle in story.rustles:
        if rustle.seat == seat:
            row.put(rustle.at * row.width // (story.length_ms + 1), 0, *MARKS[rustle.fate])

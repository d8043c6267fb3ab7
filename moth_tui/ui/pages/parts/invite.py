"""An invitation on the screen: the lines to paste, and the link as a QR code."""

import segno

from moth_tui.contract.room import RoomInfo
from moth_tui.contract.terminal import Depth, Terminal
from moth_tui.contract.values import Invitation
from moth_tui.language import tr
from moth_tui.ui.art import inks
from moth_tui.ui.art.drawing import drawn
from moth_tui.ui.art.roles import Role
from moth_tui.ui.art.sprite import Sprite
from moth_tui.ui.canvas.palette import ink
from moth_tui.ui.canvas.picture import Picture, shared
from moth_tui.ui.pages.parts.area import Area
from moth_tui.words.invitations import invite_line, invite_link
from moth_tui.words.schedule import schedule_sentence

# The standard asks for four modules of quiet zone. Two are enough for a phone when room is short.
_QUIET_ZONES = (4, 2)


def invite_lines(invitation: Invitation | None, code: str) -> list[str]:
    return [line for line in (invite_line(invitation, code), invite_link(invitation, code)) if line]


def invitation_notes(info: RoomInfo, names_time: bool = True) -> list[str]:
    notes = []
    if names_time and info.schedule is not None:
        notes.append(schedule_sentence(info.schedule))
    if info.invitation is not None and info.invitation.needs_passphrase:
        notes.append(tr("You need this server's passphrase."))
    return notes


def whole_invitation(info: RoomInfo) -> list[str]:
    """As it is copied. Empty where there is no server."""
    lines = invite_lines(info.invitation, info.code)
    return [*lines, *invitation_notes(info)] if lines else []


def take_lines(area: Area, title: str, lines: list[str]) -> None:
    """With no frame, so that selecting a whole row copies only the line."""
    if lines:
        area.take_top(1).heading(title)
        for line in lines:
            area.write(line, inks.STRONG)


def fitting_qr_code(link: str, area: Area) -> Picture | None:
    if area.terminal.ascii and area.terminal.depth is Depth.MONO:
        return None
    codes = (_qr_code(link, zone, area.terminal) for zone in _QUIET_ZONES)
    return next((c for c in codes if c.width <= area.width and c.height <= area.height), None)


@shared(32)
def _qr_code(link: str, quiet_zone: int, terminal: Terminal) -> Picture:
    # Choosing the best of the eight masks would hold up every table for several milliseconds.
    code = segno.make_qr(link, error="L", mask=0)
    rows = ["".join("wk"[bit] for bit in row) for row in code.matrix_iter(border=quiet_zone)]
    if not terminal.ascii:
        # Without colour the light modules are the ink, which suits the usual dark terminal.
        return drawn(Sprite((*rows, "w" * len(rows)), holes="k"), terminal)
    picture = Picture(2 * len(rows), len(rows), ink(Role.SHINE, Role.SHINE))
    for y, row in enumerate(rows):
        for x in (x for x, module in enumerate(row) if module == "k"):
            picture.put(2 * x, y, "  ", ink(Role.OUTLINE, Role.OUTLINE))
    return picture

"""The waiting room: the invitation, who is here, the host's choices and the chat."""

from moth_tui.contract.party import FEWEST_IN_A_PARTY
from moth_tui.contract.room import Role
from moth_tui.contract.values import SeatLabel
from moth_tui.game.cards import MAX_PLAYERS
from moth_tui.ui.art import inks
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.pages.in_room import CHAT, LEAVE, InRoomPage
from moth_tui.ui.pages.league import LeaguePage
from moth_tui.ui.pages.page import HELP, Host
from moth_tui.ui.pages.parts.area import Area, Zoom
from moth_tui.ui.pages.parts.chat import draw_chat
from moth_tui.ui.pages.parts.clipboard import copy_lines
from moth_tui.ui.pages.parts.insects import draw_insects
from moth_tui.ui.pages.parts.invite import fitting_qr_code, invite_lines, take_lines
from moth_tui.ui.pages.parts.menu import Item, Menu
from moth_tui.ui.pages.parts.roster import Badge, draw_roster
from moth_tui.ui.pages.parts.titles import take_title
from moth_tui.ui.pages.qr_code import QrCodePage
from moth_tui.ui.pages.table_setup import (
    SetupPage,
    change_level,
    rule_items,
    seat_items,
    start_item,
)
from moth_tui.ui.widgets.footer import Hint
from moth_tui.words.invitations import invite_link

_PRIMER = (
    "Play one higher or lower than the pile, with ← → and Enter. "
    "Space slaps. ↓ sneaks a card away when the Guard is not looking."
)
_MENU_WIDTHS = (24, 28, 28, 36)
_QR_PANEL_WIDTH = 45


class WaitingPage(InRoomPage):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._menu = Menu()

    @property
    def _link(self) -> str | None:
        return invite_link(self.room.info.invitation, self.room.info.code)

    def hints(self) -> tuple[Hint, ...]:
        go = "start" if self.room.is_host and not self._menu.cursor else "go"
        return Hint("↑↓", "choose"), Hint("Enter", go, "enter"), CHAT, HELP, LEAVE

    def press(self, key: str, at: float) -> None:
        if self.room.is_host and key.startswith("seat:"):
            change_level(self.room, int(key.removeprefix("seat:")))
        elif key == "c":
            self._copy_invitation()
        elif not self._menu.press(key, self._items()):
            super().press(key, at)

    def draw(self, picture: Picture) -> None:
        info, area = self.room.info, Area.of(picture, self.host.terminal)
        items, zoom = self._items(), area.zoom
        if zoom >= Zoom.LARGE:
            self._take_large_parts(area)
        take_lines(
            area, "Invite: paste this into your chat", invite_lines(info.invitation, info.code)
        )
        if self.host.is_portrait:
            rows = (len(items) + 1) // 2
            self._menu.draw_grid(area.take_bottom(rows * (2 + (area.height > 22))), items)
            self._draw_note(area.take_bottom(1), items)
            draw_chat(area.take_bottom(area.height // 3 - (area.height < 10)), self.host.feed)
            self._draw_people(area)
            return
        area.take_top(zoom > Zoom.SMALL and not info.starts_party)
        self._draw_note(area.take_bottom(1), items)
        self._draw_menu(area.take_right(_MENU_WIDTHS[zoom]), items)
        chat_rows = area.height // 3 if info.starts_party else area.height * 2 // 5
        draw_chat(area.take_bottom(chat_rows + (zoom < Zoom.LARGE)), self.host.feed)
        self._draw_people(area)

    def _take_large_parts(self, area: Area) -> None:
        if area.zoom is Zoom.HUGE:
            if not self.room.info.starts_party:
                draw_insects(area.take_bottom(11))
            take_title(area, self.room.info.code)
        if link := self._link:
            side = area.take_right(_QR_PANEL_WIDTH).panel("Scan to join")
            if code := fitting_qr_code(link, side):
                side.paste(code)
        elif area.zoom is Zoom.LARGE:
            draw_insects(area.take_bottom(7))

    def _draw_menu(self, area: Area, items: list[Item]) -> None:
        inside = area.panel(
            "You are the host" if self.room.is_host else "The table", is_focused=True
        )
        if not self.room.is_host:
            for item in (*seat_items(self.room)[-1:], *rule_items(self.room)):
                inside.take_top(1).put(2, 0, item.label, inks.MUTED)
            inside.take_top(1)
        self._menu.draw_list(inside, items)

    def _draw_note(self, row: Area, items: list[Item]) -> None:
        info = self.room.info
        note = self._menu.chosen(items).note
        if info.starts_in_s is not None:
            note = f"Dealing in {info.starts_in_s} s. Others can still join."
        row.put(0, 0, note, inks.GOOD)

    def _draw_people(self, area: Area) -> None:
        info = self.room.info
        people = [
            Badge(label.name, self._tag(label), f"seat:{seat}")
            for seat, label in enumerate(info.seats)
        ]
        count = len(people)
        people += [Badge("", "free")] * (0 if self.host.is_portrait else MAX_PLAYERS - count)
        if info.starts_party:
            inside = area.panel(f"Party ({count})", f"{info.settings.party_minutes} minutes")
        else:
            inside = area.panel(f"Seats ({count})", f"{FEWEST_IN_A_PARTY} people make a party")
        has_room = inside.height >= 8 and inside.width >= 44 and not info.starts_party
        if has_room and self.host.settings.hints:
            inside.take_bottom(2 + (inside.width < 66)).write(_PRIMER, inks.MUTED, centred=True)
        draw_roster(inside, people)

    def _tag(self, label: SeatLabel) -> str:
        if label.level:
            return f"{label.level} bot"
        if label.program:
            return "program"
        if label.away:
            return "away"
        if label.name == self.room.info.host:
            return "host"
        if label.name == self.host.session.account.name:
            return "you"
        return "guest" if label.guest and not self.room.info.starts_party else ""

    def _items(self) -> list[Item]:
        host, room = self.host, self.room
        if room.role is not Role.PLAYER:
            items = [Item("Sit down", room.sit, "You are watching.")]
        elif not self.room.is_host:
            waiting = f"Waiting for {room.info.host} to start."
            items = [Item("Wait for host", room.start, waiting)]
            if room.may_take_over:
                items.append(Item("Take over as host", room.take_over, "The host is away."))
        elif host.is_portrait:
            setup = Item("Set up", lambda: host.open(SetupPage(host, room)), "Bots and rules.")
            items = [start_item(room), setup]
        else:
            items = [start_item(room), *seat_items(room), *rule_items(room)]
        league = "Every game under this code counts."
        items.append(
            Item(
                "League",
                lambda: host.open(LeaguePage(host, room.league())),
                league,
            )
        )
        if room.info.invitation is not None:
            items.append(Item("Copy the invite", self._copy_invitation, "To your clipboard."))
        if link := self._link:
            scan = "For joining from a phone."
            items.append(Item("QR code", lambda: host.open(QrCodePage(host, link)), scan))
        return items + [Item("Leave", room.leave, "Back to the lobby.")] * (not host.is_portrait)

    def _copy_invitation(self) -> None:
        if lines := invite_lines(self.room.info.invitation, self.room.info.code):
            copy_lines(self.host, lines)

"""A table's link as a QR code, as large as a phone needs."""

from moth_tui.ui.art import inks
from moth_tui.ui.canvas.picture import Picture
from moth_tui.ui.pages.page import Host, Page
from moth_tui.ui.pages.parts.area import Area
from moth_tui.ui.pages.parts.invite import fitting_qr_code
from moth_tui.ui.pages.parts.titles import take_title


class QrCodePage(Page):
    closes_on_deal = True

    def __init__(self, host: Host, link: str) -> None:
        super().__init__(host)
        self._link = link

    def press(self, key: str, at: float) -> None:
        super().press("escape" if key == "enter" else key, at)

    def draw(self, picture: Picture) -> None:
        area = Area.of(picture, self.host.terminal, margin=0)
        take_title(area, "Scan to join")
        if code := fitting_qr_code(self._link, area):
            area = area.middle(area.width, code.height + 2)
            area.take_top(code.height).paste(code)
        else:
            area = area.middle(area.width, 5)
            area.write("This window cannot show the QR code. The link is:", inks.MUTED, True)
        area.write(self._link, inks.STRONG, centred=True)

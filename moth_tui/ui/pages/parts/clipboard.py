"""Copying for a team's chat."""

from collections.abc import Iterable

from moth_tui.ui.pages.page import Host


def copy_lines(host: Host, lines: Iterable[str]) -> None:
    """A terminal never says whether it took them."""
    host.copy("\n".join(lines))
    host.bottom_line.announce("Copied, if your terminal allows it.")

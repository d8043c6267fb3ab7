"""Names and link codes as sentences."""

from moth_tui.contract.account import LinkCode
from moth_tui.words.invitations import ssh_line


def link_url(link: LinkCode) -> str | None:
    if link.invitation is None or link.invitation.web_url is None:
        return None
    return f"{link.invitation.web_url}/link/{link.code}"


def link_command(link: LinkCode) -> str | None:
    return None if link.invitation is None else ssh_line(link.invitation, f"link {link.code}")


def relink_lines(link: LinkCode) -> list[str]:
    """For the operator, who passes one of the ways on."""
    return [
        f"Link code for {link.name}: {link.code}",
        f"It works once, for {link.minutes // 60} hours or until the server restarts.",
        f"Whoever has it becomes {link.name}, so send it to nobody else.",
        "They enter it in Profile, or use one of these:",
        *(f"  {way}" for way in (link_command(link), link_url(link)) if way),
    ]

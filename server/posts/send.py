"""A process that sends one post. Its input is the URL on one line, and then the text."""

import os
import sys
from enum import IntEnum


class Outcome(IntEnum):
    """The process's exit status."""

    SENT = 0
    FAILED = 1
    BAD_URL = 3


def main() -> Outcome:
    os.nice(10)
    import apprise  # The server imports this file for `Outcome`, and must not load Apprise.

    url, _, text = sys.stdin.buffer.read().decode().partition("\n")
    sender = apprise.AppriseAsset(
        app_id="Cheating Moth", app_desc="Cheating Moth", image_url_mask="", image_url_logo=""
    )
    service = apprise.Apprise(asset=sender)
    if not service.add(url):
        return Outcome.BAD_URL
    is_sent = service.notify(text, body_format=apprise.NotifyFormat.TEXT)
    return Outcome.SENT if is_sent else Outcome.FAILED


if __name__ == "__main__":
    sys.exit(main())

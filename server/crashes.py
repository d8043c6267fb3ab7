"""Crashes, described for a log that must hold no hand."""

import traceback


def describe_crash(error: BaseException) -> str:
    """The type and the stack. Locals and the message are left out: either may quote cards."""
    return f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__)).rstrip()}"

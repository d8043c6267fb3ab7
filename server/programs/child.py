"""A player's program as a child process. Its stderr is ours, so that its own errors show."""

import shlex
import signal
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from typing import IO

import click

_EXIT_S = 2


def split_command(command: str) -> list[str]:
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise click.UsageError(f"The program's command cannot be read: {error}.") from None
    if not words:
        raise click.UsageError("The program's command is empty.")
    return words


def start(
    words: Sequence[str], stdin: IO[bytes] | int = subprocess.PIPE
) -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(words, stdin=stdin, stdout=subprocess.PIPE)
    except OSError as error:
        raise click.ClickException(f"Cannot start {words[0]}: {error.strerror}.") from None


def stop(process: subprocess.Popen[bytes], patience_s: float = _EXIT_S) -> str:
    """Closes its input, and kills it if that does not end it. Returns how it ended."""
    if process.stdin is not None:
        with suppress(OSError):  # It has gone, with a line unread.
            process.stdin.close()
    try:
        status = process.wait(patience_s)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
        return "closed its input or output"
    finally:
        if process.stdout is not None:
            process.stdout.close()
    if status < 0:
        return f"was killed ({signal.strsignal(-status)})"
    return f"exited with status {status}"

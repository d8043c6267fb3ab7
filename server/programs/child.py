"""A player's program as a child process. Its stderr is ours, so that its own errors show."""

import codecs
import errno
import os
import shlex
import shutil
import signal
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations
from pathlib import Path
from typing import IO

import click

_EXIT_S = 2
_FIRST_LINE_BYTES = 256
_MOST_WORDS_SEARCHED = 20


def split_command(command: str) -> list[str]:
    """As a shell would, except that the bare path of a file needs no quotes for its spaces."""
    if _is_file(command):
        return [command]
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if os.name == "nt":
        # There, backslashes and apostrophes are ordinary parts of a path.
        lexer.escape, lexer.quotes = "", '"'
    try:
        words = list(lexer)
    except ValueError as error:
        raise click.UsageError(f"The program's command cannot be read: {error}.") from None
    if not words:
        raise click.UsageError("The program's command is empty.")
    for first, last in combinations(range(min(len(words), _MOST_WORDS_SEARCHED)), 2):
        path = " ".join(words[first : last + 1])
        if _is_file(path) and not _is_file(words[first]):
            raise click.UsageError(
                f'The path "{path}" has a space, so it needs quotes of its own inside the command.'
            )
    return words


def start(
    words: Sequence[str], stdin: IO[bytes] | int = subprocess.PIPE
) -> subprocess.Popen[bytes]:
    name = words[0]
    first_line = _first_line(name)
    # This is checked first, because `#!/usr/bin/env` would start and then fail in its own words.
    if os.name != "nt" and first_line.startswith(b"#!") and first_line.endswith(b"\r\n"):
        raise click.ClickException(
            f"Cannot start {name}: its #! line ends in CR LF. Save it with LF line endings."
        )
    try:
        return subprocess.Popen(words, stdin=stdin, stdout=subprocess.PIPE)
    except OSError as error:
        raise click.ClickException(_why_not_started(name, first_line, error)) from None


def _is_file(path: str) -> bool:
    # Unlike `Path.is_file`, this does not raise for a command that is too long to be a path.
    return os.path.isfile(path)  # noqa: PTH113


def _first_line(name: str) -> bytes:
    """Empty unless the name is that of a program which can be read."""
    with suppress(OSError):
        if (path := shutil.which(name)) is not None:
            with Path(path).open("rb") as file:
                return file.readline(_FIRST_LINE_BYTES)
    return b""


def _why_not_started(name: str, first_line: bytes, error: OSError) -> str:
    if first_line.startswith(codecs.BOM_UTF8):
        cause = "it begins with a byte order mark. Save it as UTF-8 without one"
    elif error.errno == errno.ENOEXEC:
        cause = f'it has no #! line. Add one, or name its interpreter, as in "python3 {name}"'
    elif error.errno == errno.ENOENT and first_line.startswith(b"#!"):
        cause = "the interpreter that its #! line names does not exist"
    elif error.errno == errno.ENOENT and _is_file(name) and os.sep not in name:
        cause = f"a file in this directory is written as ./{name}"
    elif error.errno == errno.EACCES and _is_file(name):
        cause = "it is not executable. Use chmod +x, or name its interpreter"
    else:
        cause = str(error.strerror)
    return f"Cannot start {name}: {cause}."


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

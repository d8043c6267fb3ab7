"""A program's command as people type it, and its file as people save it."""

import click
import pytest

from server.programs import child


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def save(path, content, mode=0o755):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content)
    path.chmod(mode)


def output_of(command):
    process = child.start(child.split_command(command))
    output = process.stdout.read()
    child.stop(process)
    return output


@pytest.mark.parametrize(
    ("content", "mode", "command", "cause"),
    [
        (b"#!/bin/sh\r\necho hi\r\n", 0o755, "./bot", "ends in CR LF"),
        (b"#!/usr/bin/env sh\r\necho hi\r\n", 0o755, "./bot", "ends in CR LF"),
        (b"\xef\xbb\xbf#!/bin/sh\necho hi\n", 0o755, "./bot", "byte order mark"),
        (b"echo hi\n", 0o755, "./bot", "has no #! line"),
        (b"#!/no/such/shell\n", 0o755, "./bot", "interpreter that its #! line names"),
        (b"#!/bin/sh\n", 0o644, "./bot", "not executable"),
        (b"#!/bin/sh\n", 0o755, "bot", "written as ./bot"),
    ],
)
def test_a_file_that_cannot_start_is_told_why(tmp_path, content, mode, command, cause):
    save(tmp_path / "bot", content, mode)
    with pytest.raises(click.ClickException, match=cause):
        output_of(command)


def test_a_path_with_a_space_runs_or_is_named(tmp_path):
    save(tmp_path / "my bots" / "bot", b"#!/bin/sh\necho hi\n")
    for command in ("./my bots/bot", "sh 'my bots/bot'", r"sh my\ bots/bot"):
        assert output_of(command) == b"hi\n"
    with pytest.raises(click.UsageError, match='"my bots/bot" has a space'):
        output_of("sh my bots/bot --fast")


def test_a_command_on_windows_is_taken_as_typed(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(child.os, "name", "nt")
        words = child.split_command(r"""python bots\my_bot.py "C:\My Bots\x" O'Neil #1""")
    assert words == ["python", r"bots\my_bot.py", r"C:\My Bots\x", "O'Neil", "#1"]

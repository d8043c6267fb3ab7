"""Players' programs for tests: the example in the docs, and short ones that misbehave."""

import re
import shlex
import sys
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"

_LOOP = """\
import json, os, sys, time
views = 0
for line in sys.stdin:
    message = json.loads(line)
    views += message["type"] == "view"
    {before}
    if message["type"] == "view":
        print(json.dumps(message["legal"][0]), flush=True)
"""


def command_for(directory, source):
    path = directory / "my bot.py"
    path.write_text(source)
    return shlex.join([sys.executable, str(path)])


def example(directory):
    """The command that runs the docs' example, exactly as it stands there."""
    (source,) = re.findall(r"```python\n(.*?)```", (DOCS / "programs.md").read_text(), re.DOTALL)
    return command_for(directory, source)


def honest(directory, before="pass"):
    """Runs one statement on each message, and then answers a view with its first move."""
    return command_for(directory, _LOOP.format(before=before))

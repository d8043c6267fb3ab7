"""The protocol's JSON Schema. `python -m moth_tui.protocol.schema` prints it."""

import json

import msgspec

from moth_tui.protocol.messages import VERSION, Message
from moth_tui.protocol.moves import Move


def schema_text() -> str:
    (message, move), types = msgspec.json.schema_components([Message, Move])
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Cheating Moth, protocol {VERSION}",
        "description": "A line is a Message to the program, or a Move from it.",
        "anyOf": [{"$ref": "#/$defs/Message"}, {"$ref": "#/$defs/Move"}],
        "$defs": {"Message": message, "Move": move, **types},
    }
    return json.dumps(schema, indent=1) + "\n"


if __name__ == "__main__":
    print(schema_text(), end="")

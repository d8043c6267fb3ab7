"""`ssh HOST results CODE` and `league CODE`. Their JSON is a contract: see docs/commands.md."""

from datetime import datetime

import msgspec

from moth_tui.contract.results import League, Result
from moth_tui.words.results import league_lines, result_lines
from server.fronts.entry import UsageError
from server.hub.hub import Hub
from server.hub.people.person import Identity
from server.hub.people.results import league_under, result_under


def results_text(hub: Hub, reader: Identity, arguments: list[str]) -> str:
    code, as_json = _parse("results", arguments)
    result = result_under(hub.services.store, hub.guesses, reader, code)
    return _result_json(result) if as_json else "\n".join(result_lines(result)) + "\n"


def league_text(hub: Hub, reader: Identity, arguments: list[str]) -> str:
    code, as_json = _parse("league", arguments)
    league = league_under(hub.services.store, hub.guesses, reader, code, reader.asked_name)
    return _json(league) if as_json else "\n".join(league_lines(league)) + "\n"


def _parse(verb: str, arguments: list[str]) -> tuple[str, bool]:
    codes = [word for word in arguments if word != "--json"]
    if len(codes) != 1 or codes[0].startswith("-"):
        raise UsageError(f"{verb} takes one code and perhaps --json, as in: {verb} lunch")
    return codes[0], "--json" in arguments


def _result_json(result: Result) -> str:
    finished_at = datetime.fromtimestamp(result.finished_at).astimezone()
    return _json(
        {
            "code": result.code,
            "finished_at": finished_at.isoformat(),
            "party": result.party,
            "standings": result.standings,
        }
    )


def _json(value: League | dict[str, object]) -> str:
    return msgspec.json.encode(value).decode() + "\n"

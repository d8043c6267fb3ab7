"""Writes this version's fixtures: python -m tests.journals.make

Run it only for a version that has not been released, after the last change to what it stores.
"""

import hashlib
import json
from datetime import time
from typing import get_args

import msgspec

from moth_tui.contract.challenges import Challenge
from moth_tui.contract.records import Settings
from moth_tui.contract.results import Result
from moth_tui.contract.schedule import Schedule
from moth_tui.contract.values import TableSettings
from moth_tui.game.events import Event
from server.store import Channel, PartyRecord, RoomRecord, SeatRecord, Store, schema
from server.store.standings import Board, Career
from tests.server.hub.club import Club
from tests.server.hub.parties.test_party import finish, reach_heat
from tests.server.store.support import DAY, JOURNALS, MONDAY, Clock, dump

MID_JANUARY = MONDAY + 10 * DAY
MID_FEBRUARY = MONDAY + 41 * DAY
SCHEDULE = Schedule((0, 2), time(12, 30), "Europe/Berlin")
CHANNEL = Channel("json://127.0.0.1/news", result_id=1)
STORED = Settings, SeatRecord, Career, TableSettings, Result, PartyRecord, RoomRecord, Channel


def stored_names():
    """Every stored struct's fields and every stored enum's values. Events go by their tags."""
    _, shapes = msgspec.json.schema_components([*get_args(Event), *STORED, Board])
    found = {}
    for name, shape in shapes.items():
        fields = shape.get("properties", {})
        tag = fields.get("event", {}).get("enum", [name])[0]
        found[tag] = list(map(str, fields or shape.get("enum", []))), shape.get("required", [])
    return found


def go_home(people):
    for person in people:
        person.room.leave()
        person.disconnect()


def play_challenges(club):
    """Dee finishes the day's deal, and plays the first rival until she wins."""
    dee = club.player("Dee")
    dee.challenge(Challenge.DAILY)
    dee.room.start()
    club.finish(dee)
    dee.room.leave()
    dee.challenge(Challenge.RIVALS)
    while not dee.room.rivals_beaten():
        dee.room.start()
        club.finish(dee)
    go_home([dee])


def play(club, wall_clock):
    """Gives the rejoin code of the guest in the running party."""
    people = club.deal("Ann", "phone", "Visitor?", public=True, single_round=False)
    club.finish(*people)
    club.rooms["lunch"].set_schedule(SCHEDULE)
    go_home(people)
    players = club.store.players
    players.merge(players.register("key of Zoe", "Zoe").id, players.by_name("phone").id)
    club.store.channels.save("lunch", CHANNEL)

    wall_clock.time = MID_FEBRUARY
    play_challenges(club)
    people = club.party(6, minutes=5, guests=(5,))
    finish(club, people)
    go_home(people)

    ann, zoe, cat = club.deal("Ann", "Zoe", "Cat", code="lamp", single_round=False)
    cat.room.leave()
    (eve,) = club.gather("Eve", code="lamp")
    club.wait_until(lambda: eve.table.seat is not None, ann, zoe)
    for person in (ann, zoe, eve):
        person.disconnect()

    people = club.party(7, minutes=8, guests=(5,))
    reach_heat(club, people, 2)
    host, _ = club.gather("Hal", "Ida", code="tea")
    host.room.say("Back in a minute")
    club.clock.advance(2)
    return people[5].room.rejoin_code


def main():
    club, wall_clock = Club(), Clock(MID_JANUARY)
    club.store = Store.in_memory(wall_clock)
    club.start()
    rejoin_code = play(club, wall_clock)
    version = len(schema.MIGRATIONS)
    script = (
        f"-- A version {version} database from tests/journals/make.py. Every later release must"
        " open it.\n-- Once released, never edit or regenerate this file.\n"
        f"-- The guest p5 has the rejoin code {rejoin_code}\n"
        f"PRAGMA application_id = {schema.APPLICATION_ID};\nPRAGMA user_version = {version};\n"
        f"{dump(club.store)}\n"
    ).encode()
    (JOURNALS / f"version_{version}.sql").write_bytes(script)
    names = {tag: " ".join(fields) for tag, (fields, _) in stored_names().items()}
    (JOURNALS / f"version_{version}_names.json").write_text(json.dumps(names, indent=2) + "\n")
    print(f"For test_version_{version}.py, the digest is {hashlib.sha256(script).hexdigest()}")


if __name__ == "__main__":
    main()

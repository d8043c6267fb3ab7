"""The wall and the league's pages, staged for the tests and the gallery."""

from moth_tui.contract.values import Invitation
from moth_tui.ui.pages.league import LeaguePage
from moth_tui.words.schedule import read_schedule
from server.hub.hub import Hub
from server.hub.services import Services
from server.limits import Limits
from server.store import Store
from tests.server.store.support import guest, record, record_party, scripted, table

NAMES = ("ann", "bo", "cleo", "dev", "eve", "José", "maria.garcia", "李明")


def stage_league(rig):
    """With a table for last month too. It is 09:00 in Berlin on Friday 15 January 2027."""
    began, days_ago = rig.clock.now(), 0
    store = Store.in_memory(lambda: 1_800_000_000 + rig.clock.now() - began - days_ago * 86_400)
    rig.hub.close()
    rig.hub = Hub(Services(rig.clock, store, Limits(), seed=1))
    rig.hub.services.invitation = Invitation("moth.example.org", 22, "https://moth.example.org")
    people = [store.players.register(name, name) for name in NAMES]
    for days in 30, 2, 1:
        days_ago = days
        people = people[3:] + people[:3]
        record_party(store, *people, guest("bo"))
        record(store, table(*people[:2], code="lunch"), scripted((1, 5, 9)))
    days_ago = 0


def wall(rig, **look):
    stage_league(rig)
    ann = rig.connect("ann", "ann")
    ann.join("lunch")
    ann.room.set_schedule(read_schedule("weekdays 12:30 Berlin", "UTC"))
    screen = rig.visit("wall", **look)
    screen.session.wall("lunch")
    rig.wait(0)
    screen.organiser = ann
    return screen


def wall_podium(rig, **look):
    screen = wall(rig, **look)
    store = rig.hub.services.store
    record_party(store, guest("bo"), *map(store.players.by_name, NAMES))
    rig.hub.rooms.open["lunch"].activity_ended(store.results.latest("lunch"), [])
    rig.wait(0)
    return screen


def league(rig, **look):
    stage_league(rig)
    ann = rig.visit("ann", "ann", **look)
    ann.session.join("lunch")
    rig.wait(0)
    host = ann.app._navigator
    host.open(LeaguePage(host, ann.session.account.league("lunch")))
    ann.press("up")
    return ann


def games(rig, **look):
    ann = league(rig, **look)
    ann.press("g")
    return ann


SCENES = {scene.__name__: scene for scene in (wall, wall_podium, league, games)}

"""The pages around the table, staged."""

from datetime import time
from functools import partial

from msgspec.structs import replace

from moth_tui.contract.challenges import Challenge
from moth_tui.contract.records import Leaderboard, Profile, Standing
from moth_tui.contract.results import Champion, League, LeaguePlacing, Rival
from moth_tui.contract.schedule import Schedule
from moth_tui.contract.values import Invitation, TableSettings
from moth_tui.game import legal
from moth_tui.game.phases import Scoring

LINK = "https://moth.example.org/join/lunch"
LUNCHTIME = Schedule((0, 1, 2, 3, 4), time(12, 30), "Europe/Berlin")
_COLLEAGUES = [
    "bo",
    "cleo",
    "dev",
    "eve",
    "Maximilianne",
    "蛾子",
    "gus",
    "hana",
    "ivo",
    "jun",
    "kit",
    "lena",
]
COLLEAGUES = [*_COLLEAGUES, *(f"{name[:4]}{n}" for n in (2, 3, 4) for name in _COLLEAGUES)]


def gather(rig, count, **look):
    """Ann, who has a screen and is the host, and so many people in all."""
    rig.hub.services.invitation = Invitation("moth.example.org", 22, "https://moth.example.org")
    ann = rig.visit("ann", "key", **look)
    others = [rig.connect(name, name) for name in COLLEAGUES[: count - 1]]
    for session in (ann.session, *others):
        session.join("lunch")
    return ann, others


def play_until(rig, sessions, condition):
    """Everyone makes the plainest move, without the cost of reading a screen."""
    for _ in range(20_000):
        if condition():
            return
        views = [(session.table, session.table.view) for session in sessions if session.table]
        for table, view in views:
            if view and view.seat is not None and (move := legal.default_move(view)):
                table.move(move)
        for session in sessions:
            session.touch()
        rig.clock.advance(0.7)
    raise AssertionError("it never came true")


def lobby(rig, **look):
    people = [rig.connect(name, name) for name in COLLEAGUES[:7]]
    for person, code in zip(people, ("lunch", "lunch", "attic"), strict=False):
        person.join(code)
    for host in (people[0], people[2]):
        host.room.configure(TableSettings(public=True))
    people[2].room.start()
    rig.wait(2)
    return rig.visit("ann", "key", **look)


def regulars_lobby(rig, **look):
    ann, _ = gather(rig, 4, **look)
    ann.session.room.set_schedule(LUNCHTIME)
    rig.settle()
    ann.session.room.leave()
    ann.session.join("attic")
    ann.session.room.leave()
    eve = rig.connect("eve", "eve")
    eve.join("tea")
    eve.room.configure(TableSettings(public=True))
    rig.wait(2)
    return ann


def empty_lobby(rig, **look):
    return rig.visit("ann", "key", **look)


def waiting_room(rig, count=2, **look):
    ann, others = gather(rig, count, **look)
    if count < 5:
        ann.session.room.add_bot()
    others[0].room.say("ready when you are")
    return ann


def scheduled_room(rig, **look):
    """With a guest, someone away, two house rules and a passphrase."""
    ann, (_, cleo) = gather(rig, 3, **look)
    rig.hub.services.invitation = replace(rig.hub.services.invitation, needs_passphrase=True)
    rig.connect("gus").join("lunch")
    cleo.disconnect()
    ann.session.room.set_schedule(LUNCHTIME)
    ann.session.room.configure(TableSettings(rules=("poker-face", "moth-plague")))
    return ann


def room_menu(rig, *labels, **look):
    ann = scheduled_room(rig, **look)
    ann.press("i")
    for label in labels:
        ann.click(label)
    return ann


def organiser_menu(rig, **look):
    return room_menu(rig, "▶ Organise", **look)


def removing(rig, **look):
    return room_menu(rig, "▶ Organise", "Remove someone", **look)


def namesake(rig, **look):
    gus, bo = rig.connect("gus"), rig.connect("bo", "bo")
    for session in (gus, bo):
        session.join("lunch")
    gus.room.start()
    again = rig.visit("gus", **look)
    again.session.join("lunch")
    return again


def waiting_guest(rig, **look):
    rig.connect("bo", "bo").join("lunch")
    ann = rig.visit("ann", **look)
    ann.session.join("lunch")
    return ann


def _from_waiting_room(rig, label, **look):
    ann = waiting_room(rig, **look)
    ann.click(label)
    return ann


def setup(rig, **look):
    ann = waiting_room(rig, **look)
    ann.press("s")
    return ann


def guest_settings(rig, **look):
    ann = waiting_guest(rig, **look)
    ann.press("s")
    return ann


def house_rules(rig, **look):
    ann = setup(rig, **look)
    ann.choose("House rules")
    return ann


def play_alone(rig, **look):
    ann = empty_lobby(rig, **look)
    ann.click("Play alone")
    return ann


def league(rig, **look):
    ann, names = waiting_room(rig, **look), [*COLLEAGUES[:2], "ann", *COLLEAGUES[2:24]]
    rig.hub.services.store.results.league = lambda *_: League(
        "lunch",
        "2027-01",
        tuple(LeaguePlacing(n, name, 80 - 3 * n, 9 - n % 5) for n, name in enumerate(names, 1)),
        (Champion("2026-12", ("cleo",), 71), Champion("2026-11", ("ann", "bo"), 64)),
        tuple(Rival(name, 7 - n, 2 + n, n % 2) for n, name in enumerate(COLLEAGUES[:6])),
    )
    ann.click("League")
    return ann


def round_scores(rig, **look):
    hands = ("1 2 5M", "1 3M 4", "2 4c 5 5", "1 1 3s 4", "2 2 3 5M")
    ann, bo, cleo, dev, _ = players = rig.seat(*hands, guard=2, turn=2, rounds=5, **look)
    ann.press("down")
    bo.press("up")
    rig.wait(1)
    cleo.press("up", "down")
    dev.press("down")
    rig.wait(3)
    play_until(rig, [p.session for p in players], lambda: isinstance(ann.view.phase, Scoring))
    rig.wait(2)
    return ann


def final_scores(rig, players=3, **look):
    ann = rig.visit("ann", "key", **look)
    ann.session.solo(players)
    play_until(rig, [ann.session], lambda: ann.session.room.is_reading)
    return ann


def party_standings(rig, count=11, heat=2, mixed=False, **look):
    ann, others = gather(rig, count, **look)
    ann.session.room.configure(TableSettings(mixed_rules=mixed))
    ann.press("enter")
    room, everyone = ann.session.room, [ann.session, *others]
    play_until(rig, everyone, lambda: room.party.heat == heat and ann.session.table)
    neighbours = [s for s in everyone if s.account.name in _names_at(ann.session.table)]
    play_until(rig, neighbours, lambda: ann.session.table is None)
    room.say("that was quick")
    return ann


def _names_at(table):
    return [label.name for label in table.info.seats]


def party_results(rig, count=11, **look):
    ann, others = gather(rig, count, **look)
    ann.session.room.configure(TableSettings(party_minutes=5))
    ann.press("enter")
    play_until(rig, [ann.session, *others], lambda: ann.session.room.is_reading)
    return ann


def _from_lobby(rig, label, **look):
    ann = rig.visit("ann", "key", **look)
    names = [*COLLEAGUES[:3], "ann", *COLLEAGUES[3:9]]
    rows = tuple(
        Standing(name, 1400 - 37 * n, 30 - n, 12 - n, 9, 0.6, 201 + n, 340, place=n + 1)
        for n, name in enumerate(names)
    )
    trend = (1000, 1040, 1025, 1090, 1140, 1120, 1180, 1210, 1190, 1260, 1289)
    slaps = (480, 455, 470, 410, 395, 420, 360, 340)
    results = rig.hub.services.store.results
    results.leaderboard = lambda: Leaderboard(rows, rows[::-1], rows[:1])
    results.profile = lambda _: Profile(rows[3], rows[3], trend, slaps, 1)
    if label == "Options":
        ann.press("m")
    else:
        ann.click(label)
    return ann


def _from_profile(rig, label, **look):
    ann = _from_lobby(rig, "Profile", **look)
    ann.click(label)
    return ann


def name_offer(rig, **look):
    rig.connect("ann", "laptop")
    ann = rig.visit("ann", "key", **look)
    ann.press("n")
    return ann


def link_question(rig, **look):
    code = rig.connect("bo", "laptop").account.link_code().code
    ann = rig.visit("ann", "key", **look)
    ann.session.account.offer_link(code)
    return ann


def languages(rig, **look):
    ann = _from_lobby(rig, "Options", **look)
    ann.click("Language")
    return ann


def challenge(rig, kind, **look):
    ann = rig.visit("ann", "key", **look)
    ann.session.challenge(kind)
    return ann


def help_page(rig, **look):
    ann = rig.visit(**look)
    ann.press("?")
    return ann


def options_at_table(rig, **look):
    ann = waiting_guest(rig, **look)
    ann.press("m")
    return ann


def replay_list(rig, **look):
    ann = final_scores(rig, **look)
    ann.press("q")
    ann.click("Replays")
    return ann


PINNED = {
    "lobby": lobby,
    "regulars_lobby": regulars_lobby,
    "play_alone": play_alone,
    "empty_lobby": empty_lobby,
    "waiting_room": waiting_room,
    "waiting_guest": waiting_guest,
    "waiting_party": partial(waiting_room, count=11),
    "waiting_forty": partial(waiting_room, count=40),
    "scheduled_room": scheduled_room,
    "setup": setup,
    "guest_settings": guest_settings,
    "house_rules": house_rules,
    "room_menu": room_menu,
    "organiser_menu": organiser_menu,
    "removing": removing,
    "namesake": namesake,
    "qr_code": partial(_from_waiting_room, label="QR code"),
    "league": league,
    "empty_league": partial(_from_waiting_room, label="League"),
    "options": partial(_from_lobby, label="Options"),
    "options_at_table": options_at_table,
    "leaderboard": partial(_from_lobby, label="Leaderboard"),
    "profile": partial(_from_lobby, label="Profile"),
}
# These change whenever the rules' words, their timers or the bots do.
SCENES = PINNED | {
    "help": help_page,
    "faces": partial(_from_profile, label="Change my face"),
    "link_code": partial(_from_profile, label="Link a device"),
    "name_offer": name_offer,
    "link_question": link_question,
    "languages": languages,
    "daily": partial(challenge, kind=Challenge.DAILY),
    "rivals": partial(challenge, kind=Challenge.RIVALS),
    "round_scores": round_scores,
    "final_scores": final_scores,
    "final_of_five": partial(final_scores, players=5),
    "replay_list": replay_list,
    "party_standings": party_standings,
    "mixed_party": partial(party_standings, heat=1, mixed=True),
    "party_of_forty": partial(party_standings, count=40, heat=1),
    "party_results": party_results,
    "results_of_forty": partial(party_results, count=40),
}

"""Random calls, drops, restarts and waits. Only `Refused` may come back."""

import os
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from moth_tui.bots.levels import Level
from moth_tui.contract.notices import Refused
from moth_tui.contract.records import Settings
from moth_tui.contract.values import TableSettings
from moth_tui.game import commands as cmd
from moth_tui.game import legal
from moth_tui.game.cards import DECK, MAX_PLAYERS
from server.hub.people.person import Identity
from server.hub.session import Session
from server.store import fold_name
from tests.server.hub.club import Club

SEEDS = range(int(os.environ.get("MOTH_TEST_HUB_SEEDS", "12")))
NAMES = ("ann", "Ann", "bob", "cat", "dan", "eve", "fay", "Dozy", "")


class Crowd:
    def __init__(self, seed):
        """Odd seeds begin with a party."""
        self.rng = Random(seed)
        self.club = Club(seed, speed=10, paused_tables=2, paused_table_s=30, watchers=3)
        self.sessions, self.handles, self.secrets = [], [], ["none"]
        if seed % 2:
            self.sessions = self.club.gather("ann", "bob?", "cat", "dan?", "eve", "fay", code="a")
            self.sessions[0].room.start()

    def step(self):
        rng, club = self.rng, self.club
        online = list(club.hub.roster.online)
        roll = rng.random()
        if roll < 0.002:
            club.start()
            self.sessions, self.handles = [], []
        elif roll < 0.05 or not online:
            key = rng.choice([None, None, None, *"abcdef", "key of ann", "key of cat"])
            self.sessions.append(
                Session(club.hub, Identity(rng.choice(NAMES), key, rng.choice("xyz")))
            )
        elif roll < 0.07:
            rng.choice(online).disconnect()
        elif roll < 0.25:
            club.clock.advance(rng.choice((0.05, 0.5, 2, 10)))
        elif roll < 0.26:
            club.clock.stall(0.3)
        elif roll < 0.3:
            self._use_session(rng.choice(self.sessions))
        elif roll < 0.35 and self.handles:
            self._use_handle(rng.choice(self.handles[-20:]))
        elif (session := rng.choice(online)).party and (session.table is None or roll > 0.9):
            session.touch()
            self._use_party(session.party)
        elif session.table is None:
            self._use_session(session)
        else:
            session.touch()
            self.handles.append(session.table)
            self._use_handle(session.table)

    def _use_session(self, session):
        rng, account = self.rng, session.account
        code, secret = rng.choice(["a", "b", *self.club.rooms]), rng.choice(self.secrets[-6:])
        calls = (
            *[lambda: session.join(code)] * 6,
            session.quick_play,
            session.tutorial,
            session.lobby,
            session.touch,
            session.take_news,
            lambda: session.solo(rng.randint(2, 6)),
            lambda: session.create(public=rng.random() < 0.5),
            lambda: session.watch(code),
            lambda: session.rejoin(secret),
            lambda: session.toggle_mute(rng.choice(NAMES)),
            lambda: account.rename(rng.choice(NAMES)),
            lambda: self.secrets.append(account.link_code()),
            lambda: account.link_key(secret),
            lambda: account.save_settings(Settings(hints=False, has_played=True)),
            lambda: account.replay(rng.randint(0, 9)),
            account.delete,
            account.profile,
            account.past_games,
            account.leaderboard,
        )
        rng.choice(calls)()

    def _use_party(self, party):
        if party.rejoin_code and party.rejoin_code not in self.secrets:
            self.secrets.append(party.rejoin_code)
        calls = (
            lambda: (party.info, party.presence),
            lambda: party.watch(self.rng.choice([None, 0, 1, 2])),
            lambda: party.say("hi"),
            lambda: self.rng.random() < 0.3 and party.leave(),
            party.play,
        )
        self.rng.choice(calls)()

    def _use_handle(self, handle):
        rng, view, seat = self.rng, handle.view, self.rng.randint(-1, MAX_PLAYERS)
        if handle.rejoin_code and handle.rejoin_code not in self.secrets:
            self.secrets.append(handle.rejoin_code)
        moves = [cmd.Fake(), cmd.Aim(seat), cmd.Accuse(seat), cmd.Sneak(rng.choice(DECK))]
        move = (view and legal.default_move(view)) or rng.choice(moves)
        calls = (
            *[lambda: handle.move(move)] * 6,
            handle.cue_written,
            lambda: handle.slap(self.club.clock.now()),
            lambda: handle.reaction_ms(self.club.clock.now()),
            lambda: handle.say("hi"),
            lambda: (handle.story(), handle.now(), handle.info),
            handle.ask_for_seat,
            handle.rematch,
            lambda: rng.random() < 0.4 and handle.leave(),
            handle.add_bot,
            lambda: handle.remove_bot(seat),
            lambda: handle.set_level(seat, rng.choice(list(Level))),
            lambda: handle.mark_oldest(seat),
            lambda: handle.configure(
                TableSettings(public=seat > 1, single_round=seat > 0, relaxed=seat > 4)
            ),
            handle.start,
            handle.reopen,
        )
        rng.choice(calls)()


def check_invariants(club):
    roster = club.hub.roster
    assert all(roster.named(person.name) is person for person in roster.online)
    at_tables = Counter((p, p.table.table) for p in roster.online if p.table)
    assert at_tables == Counter((p, table) for table in club.rooms.values() for p in table.people)
    players = [s.player_id for table in club.rooms.values() for s in table.seats if s.player_id]
    assert len(players) == len(set(players))
    for party in club.hub.parties.running.values():
        names = [fold_name(member.name) for member in party.members.records]
        assert len(names) == len(set(names))
        assert all(person.is_online and person.party.party is party for person in party.people)
        assert set(party.members.present.values()) <= set(party.people)
    for table in club.rooms.values():
        info, connected = table.info, table.seats.connected()
        assert info.seats == tuple(seat.label() for seat in table.seats)
        assert 1 <= len(info.seats) <= MAX_PLAYERS
        assert len({fold_name(seat.name) for seat in table.seats}) == len(table.seats)
        assert all(seat.person in table.people for seat in connected)
        assert table.seats[info.host] in connected if connected else info.paused or info.heat
        assert all(bool(person.party) == bool(info.heat) for person in table.people)
        for seat in table.seats:
            assert (seat.person is not None) == (seat.status.name in ("PRESENT", "IDLE"))
            assert (seat.level is not None) == (seat.status.name == "BOT")
            assert seat.is_held == bool(seat.player_id or seat.rejoin_digest)
        for person in table.people:
            view = person.table.view
            assert view is None or len(view.seats) == len(info.seats)


@pytest.mark.parametrize("seed", SEEDS)
def test_random_calls_keep_the_hub_sound_and_every_game_ends(seed):
    crowd = Crowd(seed)
    club = crowd.club
    for _ in range(1000):
        with suppress(Refused):
            crowd.step()
        check_invariants(club)
    club.wait_until(lambda: not any(t.info.starts_in_s for t in club.rooms.values()))
    club.wait_until(lambda: not club.hub.parties.running)
    club.wait_until(lambda: all(t.info.coaching or not t.playing for t in club.rooms.values()))
    for session in list(club.hub.roster.online):
        session.disconnect()
    club.clock.advance(1)
    assert (club.rooms, club.store.journal.running()) == ({}, [])
    assert club.clock.pending == 2, "only the loop lag heartbeat and the retry of writes"

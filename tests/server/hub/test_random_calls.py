"""Random calls, drops, restarts and waits. Only `Refused` may come back."""

import os
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from moth_tui.bots.levels import Level
from moth_tui.contract import Refused
from moth_tui.game import commands as cmd
from moth_tui.game import legal
from moth_tui.game.cards import DECK, MAX_PLAYERS
from moth_tui.records import Settings
from server.store import fold_name
from tests.server.hub.club import Club

SEEDS = range(int(os.environ.get("MOTH_TEST_HUB_SEEDS", "12")))
NAMES = ("ann", "Ann", "bob", "cat", "dan", "eve", "fay", "Dozy", "")


class Crowd:
    def __init__(self, seed):
        self.rng = Random(seed)
        self.club = Club(seed, speed=10, paused_tables=2, paused_table_s=30, watchers=3)
        self.links, self.places, self.secrets = [], [], ["none"]

    def step(self):
        rng, club = self.rng, self.club
        online = list(club.hub.directory.visitors.values())
        roll = rng.random()
        if roll < 0.002:
            club.start()
            self.links, self.places = [], []
        elif roll < 0.05 or not online:
            key = rng.choice([None, None, *"abcdef"])
            self.links.append(club.hub.connect(rng.choice(NAMES), key, rng.choice("xyz")))
        elif roll < 0.07:
            rng.choice(online).disconnect()
        elif roll < 0.25:
            club.clock.advance(rng.choice((0.05, 0.5, 2, 10)))
        elif roll < 0.26:
            club.clock.stall(0.3)
        elif roll < 0.3:
            self._use_link(rng.choice(self.links))
        elif roll < 0.35 and self.places:
            self._use_place(rng.choice(self.places[-20:]))
        elif (link := rng.choice(online)).place is None:
            self._use_link(link)
        else:
            link.touch()
            self.places.append(link.place)
            self._use_place(link.place)

    def _use_link(self, link):
        rng, account = self.rng, link.account
        code, secret = rng.choice(["a", "b", *self.club.tables]), rng.choice(self.secrets[-6:])
        calls = (
            *[lambda: link.join(code)] * 6,
            link.quick_play,
            link.tutorial,
            link.lobby,
            link.touch,
            link.take_news,
            lambda: link.solo(rng.randint(2, 6)),
            lambda: link.create(public=rng.random() < 0.5),
            lambda: link.watch(code),
            lambda: link.rejoin(secret),
            lambda: link.toggle_mute(rng.choice(NAMES)),
            lambda: account.rename(rng.choice(NAMES)),
            lambda: self.secrets.append(account.link_code()),
            lambda: account.link_key(secret),
            lambda: account.save_settings(Settings(hints=False)),
            lambda: account.replay(rng.randint(0, 9)),
            account.delete,
            account.profile,
            account.past_games,
            account.leaderboard,
        )
        rng.choice(calls)()

    def _use_place(self, place):
        rng, view, seat = self.rng, place.view, self.rng.randint(-1, MAX_PLAYERS)
        if place.rejoin and place.rejoin.split()[-1] not in self.secrets:
            self.secrets.append(place.rejoin.split()[-1])
        moves = [cmd.Fake(), cmd.Aim(seat), cmd.Accuse(seat), cmd.Sneak(rng.choice(DECK))]
        move = (view and legal.default_move(view)) or rng.choice(moves)
        calls = (
            *[lambda: place.move(move)] * 6,
            place.cue_written,
            lambda: place.slap(self.club.clock.now()),
            lambda: place.reaction_ms(self.club.clock.now()),
            lambda: place.say("hi"),
            lambda: (place.story(), place.now(), place.room),
            place.ask_for_seat,
            place.rematch,
            lambda: rng.random() < 0.4 and place.leave(),
            place.add_bot,
            lambda: place.remove_bot(seat),
            lambda: place.set_level(seat, rng.choice(list(Level))),
            lambda: place.mark_oldest(seat),
            lambda: place.configure(public=seat > 1, single_round=seat > 0, relaxed=seat > 4),
            place.start,
            place.reopen,
        )
        rng.choice(calls)()


def check_invariants(club):
    visitors = club.hub.directory.visitors
    assert all(fold_name(visitor.account.name) == name for name, visitor in visitors.items())
    placed = Counter(visitor.place for visitor in visitors.values() if visitor.place)
    assert placed == Counter(place for table in club.tables.values() for place in table.places)
    players = [s.player_id for table in club.tables.values() for s in table.seats if s.player_id]
    assert len(players) == len(set(players))
    for table in club.tables.values():
        room, present = table.room, table.seats.present()
        assert room.chairs == tuple(sitter.chair() for sitter in table.seats)
        assert 1 <= len(room.chairs) <= MAX_PLAYERS
        assert {s.place for s in present} == {p for p in table.places if p.seat is not None}
        assert table.seats[room.host] in present if present else room.paused
        for place in table.places:
            assert place.view is None or len(place.view.seats) == len(room.chairs)


@pytest.mark.parametrize("seed", SEEDS)
def test_random_calls_keep_the_hub_sound_and_every_game_ends(seed):
    crowd = Crowd(seed)
    club = crowd.club
    for _ in range(1000):
        with suppress(Refused):
            crowd.step()
        check_invariants(club)
    club.wait_until(lambda: not any(t.room.starts_in_s for t in club.tables.values()))
    club.wait_until(lambda: all(t.room.coaching or not t.playing for t in club.tables.values()))
    for visitor in list(club.hub.directory.visitors.values()):
        visitor.disconnect()
    club.clock.advance(1)
    assert (club.tables, club.store.journal.running()) == ({}, [])
    assert club.clock.pending == 1, "only the heartbeat that notices stalls"

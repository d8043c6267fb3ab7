"""Compares what players heard before a kill with what the database holds after it."""

import re
import shutil
from collections import Counter, defaultdict
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from moth_tui.game import events as ev
from moth_tui.game.evolve import evolve, replay
from moth_tui.game.phases import IN_PLAY
from moth_tui.plain.naming import cards_aloud
from moth_tui.words.results import result_lines
from moth_tui.words.sentences import sentence
from server.store import Store
from tests.benchmarks import report

SCHEDULED = "noon"
"""The code of the room that has a schedule and posts."""
CHECKS = (
    *("plays heard", "seats checked", "returns to a room", "remarks heard"),
    *("games finished", "heats' tables finished", "parties finished"),
    *("scheduled starts", "results posted", "champions posted", "daily tries", "merges"),
)
FAULTS = (
    *("moves lost", "seats not given back", "rooms changed", "results miscounted"),
    *("starts doubled", "posts lost", "daily tries lost", "daily deals that differ"),
    *("merges lost or split", "logged errors"),
)

# It leaves the name out, since a seat changes its name when a latecomer takes it.
_PLAY = re.compile(r"\S+ ((?:played|threw) \w+ \d)")
_REMARK = re.compile(r"remark \d+")


class Audit:
    def __init__(self, directory, tally):
        self._directory = directory
        self._tally = tally
        self._running = {}
        """By id: the names and the events of each game that was running at the last kill."""
        self._last_id = 0
        self._rooms = {}
        """By code: the host, the settings and the names, from when everyone was first there."""
        self._days_started = set()
        self._daily_deals = {}

    def after_kill(self, regulars, twins, day):
        with self._copy() as store:
            self._check_games(store, regulars, twins, day)
            self._check_rooms(store, regulars)
            for twin in twins:
                self._check_merge(store, twin)
        self._tally["kills"] += 1

    def at_the_end(self, posts):
        with self._copy() as store:
            self._count_results(store)
            self._check_posts(store, posts)

    def _check_games(self, store, regulars, twins, day):
        in_room = defaultdict(list)
        for regular in regulars:
            in_room[regular.group.code].append(regular.name)
        running = {game.id: (game.table, game.events) for game in store.journal.running()}
        newer = store.database.rows("SELECT id FROM games WHERE id > ?", self._last_id)
        games = {}
        for game_id in sorted({*self._running, *(row[0] for row in newer)}):
            if game_id in running:
                games[game_id] = running[game_id]
            elif finished := store.results.finished(game_id):
                games[game_id] = finished.table, finished.events
        dealt = {t.game_id for party in store.parties.running().values() for t in party.heats}
        plays, hands = defaultdict(list), {}
        for game_id, (table, events) in games.items():
            before = self._running.get(game_id, (None, []))[1]
            if events[: len(before)] != before:
                self._fault("moves lost", f"game {game_id} lost its past")
            if game_id > self._last_id:
                self._check_deal(store, game_id, table, events, day)
            names = [seat.name for seat in table.seats]
            new = events[len(before) :]
            told = [sentence(e, names, None) for e in new if isinstance(e, ev.Played)]
            # Whoever was away at a game's deal watches it.
            watchers = [] if table.party_id else in_room[table.code]
            for name in {*names, *watchers}:
                plays[name] += [_PLAY.match(line)[1] for line in told]
            for seat, name in enumerate(names):
                if before and isinstance(replay(before).phase, IN_PLAY):
                    hands[name] = _hands_since(before, new, seat)
        for game_id in self._running.keys() - games.keys():
            self._fault("moves lost", f"game {game_id} is gone")
        for player in (*regulars, *twins):
            # After a merge, their game has another name.
            record = player.key and store.players.by_key(player.key.get_fingerprint())
            if record and record.name != player.name:
                continue
            self._check_plays(player, plays[player.name])
            if player.name in hands:
                self._check_hand(player, hands[player.name])
        self._last_id = max([self._last_id, *games])
        # A heat's table that its party had not yet noted was seen by nobody, and is dealt again.
        self._running = {
            game_id: game
            for game_id, game in running.items()
            if game[0].party_id is None or game_id in dealt
        }

    def _check_deal(self, store, game_id, table, events, day):
        if table.code == SCHEDULED:
            self._tally["scheduled starts"] += 1
            if day in self._days_started:
                self._fault("starts doubled", day)
            self._days_started.add(day)
        elif table.settings.rules:  # Only the daily deal has a house rule here.
            self._tally["daily tries"] += 1
            if not store.database.row("SELECT 1 FROM challenges WHERE game_id = ?", game_id):
                self._fault("daily tries lost", f"game {game_id}")
            deals = [event.hands for event in events if isinstance(event, ev.Dealt)]
            if deals and self._daily_deals.setdefault(day, deals[0]) != deals[0]:
                self._fault("daily deals that differ", day)

    def _check_rooms(self, store, regulars):
        """For those who never leave."""
        for regular in regulars:
            code = regular.group.code
            if code == SCHEDULED:
                continue
            room = store.rooms.load(code)
            chat = {f"{line.name}: {line.text}" for line in room.visit.chat}
            for remark in filter(_REMARK.search, regular.heard):
                self._tally["remarks heard"] += 1
                if not any(line.endswith(_REMARK.search(remark)[0]) for line in chat):
                    self._fault("rooms changed", f"{remark} is not in {chat}")
            state = room.visit.host, {member.name for member in room.visit.members}
            if code in self._rooms:
                self._tally["returns to a room"] += len(regular.heard) > 1
                if state != self._rooms[code] or _is_turned_away(regular):
                    self._fault("rooms changed", f"{state}, and {regular.heard}")
        for group in {regular.group for regular in regulars if regular.group.code != SCHEDULED}:
            visit = store.rooms.load(group.code).visit
            if len(visit.members) == len(group.regulars):
                state = visit.host, {member.name for member in visit.members}
                self._rooms.setdefault(group.code, state)

    def _check_merge(self, store, twin):
        """A twin that has been merged gives way to a new one."""
        own, keepers = (store.players.by_key(v.key.get_fingerprint()) for v in (twin, twin.keeper))
        is_merged = own is not None and own == keepers
        is_split = is_merged and store.players.by_name(twin.name) not in (None, own)
        was_told = any(line.startswith("Linked.") for line in twin.heard + twin.keeper.heard)
        if (was_told and not is_merged) or is_split:
            self._fault("merges lost or split", f"{twin.name}: {twin.heard}")
        if is_merged:
            self._tally["merges"] += 1
            twin.start_afresh()

    def _count_results(self, store):
        tally, rows = self._tally, store.database.rows
        tables = [
            store.results.finished(i).table for (i,) in rows("SELECT id FROM games WHERE finish")
        ]
        played = Counter(seat.name for table in tables for seat in table.seats)
        people, running = defaultdict(set), store.parties.running()
        for index, table in enumerate(tables):
            if table.party_id not in running:
                what = ("party", table.party_id) if table.party_id else ("game", index)
                people[table.code, *what] |= {seat.name for seat in table.seats if seat.owner}
        kinds = Counter(kind for _, kind, _ in people)
        tally["games finished"], tally["parties finished"] = kinds["game"], kinds["party"]
        tally["heats' tables finished"] = len(tables) - kinds["game"]

        results = Counter(code for (code,) in rows("SELECT code FROM results"))
        expected = Counter(
            (code, name) for (code, *_), names in people.items() if len(names) > 1 for name in names
        )
        in_leagues = Counter()
        for code in results:
            for season in store.results.league(code).seasons:
                for row in store.results.league(code, season=season).standings:
                    in_leagues[code, row.name] += row.played
        players = rows("SELECT name, id FROM players")
        for counted, right in (
            (results, Counter(code for code, *_ in people)),
            (in_leagues, expected),
            (
                {name: store.results.profile(i).all_time.games for name, i in players},
                {name: played[name] for name, _ in players},
            ),
        ):
            if counted != right:
                self._fault("results miscounted", f"{counted}, and not {right}")

    def _check_posts(self, store, posts):
        """A kill between a post and its record must send it again, since it cannot know."""
        history = store.results.history(SCHEDULED, self._last_id)
        for numbered in history:
            text = "\n".join(result_lines(numbered.result))
            if not any(post.startswith(text) for post in posts):
                self._fault("posts lost", text)
        self._tally["results posted"] = len(history)
        self._tally["champions posted"] = len({post for post in posts if " champion" in post})
        # Every day's invitation reads the same.
        news = [post for post in posts if " starts at " not in post and " waiting " not in post]
        self._tally["posts sent again"] = len(news) - len(set(news))

    def _check_plays(self, regular, stored):
        heard = [found[1] for line in regular.heard if (found := _PLAY.match(line))]
        self._tally["plays heard"] += len(heard)
        remaining = iter(stored)
        if not all(play in remaining for play in heard):
            self._fault("moves lost", f"{regular.name} heard {heard}, and the store has {stored}")

    def _check_hand(self, regular, possible):
        """The first thing that they hear of a table must be their own hand."""
        for line in regular.heard:
            if _is_turned_away(regular) or line.startswith(("Your hand: ", "You are watching")):
                self._tally["seats checked"] += 1
                if line not in possible:
                    self._fault("seats not given back", f"{regular.name}: {regular.heard}")
                return
            if line.startswith(("Round 1 scores", "Leading:", "Final scores", "Party results")):
                return  # The others had finished the round before they were back.

    def _fault(self, kind, details):
        self._tally[kind] += 1
        report.progress(f"{kind}: {details}")

    @contextmanager
    def _copy(self):
        """Recovering the real files is the next server's job."""
        with TemporaryDirectory() as copy:
            for file in self._directory.glob("moth.db*"):
                shutil.copy(file, copy)
            with closing(Store.open(Path(copy))) as store:
                yield store


def _is_turned_away(player):
    """A guest always comes by way of the lobby."""
    signs = ("No seat is kept", "Lobby.") if player.key else ("No seat is kept",)
    return any(line.startswith(signs) for line in player.heard[:3])


def _hands_since(before, new, seat):
    state = replay(before)
    hands = [state.seats[seat].hand]
    for event in new:
        state = evolve(state, event)
        hands.append(state.seats[seat].hand)
    return {f"Your hand: {cards_aloud(hand) or 'empty'}." for hand in hands}

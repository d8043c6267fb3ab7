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
from moth_tui.words.sentences import sentence
from server.store import Store
from tests.benchmarks import report

_PLAY = re.compile(r"\S+ (?:played|threw) \w+ \d")


class Audit:
    def __init__(self, directory, tally):
        self._directory = directory
        self._tally = tally
        self._running = {}
        """By id: the names and the events of each game that was running at the last kill."""
        self._last_id = 0

    def after_kill(self, regulars):
        with self._copy() as store:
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
            names = [seat.name for seat in table.seats]
            for seat, name in enumerate(names):
                new = events[len(before) :]
                plays[name] += [sentence(e, names, seat) for e in new if isinstance(e, ev.Played)]
                if before and isinstance(replay(before).phase, IN_PLAY):
                    hands[name] = _hands_since(before, new, seat)
        for game_id in self._running.keys() - games.keys():
            self._fault("moves lost", f"game {game_id} is gone")
        for regular in regulars:
            self._check_plays(regular, plays[regular.name])
            if regular.name in hands:
                self._check_hand(regular, hands[regular.name])
        self._last_id = max([self._last_id, *games])
        # A heat's table that its party had not yet noted was seen by nobody, and is dealt again.
        self._running = {
            game_id: game
            for game_id, game in running.items()
            if game[0].party_id is None or game_id in dealt
        }
        self._tally["kills"] += 1

    def count_results(self, groups):
        tally, log = self._tally, (self._directory / "server.log").read_text()
        with self._copy() as store:
            rows = store.database.rows
            finished = [
                store.results.finished(i) for (i,) in rows("SELECT id FROM games WHERE finish")
            ]
            results = Counter(code for (code,) in rows("SELECT code FROM results"))
            expected = Counter(game.table.code for game in finished if game.table.party_id is None)
            tally["games finished"] = expected.total()
            tally["heats' tables finished"] = len(finished) - expected.total()
            parties = {(g.table.code, g.table.party_id) for g in finished if g.table.party_id}
            ended = Counter(code for code, i in parties if i not in store.parties.running())
            tally["parties finished"], tally["parties started"] = (
                ended.total(),
                log.count("party started"),
            )
            expected += ended
            played = Counter(seat.name for game in finished for seat in game.table.seats)
            wrong = results != expected
            for group in groups:
                league = store.results.league(group.code, None, "").standings
                counted = {row.name: row.played for row in league}
                for regular in group.regulars:
                    wrong += counted.get(regular.name, 0) != expected[group.code]
                    if player := store.players.by_name(regular.name):
                        wrong += (
                            store.results.profile(player.id).all_time.games != played[player.name]
                        )
        tally["results miscounted"] = wrong

    def _check_plays(self, regular, stored):
        heard = [found[0] for line in regular.heard if (found := _PLAY.match(line))]
        self._tally["plays heard"] += len(heard)
        remaining = iter(stored)
        if not all(play in remaining for play in heard):
            self._fault("moves lost", f"{regular.name} heard {heard}, and the store has {stored}")

    def _check_hand(self, regular, possible):
        """The first thing that they hear of a table must be their own hand."""
        for line in regular.heard:
            is_refused = line.startswith("No seat is kept") or (
                regular.key and line.startswith("Lobby.")
            )
            if is_refused or line.startswith(("Your hand: ", "You are watching")):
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


def _hands_since(before, new, seat):
    state = replay(before)
    hands = [state.seats[seat].hand]
    for event in new:
        state = evolve(state, event)
        hands.append(state.seats[seat].hand)
    return {f"Your hand: {cards_aloud(hand) or 'empty'}." for hand in hands}

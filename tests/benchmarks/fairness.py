"""Real races over slow links, by players of known reaction: python -m tests.benchmarks.fairness"""

import asyncio
import math
from collections import Counter
from contextlib import AsyncExitStack
from functools import partial
from itertools import product

from moth_tui.game.options import Options
from tests.benchmarks import openssh, report
from tests.benchmarks.browsers import WEB, WebRacer
from tests.benchmarks.duellists import stored_games
from tests.benchmarks.processes import NO_ADDRESS_LIMITS, companion, moth, run
from tests.benchmarks.racers import GuardedTable, Habit, LampTable, Link, Racer, RacingTable
from tests.benchmarks.tables import playing
from tests.benchmarks.window import watch_self

_RULES = Options()
_WARM_UP_S = 4
_ERROR_MS, _JITTERY_ERROR_MS = 10, 30
_FAR = Link(300)
_LINKS = [
    *(Habit(f"{ms} ms", Link(ms), 200, 100) for ms in (0, 50, 150, 300)),
    Habit("150 ms, jitter 0-30 each way", Link(150, 30), 200, 100),
]
_BROWSERS = [habit._replace(client=WebRacer) for habit in _LINKS]
_LEAD_MS, _LEAD_SLACK_MS = 40, 5
_QUICK, _SLOW = Habit("quick", _FAR, 250), Habit("slow", Link(), 250 + _LEAD_MS)
_HONEST = Habit("honest", Link(), 300, 150)
_MASHER, _HOLDER = Habit("mashing", repeat_s=1 / 8), Habit("holding", repeat_s=1 / 30)
# Slow enough that, with the whole cap taken off, it is still no false start.
_STALLER = Habit("late probes", reaction_ms=_RULES.lag_cap_ms + 200, probe_delay_s=1)
_OPENSSH, _OPENSSH_ERROR_MS = Habit("OpenSSH", Link(), 200, 100, client=openssh.OpenSshRacer), 12


async def stage(options, habits, make_table, busy):
    """Returns every table's results, and a row on how the run went."""
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        server = await enter(moth(*NO_ADDRESS_LIMITS, *(WEB if habits is _BROWSERS else ())))
        ports = {Link(): server.web_port or server.port}
        for link in {habit.link for habit in habits} - {Link()}:
            ports[link] = (await enter(companion("proxy", ports[Link()], *link))).port
        tables = [
            make_table(
                f"r{n}",
                [(h.client or Racer)(f"r{n}-{i}", h, ports[h.link]) for i, h in enumerate(habits)],
            )
            for n in range(options.tables)
        ]
        if busy:
            crowd = await enter(companion("crowd", server.port, options.crowd, options.joins))
        await enter(playing(tables, server.port, in_order=False))
        await asyncio.sleep(_WARM_UP_S)
        for table in tables:
            table.results.clear()
        cpu = server.cpu_s()
        own = await watch_self(options.seconds)
        cpu = 100 * (server.cpu_s() - cpu) / options.seconds
        if busy and crowd.process.returncode is not None:
            raise RuntimeError(f"the crowd left early:\n{crowd.log.read_text()}")
        results = [result for table in tables for result in table.results]
        reruns = sum(getattr(table, "reruns", 0) for table in tables)
        stall = (await server.stats())["longest_stall_in_race_ms"]
        if make_table is LampTable:
            links = {player.name: player.habit.link for table in tables for player in table.players}
            games = await stored_games(server)
            results = [(links[sneak.guard], sneak) for game in games for sneak in game.sneaks]
        return results, (len(results), reruns, stall, cpu, *own.values(), len(server.errors()))


def entries(races, habit):
    return [entry for race in races for entry in race.entries if entry.habit == habit]


def errors_ms(races, habit):
    timed = [e for e in entries(races, habit) if None not in (e.shown_ms, e.true_ms)]
    return [entry.shown_ms - entry.true_ms for entry in timed]


def pairs(race, first, second):
    return list(product(entries([race], first), entries([race], second)))


def beats(race, one, other):
    return one.shown_ms is not None and race.entries.index(one) < race.entries.index(other)


def judge_links(races, habits=_LINKS):
    for habit in habits:
        errors = [abs(error) for error in errors_ms(races, habit)]
        p50, p95 = report.percentile(errors, 50), report.percentile(errors, 95)
        what = f"error ms at p95, round trip {habit.label}; median {p50:.1f}"
        bound = _JITTERY_ERROR_MS if habit.link.jitter_ms else _ERROR_MS
        yield what, len(errors), p95, "at most", bound


def judge_openssh(races):
    """From version 9.5 it holds keys for a beat, so put such a one first on the PATH."""
    errors = errors_ms(races, _OPENSSH)
    what = (
        f"error ms at p95, {openssh.version()}; signed median {report.percentile(errors, 50):.1f}"
    )
    yield (
        what,
        len(errors),
        report.percentile([*map(abs, errors)], 95),
        "at most",
        _OPENSSH_ERROR_MS,
    )


def judge_duel(races):
    """A win is every quick player above every slow one. Races that we mistimed are left out."""

    def is_as_scripted(quick, slow):
        if None in (quick.true_ms, slow.true_ms):
            return False
        return abs(slow.true_ms - quick.true_ms - _LEAD_MS) <= _LEAD_SLACK_MS

    mistimed = []
    for kind in ("slap", "throw"):
        wins, by_arrival = [], []
        for race in races:
            if race.kind == kind and (duels := pairs(race, _QUICK, _SLOW)):
                mistimed.append(not all(is_as_scripted(*duel) for duel in duels))
                if not mistimed[-1]:
                    wins.append(all(beats(race, *duel) for duel in duels))
                    by_arrival.append(all(q.arrived_at < s.arrived_at for q, s in duels))
        what = f"% of {kind}s won, {_LEAD_MS} ms quicker on a {_FAR.round_trip_ms} ms link"
        yield what, len(wins), report.share(wins), "at least", 99
        yield "the same if ranked by arrival", len(wins), report.share(by_arrival), None, None
    what = f"% left out, the true lead being over {_LEAD_SLACK_MS} ms off"
    yield what, len(mistimed), report.share(mistimed), None, None


def judge_cheats(races):
    for habit in (_MASHER, _HOLDER):
        wins = [beats(race, *duel) for race in races for duel in pairs(race, habit, _HONEST)]
        what = f"% of races in which {habit.label} Space beats an honest player"
        yield what, len(wins), report.share(wins), "under", 50
    gains = [round(-error) for error in errors_ms(races, _STALLER)]
    what = f"most ms gained by answering probes {_STALLER.probe_delay_s} s late"
    what += f": the cap, plus the {_ERROR_MS} ms that any timing may be off"
    yield what, len(gains), max(gains, default=math.nan), "at most", _RULES.lag_cap_ms + _ERROR_MS


def judge_guard(verdicts):
    counts = Counter(verdicts)
    what = f"% of last-moment accusations upheld, on a {_FAR.round_trip_ms} ms link"
    yield what, len(verdicts), report.share([v == "CAUGHT!" for v in verdicts]), None, None
    punished = counts["False alarm"] if verdicts else math.nan
    yield "those punished as false alarms", len(verdicts), punished, "at most", 0


def judge_lamp(results):
    """Guards never guess here, so each catch is a lamp that came in time."""
    shares, variance = [], 0
    for link in (Link(), _FAR):
        sneaks = [sneak for guards_link, sneak in results if guards_link == link]
        share = report.share([sneak.caught for sneak in sneaks])
        shares.append(share)
        variance += share * (100 - share) / max(1, len(sneaks))
        arrival = report.percentile([sneak.arrival_ms for sneak in sneaks if sneak.arrival_ms], 50)
        whose = f"a Guard on a {link.round_trip_ms} ms link"
        yield f"% of sneaks caught by {whose}", len(sneaks), share, None, None
        yield "median ms from the rustle to that lamp", len(sneaks), arrival, None, None
    what = "points fewer caught from afar, against what chance allows at 95%"
    yield what, len(results), shares[0] - shares[1], "at most", 1.96 * math.sqrt(variance)


_DUEL = [_QUICK, _SLOW, _QUICK, _SLOW, _SLOW]
_GUARDED = partial(GuardedTable, window_s=(_RULES.rustle_ms + _RULES.linger_ms) / 1000)
_SCENES = {
    "links": (_LINKS, RacingTable, False, judge_links),
    "duel": (_DUEL, RacingTable, False, judge_duel),
    "busy-links": (_LINKS, RacingTable, True, judge_links),
    "busy-duel": (_DUEL, RacingTable, True, judge_duel),
    "browsers": (_BROWSERS, RacingTable, False, partial(judge_links, habits=_BROWSERS)),
    "openssh": ([_OPENSSH] * 3, RacingTable, False, judge_openssh),
    "cheats": ([_HONEST, _MASHER, _HOLDER, _STALLER], RacingTable, False, judge_cheats),
    "lamp": ([Habit("near"), Habit("far", _FAR)] * 2, LampTable, False, judge_lamp),
    "guard": ([Habit("far", _FAR)] * 3, _GUARDED, False, judge_guard),
}


async def main(options):
    targets, conditions = [], []
    for name in options.scenes:
        habits, make_table, busy, judge = _SCENES[name]
        results = []
        for _ in range(options.runs):
            more, row = await stage(options, habits, make_table, busy)
            results += more
            conditions.append((name, *row))
            report.progress(conditions[-1])
        targets += [(f"{name}: {what} (n={n})", *rest) for what, n, *rest in judge(results)]
    report.heading(
        "Fair races",
        f"{options.tables} tables for {options.runs} x {options.seconds:g} s a scene. Busy adds "
        f"{options.crowd} players and {options.joins:g} joins a second, from another process.",
    )
    report.targets(targets)
    server = ("Reruns", "Longest stall in a race ms", "Server CPU %")
    own = ("Clients' CPU %", "Clients' lag p99 ms", "Stolen CPU s")
    report.table(("Scene", "Samples", *server, *own, "Logged errors"), conditions)


if __name__ == "__main__":
    parser = report.parser(__doc__)
    parser.add_argument("--scenes", nargs="+", choices=_SCENES, default=list(_SCENES), help="run")
    parser.add_argument("--tables", type=int, default=20, help="that race at once")
    parser.add_argument("--seconds", type=float, default=60, help="for each scene")
    parser.add_argument("--runs", type=int, default=1, help="of each scene, pooled")
    parser.add_argument("--crowd", type=int, default=100, help="other players in a busy scene")
    parser.add_argument("--joins", type=float, default=2, help="a second in a busy scene")
    run(main(parser.parse_args()))

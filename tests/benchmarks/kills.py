"""kill -9 at random moments, among all that is stored: python -m tests.benchmarks.kills"""

import asyncio
import multiprocessing
import socket
import time
from collections import Counter
from contextlib import asynccontextmanager, closing
from datetime import date
from datetime import time as time_of_day
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from moth_tui.contract.schedule import Schedule
from moth_tui.contract.values import TableSettings
from server.store import Channel, RoomRecord, Store, season_of
from tests.benchmarks import report
from tests.benchmarks.audit import CHECKS, FAULTS, SCHEDULED, Audit
from tests.benchmarks.forked_server import serve
from tests.benchmarks.processes import run
from tests.benchmarks.regulars import Chatting, Group, Keeper, Scheduled, Twin

_SCHEDULE = Schedule(tuple(range(7)), time_of_day(12, 30), "UTC")
_FIRST_DAY = 1_769_040_000  # 2026-01-22, so that even a short run sees a month end.
_AROUND_A_START_S = 3
_PATIENCE_S = 60


class Servers:
    """One after another, on the same data. Their wall clock skips from one lunch to the next."""

    def __init__(self, directory, speed):
        self._forks = multiprocessing.get_context("forkserver")
        self._forks.set_forkserver_preload(
            [serve.__module__, Group.__module__, Audit.__module__, "server.serve"]
        )
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]
        self._arguments = directory, self.port, speed
        self._start = _SCHEDULE.next_start(_FIRST_DAY)
        self._wall = self._start - _AROUND_A_START_S

    @property
    def day(self):
        return date.fromtimestamp(self._start)

    @asynccontextmanager
    async def one_life(self):
        if self._wall > self._start + _AROUND_A_START_S:
            self._start = _SCHEDULE.next_start(self._wall)
            self._wall = self._start - _AROUND_A_START_S
        offset_s = self._wall - time.time()
        server = self._forks.Process(target=serve, args=(*self._arguments, offset_s))
        server.start()
        try:
            yield
        finally:
            server.kill()
            server.join()
            self._wall = time.time() + offset_s


async def chat_service(posts):
    async def take(reader, writer):
        with closing(writer):
            if text := (await reader.read()).decode():
                posts.append(text)

    return await asyncio.start_server(take, "127.0.0.1", 0)


def set_up_the_scheduled_room(directory, chat_port):
    with closing(Store.open(directory, lambda: _FIRST_DAY)) as store:
        settings = TableSettings(single_round=True)
        store.rooms.save(RoomRecord(SCHEDULED, settings, is_chosen=True, schedule=_SCHEDULE))
        channel = Channel(f"json://127.0.0.1:{chat_port}", season=season_of(_FIRST_DAY))
        store.channels.save(SCHEDULED, channel)


async def kill_repeatedly(directory, kills, life_s, speed, seed):
    """Returns counts of what was checked, and of each kind of fault."""
    rng, tally, posts, servers = Random(seed), Counter(), [], Servers(directory, speed)
    groups = [Group("duo", 2), Group("trio", 3), Group("lunch", 7)]
    groups += [Scheduled(SCHEDULED, 2), Chatting("porch", 3)]
    regulars = [regular for group in groups for regular in group.regulars]
    twins = [Twin(Keeper(name)) for name in ("keeper", "warden")]
    visitors = [*regulars, *(twin.keeper for twin in twins), *twins]
    audit = Audit(directory, tally)
    async with await chat_service(posts) as service:
        set_up_the_scheduled_room(directory, service.sockets[0].getsockname()[1])
        for number in range(1, kills + 1):
            try:
                async with servers.one_life(), asyncio.timeout(_PATIENCE_S):
                    visits = [asyncio.create_task(v.visit(servers.port, rng)) for v in visitors]
                    # One kill in ten lands in the start, the recovery or the logins.
                    if rng.random() < 0.9:
                        await asyncio.gather(*(visitor.arrived.wait() for visitor in visitors))
                    # A guest who has yet to hear their rejoin code cannot come back.
                    while not all(regular.key or regular.rejoin_code for regular in regulars):
                        await asyncio.sleep(0.02)
                    await asyncio.sleep(rng.uniform(0, life_s))
            finally:
                for visitor in visitors:
                    visitor.stop_trying()
                await asyncio.gather(*visits)
            audit.after_kill(regulars, twins, servers.day)
            if number % 50 == 0:
                report.progress(f"{number}: {dict(tally)}")
        async with servers.one_life():  # Nobody comes, and the posts catch up.
            await asyncio.sleep(2 * _AROUND_A_START_S)
    audit.at_the_end(posts)
    log = (directory / "server.log").read_text()
    tally["logged errors"] = log.count(" ERROR ") + log.count("Traceback")
    if tally["logged errors"]:
        report.progress(log[max(0, log.find(" ERROR ")) :][:4000])
    return tally


async def main(options):
    with TemporaryDirectory() as directory:
        tally = await kill_repeatedly(Path(directory), **vars(options))
    report.heading(
        "Kills",
        f"{options.kills} kills, among two tables, a party of seven, a waiting room, a scheduled "
        "room that posts, and new records that play the daily deal and are merged.",
    )
    report.targets(
        [
            ("kills", tally["kills"], None, None),
            *((name, tally[name], "at least", 1) for name in CHECKS),
            ("posts sent again after a kill", tally["posts sent again"], "at most", options.kills),
            *((name, tally[name], "at most", 0) for name in FAULTS),
        ]
    )


if __name__ == "__main__":
    parser = report.parser(__doc__)
    parser.add_argument("--kills", type=int, default=1000, help="in all")
    parser.add_argument("--life-s", type=float, default=0.6, help="of play, at most")
    parser.add_argument("--speed", type=float, default=40, help="of the server")
    parser.add_argument("--seed", type=int, default=1, help="of the moments")
    run(main(parser.parse_args()))

"""kill -9 at random moments, among games and a party: python -m tests.benchmarks.kills"""

import asyncio
import multiprocessing
import socket
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.benchmarks import report
from tests.benchmarks.audit import Audit
from tests.benchmarks.forked_server import serve
from tests.benchmarks.processes import run
from tests.benchmarks.regulars import Group

_FAULTS = ("moves lost", "seats not given back", "results miscounted", "logged errors")


async def kill_repeatedly(directory, kills, life_s, speed, seed):
    """Returns counts of what was checked, and of each kind of fault."""
    forks = multiprocessing.get_context("forkserver")
    forks.set_forkserver_preload(
        [serve.__module__, Group.__module__, Audit.__module__, "server.serve"]
    )
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    rng, tally = Random(seed), Counter()
    groups = [Group("duo", 2), Group("trio", 3), Group("lunch", 7)]
    regulars = [regular for group in groups for regular in group.regulars]
    audit = Audit(directory, tally)
    for number in range(1, kills + 1):
        server = forks.Process(target=serve, args=(directory, port, speed))
        server.start()
        visits = [asyncio.create_task(regular.visit(port, rng)) for regular in regulars]
        try:
            # One kill in ten lands in the start, the recovery or the logins.
            if rng.random() < 0.9:
                async with asyncio.timeout(60):
                    await asyncio.gather(*(regular.arrived.wait() for regular in regulars))
            await asyncio.sleep(rng.uniform(0, life_s))
        finally:
            server.kill()
            server.join()
            for regular in regulars:
                regular.stop_trying()
            await asyncio.gather(*visits)
        audit.after_kill(regulars)
        if number % 50 == 0:
            report.progress(f"{number}: {dict(tally)}")
    audit.count_results(groups)
    log = (directory / "server.log").read_text()
    tally["logged errors"] = log.count(" ERROR ") + log.count("Traceback")
    return tally


async def main(options):
    with TemporaryDirectory() as directory:
        tally = await kill_repeatedly(Path(directory), **vars(options))
    report.heading("Kills", f"{options.kills} kills, among two tables and a party of seven.")
    checked = [(name, count, None, None) for name, count in tally.items() if name not in _FAULTS]
    report.targets([*checked, *((name, tally[name], "at most", 0) for name in _FAULTS)])


if __name__ == "__main__":
    parser = report.parser(__doc__)
    parser.add_argument("--kills", type=int, default=1000, help="in all")
    parser.add_argument("--life-s", type=float, default=0.6, help="of play, at most")
    parser.add_argument("--speed", type=float, default=40, help="of the server")
    parser.add_argument("--seed", type=int, default=1, help="of the moments")
    run(main(parser.parse_args()))

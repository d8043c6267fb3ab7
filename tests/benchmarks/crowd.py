"""Background load in a process of its own. Arguments: the port, players, and joins a second."""

import sys
from collections import Counter

from tests.benchmarks.processes import run
from tests.benchmarks.tables import playing, tables_of_five
from tests.benchmarks.visits import keep_visiting


async def main(port, players, joins):
    async with playing(tables_of_five(int(players), prefix="crowd"), int(port)):
        print("ready")
        await keep_visiting(int(port), float(joins), Counter())


if __name__ == "__main__":
    run(main(*sys.argv[1:]))

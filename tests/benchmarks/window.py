"""A stretch of time in which figures are taken, and what the measuring itself cost."""

import asyncio
import gc
import os
from pathlib import Path
from time import monotonic, process_time

from tests.benchmarks.report import percentile

_BEAT_S = 0.01


def _stolen_s():
    """Time, over all cores, in which the hypervisor ran somebody else: proc_stat(5)'s `steal`."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


async def watch_self(seconds):
    """Waits, and says whether this process kept up. Its own collections would pass for lag."""
    lags, began, cpu, stolen = [], monotonic(), process_time(), _stolen_s()
    gc.disable()
    try:
        while (now := monotonic()) < began + seconds:
            await asyncio.sleep(_BEAT_S)
            lags.append((monotonic() - now - _BEAT_S) * 1000)
    finally:
        gc.enable()
    return {
        "own_cpu": 100 * (process_time() - cpu) / (monotonic() - began),
        "own_lag": percentile(lags, 99),
        "stolen_s": _stolen_s() - stolen,
    }


async def measure_play(server, tables, seconds):
    players = [player for table in tables for player in table.players]
    for table in tables:
        table.moves.clear()
    cpu, received = server.cpu_s(), sum(player.received for player in players)
    own = await watch_self(seconds)
    cpu, received = server.cpu_s() - cpu, sum(player.received for player in players) - received
    moves = [move for table in tables for move in table.moves]
    if not moves:
        raise RuntimeError(f"nobody moved:\n{players[0].screen}")
    latencies = [move.latency_s * 1000 for move in moves]
    return own | {
        "moves": len(moves),
        "lost": sum(move.lost for move in moves),
        "dropped": sum(player.closed for player in players),
        "p50": percentile(latencies, 50),
        "p99": percentile(latencies, 99),
        "worst": max(latencies),
        "cpu": 100 * cpu / seconds,
        "cpu_a_move": 1000 * cpu / len(moves),
        "bytes": received / len(moves) / len(tables[0].players),
        "frame_bytes": sum(move.frame_bytes for move in moves) / len(moves),
    }

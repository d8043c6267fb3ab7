"""Figures as Markdown."""

import argparse
import math
import os
import platform
import re
import sys
from importlib.metadata import version
from pathlib import Path
from statistics import median


def parser(description):
    return argparse.ArgumentParser(
        description=description, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )


def percentile(values, percent):
    """By nearest rank. With no values it is NaN, which meets no target."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1] if values else math.nan


def share(flags):
    return 100 * sum(flags) / len(flags) if flags else math.nan


def medians(runs):
    return {name: median(run[name] for run in runs) for name in runs[0]}


def progress(words):
    print(words, file=sys.stderr, flush=True)


def heading(title, settings):
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    print(
        f"## {title}\n\n{model[1] if model else platform.machine()}, "
        f"{len(os.sched_getaffinity(0))} cores, {platform.system()}, "
        f"Python {platform.python_version()}, Textual {version('textual')}, "
        f"asyncssh {version('asyncssh')}. {settings}\n"
    )


def table(columns, rows):
    for row in (columns, ["---"] * len(columns), *rows):
        print("|", " | ".join(map(_cell, row)), "|")
    print()


def targets(rows):
    """Each row is what was measured, its figure, `at most` or the like (or None), and the bound."""
    table(
        ("Target", "Measured", "Bound", "Result"),
        [
            (what, figure, f"{relation} {_cell(bound)}", _verdict(figure, relation, bound))
            if relation
            else (what, figure, None, None)
            for what, figure, relation, bound in rows
        ],
    )


def _verdict(figure, relation, bound):
    holds = {"at most": figure <= bound, "under": figure < bound, "at least": figure >= bound}
    return "not measured" if math.isnan(figure) else "met" if holds[relation] else "**missed**"


def _cell(value):
    if isinstance(value, float):
        return "-" if math.isnan(value) else f"{value:.0f}" if value >= 100 else f"{value:.3g}"
    return "-" if value is None else str(value)

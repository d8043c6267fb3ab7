"""Saves staged screens as pictures: python -m tests.ui.gallery tests.ui.table.scenes DIRECTORY"""

import argparse
from importlib import import_module
from itertools import product
from pathlib import Path

from moth_tui.contract.terminal import Depth, Terminal
from tests.support.pictures import picture_of
from tests.ui.rig import PHONE, Rig

TERMINALS = {str(depth.value): Terminal(depth) for depth in Depth}
TERMINALS["ascii"] = Terminal(Depth.MONO, ascii=True)
TERMINALS["touch"] = PHONE

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("module", help="one that has SCENES")
    parser.add_argument("directory", type=Path)
    parser.add_argument("names", nargs="*", help="of scenes; all by default")
    parser.add_argument("--sizes", nargs="+", default=["40x28", "80x24", "120x36", "200x55"])
    parser.add_argument("--themes", nargs="+", default=["dark"])
    parser.add_argument("--depths", nargs="+", default=["24"], choices=TERMINALS)
    asked = parser.parse_args()
    scenes = import_module(asked.module).SCENES
    asked.directory.mkdir(parents=True, exist_ok=True)
    for parts in product(asked.names or scenes, asked.sizes, asked.themes, asked.depths):
        name, size, theme, depth = parts
        size = tuple(map(int, size.split("x")))
        with Rig() as rig:
            player = scenes[name](rig, size=size, terminal=TERMINALS[depth], theme=theme)
            picture_of(player.screen).save(asked.directory / f"{'-'.join(parts)}.png")

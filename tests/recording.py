"""Records the README's animation: a scripted player against bots on a real server, over SSH."""

import asyncio
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import NamedTuple

from PIL import Image

from tests.support.client import DOWN, ENTER, UP, new_key
from tests.support.pictures import picture_of
from tests.support.servers import real_server

_PLAY_S, _CLIP_S = 100, 22
_HIGHLIGHTS = (
    "SLAP!",
    "RACE!",
    "CAUGHT!",
    "card slips",
    "sneaking ~",
    "You sneaked",
    "Slap times",
)
# What the player answers, with which key, and after how many seconds.
_HABITS = (
    ("SLAP!|RACE!", " ", 0.38),
    ("is sneaking a card", DOWN, 0.6),
    ("is rustling", UP, 0.2),
    ("Sneak now|could outrun", DOWN, 0.5),
    ("Enter (play|draw|give|pass|go on)", ENTER, 0.8),
)


class Still(NamedTuple):
    at: float
    text: str
    image: Image.Image


async def play(client):
    while True:
        for pattern, key, delay in _HABITS:
            if re.search(pattern, client.text):
                await asyncio.sleep(delay)
                if re.search(pattern, client.text):
                    client.send(key)
                break
        await asyncio.sleep(0.05)


async def film():
    with TemporaryDirectory() as directory:
        async with real_server(Path(directory), "--seed", "7", "--speed", "1.6") as server:
            terminal = {"key": new_key(), "env": {"COLORTERM": "truecolor"}}
            client = await server.visit("ann", "solo 4", **terminal)
            await client.sees("GUARD BUG")
            player, stills, end = asyncio.create_task(play(client)), [], monotonic() + _PLAY_S
            while monotonic() < end:
                if not stills or client.text != stills[-1].text:
                    stills.append(Still(monotonic(), client.text, picture_of(client.screen)))
                await asyncio.sleep(0.04)
            player.cancel()
    return stills


def liveliest(stills):
    """The clip with the most kinds of action. It opens on the player's turn."""
    clips = (
        [still for still in stills if 0 <= still.at - first.at < _CLIP_S]
        for first in stills
        if "Your turn" in first.text and "fits" in first.text
    )
    return max(clips, key=lambda clip: sum(any(w in s.text for s in clip) for w in _HIGHLIGHTS))


def save(clip, path):
    ends = [*(still.at for still in clip[1:]), clip[-1].at + 1.5]
    durations = [round(1000 * (end - still.at)) for still, end in zip(clip, ends, strict=True)]
    sampler = Image.new("RGB", (clip[0].image.width, clip[0].image.height * len(clip)))
    for index, still in enumerate(clip):
        sampler.paste(still.image, (0, index * still.image.height))
    palette = sampler.quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (s.image.quantize(palette=palette, dither=Image.Dither.NONE) for s in clip)
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    save(liveliest(asyncio.run(film())), sys.argv[1])

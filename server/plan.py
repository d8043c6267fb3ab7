"""What `moth serve` was asked for."""

from pathlib import Path
from typing import NamedTuple

from server.limits import Limits

EVERY_ADDRESS = "all"


class Plan(NamedTuple):
    host: str
    port: int
    public_host: tuple[str, int | None] | None
    data_dir: Path
    keys_dir: Path
    limits: Limits
    speed: float
    seed: int | None

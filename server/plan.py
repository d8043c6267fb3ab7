"""What `moth serve` was asked for."""

from pathlib import Path
from typing import NamedTuple

from server.limits import Limits
from server.web.site import Site

EVERY_ADDRESS = "all"
USUAL_WEB_PORT = 2280


class WebPlan(NamedTuple):
    host: str
    ports: tuple[int, ...]
    """The first that is free is taken."""
    site: Site


class Plan(NamedTuple):
    host: str
    port: int
    public_host: tuple[str, int | None] | None
    data_dir: Path
    keys_dir: Path
    limits: Limits
    speed: float
    seed: int | None
    web: WebPlan | None

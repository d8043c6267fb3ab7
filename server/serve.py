"""Runs the server from start to SIGTERM."""

import asyncio
import logging
import os
import resource
import signal
import socket
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import click

from moth_tui.contract.values import Invitation
from moth_tui.words.invitations import ssh_line
from server.access import Access, load_host_key
from server.collector import Collector
from server.fronts.gateway import Gateway
from server.hub.hub import Hub
from server.hub.services import Services
from server.hub.timing.clock import LoopClock
from server.limits import Limits
from server.ssh.listener import SshListener
from server.store import Store
from server.strain import Strain

log = logging.getLogger(__name__)

EVERY_ADDRESS = "all"
_WILDCARDS = (EVERY_ADDRESS, "", "0.0.0.0", "::")
_SPARE_FILES = 256


class Plan(NamedTuple):
    host: str
    port: int
    public_host: tuple[str, int | None] | None
    data_dir: Path
    keys_dir: Path
    limits: Limits
    speed: float
    seed: int | None


async def serve(plan: Plan) -> None:
    stopping = asyncio.Event()
    for signal_number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(signal_number, stopping.set)
    _allow_open_files(plan.limits.connections + _SPARE_FILES)
    with closing(Store.open(plan.data_dir)) as store:
        host_key, access = load_host_key(plan.keys_dir), Access(plan.keys_dir)
        services = Services(LoopClock(), store, plan.limits, plan.speed, plan.seed)
        gateway = Gateway(Hub(services), access)
        listener = SshListener(gateway, host_key)
        try:
            port = await listener.listen(
                None if plan.host == EVERY_ADDRESS else plan.host, plan.port
            )
        except (OSError, UnicodeError) as error:
            raise click.ClickException(_cannot_listen(plan, error)) from None
        services.invitation = _invitation(plan, port)
        access.problems()  # Reads the lists, which logs their bad lines.
        click.echo(
            _welcome(plan, ssh_line(services.invitation), host_key.get_fingerprint(), access)
        )
        collector = Collector(services.clock, services.loop_lag, lambda: gateway.gate.open)
        with closing(collector), closing(Strain(services)):
            await stopping.wait()
        log.info("stopping")
        await gateway.close(listener)


def _allow_open_files(wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < wanted:
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard)
        )


def _cannot_listen(plan: Plan, error: Exception) -> str:
    number = getattr(error, "errno", None) or 0
    cause = os.strerror(number).lower() if number > 0 else "no such host"
    return f"Cannot listen on {plan.host} port {plan.port}: {cause}. Try another --host or --port."


def _invitation(plan: Plan, port: int) -> Invitation:
    host = socket.gethostname() if plan.host in _WILDCARDS else plan.host
    if plan.public_host is not None:
        host, port = plan.public_host[0], plan.public_host[1] or port
    return Invitation(host, port)


def _welcome(plan: Plan, ssh_command: str, fingerprint: str, access: Access) -> str:
    if access.is_private:
        reach = f"Only the keys in {plan.keys_dir / 'authorized_keys'} get in."
    elif plan.host in ("127.0.0.1", "::1", "localhost"):
        reach = (
            "Only this machine can connect. To let colleagues in, add\n"
            "--host all --public-host THIS-MACHINES-NAME (with make: ARGS='...')."
        )
    else:
        reach = "Anyone who can reach this port can play: send your colleagues that line."
    return (
        "Cheating Moth is open. Paste this into another terminal:\n\n"
        f"  {ssh_command.replace(' -t', '', 1)}\n\nHost key: {fingerprint}\n{reach}\n"
    )

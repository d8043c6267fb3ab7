"""Runs the server from start to SIGTERM."""

import asyncio
import logging
import os
import signal
import socket
from contextlib import closing

import click

from moth_tui.contract.values import Invitation
from moth_tui.words.invitations import ssh_line
from server.access import Access, AccessError, load_host_key
from server.collector import Collector
from server.fronts.gateway import Gateway
from server.hub.hub import Hub
from server.hub.services import Services
from server.hub.timing.clock import LoopClock
from server.open_files import fit_open_files
from server.plan import EVERY_ADDRESS, Plan
from server.ssh.listener import SshListener
from server.store import Store
from server.strain import Strain

log = logging.getLogger(__name__)

_WILDCARDS = (EVERY_ADDRESS, "", "0.0.0.0", "::")


async def serve(plan: Plan) -> None:
    stopping = asyncio.Event()
    for signal_number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(signal_number, stopping.set)
    limits = fit_open_files(plan.limits)
    with closing(Store.open(plan.data_dir)) as store:
        try:
            host_key, access = load_host_key(plan.keys_dir), Access(plan.keys_dir)
        except AccessError as error:
            raise click.ClickException(str(error)) from None
        services = Services(LoopClock(), store, limits, plan.speed, plan.seed)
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
    if access.asks_passphrase:
        reach = f"Newcomers are asked for the passphrase in {plan.keys_dir / 'passphrase'}."
    elif access.is_private:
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

"""Every name of a library's that we use without its promise. An upgrade that drops one fails here.

An override of a method that has gone, or a write to an attribute that has, would do nothing and
raise nothing.
"""

import gc
import inspect
import socket
import weakref

import asyncssh
import asyncssh.connection
import pytest
import textual.app
from textual._xterm_parser import XTermParser
from textual.app import App

from moth_tui.ui.canvas import textual_internals
from server.ssh.asyncssh_internals import SshConnection
from tests.support.servers import eventually, inside_server

OVERRIDES = {
    textual_internals.SequenceParser: {"_parse_extended_key"},
    textual_internals.SharedProcessApp: {"_set_pointer_shape", "_handle_exception", "_shutdown"},
    textual_internals.SelfPaintingScreen: {"_compositor_refresh"},
    SshConnection: {"_cleanup", "reload_config", "send_packet", "validate_public_key"},
}


@pytest.mark.parametrize("ours", OVERRIDES)
def test_what_we_override_is_still_there_and_takes_the_same_arguments(ours):
    theirs = ours.__base__
    private = {
        name
        for name, value in vars(ours).items()
        if inspect.isfunction(value) and name.startswith("_") and not name.endswith("__")
    }
    assert private <= OVERRIDES[ours], "List it here and in docs/architecture.md."
    for name in OVERRIDES[ours]:
        original, override = getattr(theirs, name), getattr(ours, name)
        counts = [len(inspect.signature(each).parameters) for each in (original, override)]
        assert counts[0] == counts[1], name
        assert inspect.iscoroutinefunction(original) == inspect.iscoroutinefunction(override), name


@pytest.mark.parametrize(
    ("owner", "name"),
    [
        *((App, name) for name in ("_disable_tooltips", "_disable_notifications", "_driver")),
        *((App, name) for name in ("_animator", "_workers", "_registry")),
        (XTermParser.__base__, "_gen"),
        (asyncssh.connection.SSHConnection, "_recv_handler"),
    ],
)
def test_the_attributes_that_we_read_or_set_are_still_the_librarys(owner, name):
    assert name in owner.__init__.__code__.co_names


@pytest.mark.parametrize(
    ("owner", "name"),
    [(App, "_close_messages_no_wait"), (asyncssh.SSHServerConnection, "_make_global_request")],
)
def test_the_methods_that_we_call_are_still_there(owner, name):
    assert callable(getattr(owner, name))


@pytest.mark.parametrize(
    ("module", "name"),
    [
        (textual.app, "redirect_stdout"),
        (textual.app, "redirect_stderr"),
        (asyncssh.connection, "saslprep"),
    ],
)
def test_the_globals_that_we_replace_are_still_called(module, name):
    assert f" {name}(" in inspect.getsource(module)


async def test_a_closed_sockets_transport_is_freed_without_a_collection(tmp_path):
    """In Python 3.11 its `_read_ready_cb` is a cycle, which `MeteredSocket` breaks."""
    async with inside_server(tmp_path) as server:
        gc.disable()
        try:
            with socket.create_connection(("127.0.0.1", server.port)):
                [accepted] = await eventually(lambda: server.listener.sockets)
                transport = weakref.ref(accepted._transport)
                del accepted
            await eventually(lambda: not server.listener.sockets)
            await eventually(lambda: transport() is None)
        finally:
            gc.enable()

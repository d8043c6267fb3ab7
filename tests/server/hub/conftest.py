import logging

import pytest

from tests.server.hub.club import Club


@pytest.fixture
def club():
    return Club()


@pytest.fixture(autouse=True)
def no_swallowed_crash(caplog):
    """The hub logs a fault and carries on, so a test that expects one must clear the log."""
    yield
    assert not [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]

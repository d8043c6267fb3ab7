import pytest

from tests.ui.rig import Rig


@pytest.fixture
def rig():
    with Rig() as running:
        yield running

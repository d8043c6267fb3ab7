import pytest

from tests.ui.rig import Rig


@pytest.fixture
def rig():
    return Rig()

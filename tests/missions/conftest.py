import pytest

from tests.support.campaigns import Pair


@pytest.fixture
def pair(api):
    return Pair(api)

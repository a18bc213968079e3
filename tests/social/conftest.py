import pytest


@pytest.fixture
def ada(api):
    return api.guest("Ada")


@pytest.fixture
def grace(api):
    return api.guest("Grace")

import pytest

from quizgen.practice.history import History
from tests.support.practising import Clock


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def history(clock):
    return History(clock=clock)

import pytest

from quizgen.practice.history import History
from quizgen.web.app import create_app


@pytest.fixture
def history():
    return History()


@pytest.fixture
def client(history):
    return create_app(history).test_client()

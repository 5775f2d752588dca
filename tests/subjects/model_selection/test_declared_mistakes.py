"""A lesson lists its kind's mistakes as traps, and practice turns to the kind in order to bring one back."""

import pytest

from quizgen import catalogue
from tests.support.sample import sample

KINDS = [kind for kind in catalogue.kinds() if kind.topic == "model-selection" and not kind.conceptual]


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_every_declared_mistake_can_be_made(kind):
    problems = (*sample(kind.name, "open"), *sample(kind.name, "choice"))
    invited = {name for problem in problems for name in problem.mistake_titles}
    assert not {mistake.name for mistake in kind.mistakes} - invited

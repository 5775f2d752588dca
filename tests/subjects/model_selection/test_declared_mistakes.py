"""A lesson lists its kind's mistakes as traps, and practice turns to the kind in order to bring one back."""

from itertools import chain, product

import pytest

from quizgen import catalogue
from quizgen.factory.problems import draw_problem
from quizgen.subjects.model_selection.conventions import CONVENTIONS
from tests.support.sample import LEVELS, sample

KINDS = [kind.name for kind in catalogue.kinds() if kind.topic == "model-selection" and not kind.conceptual]


@pytest.mark.parametrize("kind", KINDS)
def test_every_declared_mistake_can_be_made(kind):
    unseen = {mistake.name for mistake in catalogue.kind_named(kind).mistakes}
    settings = enumerate(product(range(30), LEVELS, CONVENTIONS))
    more = (draw_problem(kind, level, "open", convention, seed) for seed, (_, level, convention) in settings)
    for problem in chain(sample(kind, "open"), sample(kind, "choice"), more):
        unseen -= set(problem.mistake_titles)
        if not unseen:
            break
    assert not unseen

"""A hint shows a part's formula, and must say rightly what each of its letters means."""

import re

import pytest

from quizgen.catalogue import kinds
from quizgen.checker.hints import hints_for
from quizgen.maths.formula import INPUT
from quizgen.model.problem import NumberPart
from tests.support.forms import first_with
from tests.support.sample import sample

KINDS = [kind.name for kind in kinds() if not kind.conceptual]


@pytest.mark.parametrize("kind", KINDS)
def test_every_letter_of_a_parts_formula_has_a_meaning(kind):
    names = {
        name
        for problem in sample(kind, "open")
        for part in problem.parts
        if isinstance(part, NumberPart)
        for name in INPUT.findall(part.working.equation.partition(" = ")[2])
    }
    meanings = sample(kind, "open")[0].symbols
    # A numbered name, such as y_12 or beta_2, is one of a series.
    assert {name for name in names if name not in meanings and not re.search(r"_\d+$", name)} == set()


@pytest.mark.parametrize(
    ("kind", "level", "quantity", "meaning"),
    [
        ("test-error", "medium", "bayes-error", "is the error rate within a group"),
        ("smoothing", "hard", "gap", "is the double smoothing forecast"),
    ],
)
def test_a_letter_does_not_take_its_meaning_from_another_question(kind, level, quantity, meaning):
    problem = first_with(kind, level, quantity)
    first_hint, _ = hints_for(problem, problem.parts[-1], ())
    assert meaning in first_hint[-1].text

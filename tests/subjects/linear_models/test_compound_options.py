"""Options that are whole intervals, a statistic with its decision, or significance levels."""

import re
from collections import Counter

import pytest

from quizgen.maths.prose import plain
from tests.oracles import assumption_checks, coefficient_test, intervals
from tests.support.forms import seeded_problem


def asking(kind, level, quantity):
    """Problems that ask for this quantity, up to the first by which the key has had every place."""
    found = []
    for seed in range(120):
        problem = seeded_problem(kind, level, "choice", seed)
        if problem.parts[0].quantity == quantity:
            found.append(problem)
        if {problem.parts[0].answer for problem in found} == set("ABCDE"):
            return found
    raise AssertionError("The key never took some place.")


def numbers_of(text):
    return [float(number) for number in re.findall(r"-?\d+\.\d+", plain(text).replace("−", "-"))]


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_intervals_widen_down_the_options_and_the_key_is_the_right_one(level):
    for problem in asking("intervals", level, "interval"):
        (part,), answers = problem.parts, intervals.expected(problem)
        widths = [upper - lower for lower, upper in map(numbers_of, part.options.values())]
        assert widths == sorted(set(widths))
        ends = [answers["lower", None], answers["upper", None]]
        assert numbers_of(part.options[part.answer]) == pytest.approx(ends, abs=0.00501)


@pytest.mark.parametrize(
    ("kind", "level", "oracle"),
    [("coefficient-test", "medium", coefficient_test), ("assumption-checks", "hard", assumption_checks)],
)
def test_a_statistic_with_its_decision(kind, level, oracle):
    for problem in asking(kind, level, "conclusion"):
        (part,) = problem.parts
        assert (part.options[part.answer],) == oracle.expected(problem)["conclusion", None]
        values = [numbers_of(text)[0] for text in part.options.values()]
        assert values == sorted(values)
        assert sorted(Counter(values).values()) == [1, 2, 2]


def test_significance_levels_stand_in_order():
    for problem in asking("deviance", "hard", "level"):
        assert list(problem.parts[0].options.values()) == ["0.5%", "1%", "2.5%", "5%", "10%"]

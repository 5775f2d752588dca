"""With no formulas on show, a question must still have only one reading."""

import re

import pytest

from quizgen.render.terminal.problems import question_text
from quizgen.subjects.model_selection.conventions import CONVENTIONS
from tests.support.sample import sample

FOLLOWING_THE_CONVENTION = [
    "aic-vs-bic",
    "back-solve",
    "cp-full-model",
    "find-the-error",
    "four-criteria",
    "regression-output",
    "subset-selection",
    "threshold",
]


@pytest.mark.parametrize("kind", FOLLOWING_THE_CONVENTION)
def test_a_question_on_islrs_formulas_offers_no_count_that_includes_the_intercept(kind):
    problems = [
        problem
        for problem in (*sample(kind, "open"), *sample(kind, "choice"))
        if problem.convention == "islr" and any("sigmahat2" in formula.math for formula in problem.formulas)
    ]
    assert problems
    for problem in problems:
        text = " ".join(question_text(problem.closed_book()).split())
        offers_k = re.search(r"\bk\b|\bk_F\b|counting the intercept", text.replace("not counting", ""))
        assert not offers_k or "charges for the slopes, and not for the intercept" in text, text


@pytest.mark.parametrize("kind", ["cp-plot", "cp-single", "cp-table", "expected-cp"])
def test_a_question_that_uses_k_says_what_it_counts(kind):
    """Frees's own k leaves the intercept out."""
    for problem in (*sample(kind, "open"), *sample(kind, "choice")):
        text = " ".join(question_text(problem.closed_book()).split())
        assert not re.search(r"\bk\b", text) or "coefficients" in text.lower(), text


def test_the_default_convention_is_described_apart_from_that_of_step():
    """Both drop the constant, and the default has no book or program to go by."""
    assert "counts the error variance" in CONVENTIONS["gaussian"].source

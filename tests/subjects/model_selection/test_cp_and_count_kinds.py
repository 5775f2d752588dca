"""What the kinds on Mallows' Cp and on counting may and may not say."""

import re

import pytest

from quizgen.catalogue import kind_named
from quizgen.checker.hints import hints_for
from quizgen.factory.problems import Slot, UsedProblems, draw_for_slot
from quizgen.model.blocks import Paragraph
from tests.oracles.criteria import scores
from tests.subjects.model_selection.drawing import drawn
from tests.support.sample import LEVELS, sample

KINDS = ["cp-table", "cp-plot", "coefficient-count", "cp-break-even", "expected-cp", "step-output"]


# The hard plot asks for the best fit instead.
@pytest.mark.parametrize(
    ("kind", "quantity", "level"),
    [
        *(("cp-table", "furthest", level) for level in LEVELS),
        *(("cp-plot", "furthest-above", level) for level in LEVELS[:2]),
    ],
)
def test_only_a_cp_above_k_is_called_badly_calibrated(kind, quantity, level):
    for problem in drawn(kind, level, 25):
        (worst,) = (part.answer for part in problem.parts if part.quantity == quantity)
        (k,) = (model["coefficients"] for model in problem.givens["models"] if model["name"] == worst)
        assert scores(problem, "cp")[worst] > k


def test_the_larger_candidates_have_the_smallest_cp_as_often_as_the_smaller():
    problems = drawn("cp-table", "hard", 25)
    winners = [min(cp, key=cp.get) for cp in (scores(problem, "cp") for problem in problems)]
    assert 0.24 <= sum(winner in ("M4", "M5") for winner in winners) / len(winners) <= 0.6


def test_with_no_lack_of_fit_no_feedback_or_hint_states_the_key():
    problems = drawn("expected-cp", "medium", 40)
    unbiased = [problem for problem in problems if problem.givens["models"][1]["lack_of_fit"] == "0"]
    assert unbiased
    for problem in unbiased:
        part = problem.parts[1]
        told = [wrong.feedback for wrong in part.mistakes], hints_for(problem, part, ())
        assert not re.search(rf"\b{part.answer}\b", str(told))


@pytest.mark.parametrize("kind", KINDS)
def test_a_closed_book_question_holds_no_formula_and_no_model_named_like_an_option(kind):
    for problem in sample(kind, "open"):
        texts = [block.text for block in problem.closed_book().stem if isinstance(block, Paragraph)]
        assert not re.search(r"‹[^›]*[*/]|[Mm]odel [A-E]\b", " ".join(texts))


@pytest.mark.parametrize("shape", range(6))
def test_a_large_class_gets_different_counting_questions(shape):
    slot, seen = Slot(1, kind_named("model-count"), "medium", "choice", "islr", shape), UsedProblems()
    assert len({str(draw_for_slot(slot, 1, paper, (), seen).givens) for paper in range(100)}) == 100


def test_statements_are_not_about_both_cp_and_aic_where_they_are_one_formula():
    texts = [str(problem.stem) for problem in drawn("four-criteria", "easy", 30, "choice", "islr")]
    about = {("‹Cp› prefers" in text, "AIC prefers" in text) for text in texts}
    assert about == {(True, False), (False, True), (False, False)}

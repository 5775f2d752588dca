"""What is particular to the kinds on prediction error, and on bias and variance."""

from collections import Counter

import numpy as np
import pytest
import statsmodels.api as sm

from quizgen.checker.marking import mark_problem
from quizgen.model.blocks import Table
from quizgen.model.verdict import Verdict
from tests.support.forms import drawn


def test_the_printed_fit_and_leverages_are_those_of_least_squares():
    tables = [block for problem in drawn("test-error", "hard") for block in problem.stem if isinstance(block, Table)]
    assert tables
    for table in tables:
        x, y, fitted, leverages = np.array([[cell.replace("?", "0.2") for cell in row] for row in table.rows], float).T
        fit = sm.OLS(y, sm.add_constant(x)).fit()
        assert fitted == pytest.approx(fit.fittedvalues)
        assert leverages == pytest.approx(fit.get_influence().hat_matrix_diag)


def test_any_flexibility_can_be_best_though_bias_always_falls_and_variance_rises():
    problems = drawn("bias-variance", "medium")
    winners = Counter(problem.parts[-1].answer for problem in problems)
    assert len(winners) == 4
    assert max(winners.values()) < len(problems) / 2
    for problem in problems:
        assert all(np.diff(np.abs(problem.givens["biases"])) < 0)
        assert all(np.diff(problem.givens["variances"]) > 0)


def test_the_best_model_follows_a_wrong_total():
    problem = next(problem for problem in drawn("bias-variance", "medium") if problem.parts[-1].answer == "M2")
    *totals, best = problem.parts
    answers = {part.label: part.answer for part in totals} | {totals[0].label: "1", best.label: "M1"}
    assert mark_problem(problem, answers)[best.label].verdict is Verdict.FOLLOW_THROUGH

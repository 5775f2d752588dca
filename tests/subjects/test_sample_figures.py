"""The figures of the SOA's sample questions on GLMs, prediction error and model selection, by our own formulas."""

import pytest

from quizgen.authoring import distributions, preferred, solve
from quizgen.factory.problems import draw_problem
from quizgen.subjects.basics.squared_errors import SSE
from quizgen.subjects.critical_values import CHI_SQUARE, value_in
from quizgen.subjects.linear_models.glm.group_tests import GROUPED_LIKELIHOOD, smallest_level
from quizgen.subjects.linear_models.glm.predictor_steps import LINEAR_PREDICTOR
from quizgen.subjects.linear_models.kinds.glm_mean import ETA_FROM_MEAN, SOLVED_FOR_X
from quizgen.subjects.model_selection.conventions import CONVENTIONS, VARIANCE
from quizgen.subjects.model_selection.kinds.partial_f import F
from quizgen.subjects.model_selection.nested_tests.likelihood_ratio import RATIO


def near(value):
    return pytest.approx(value, abs=1e-6)


def test_11_a_sum_of_squared_errors():
    assert solve(SSE, y=[2, 5, 6, 8, 4], yhat=[4, 3, 9, 3, 6]).value == 46


def test_19_three_slopes_tested_together():
    statistic = solve(RATIO, ell_L=-1121.91, ell_S=-1126.91)
    assert statistic.value == 10
    assert statistic.value > float(value_in(CHI_SQUARE[3], 5)) == 7.815


def test_44_f_against_the_intercept_alone():
    assert solve(F, RSS_1=490000, RSS_2=250000, q=1, n=100, k_2=2).value == near(94.08)
    assert any(
        draw_problem("partial-f", "easy", "choice", "islr", seed).givens["sizes"] == [1, 2] for seed in range(40)
    )


def test_45_the_predictor_that_gives_a_target_mean():
    known = solve(LINEAR_PREDICTOR, beta_0=-0.1, beta=[0.5, 0.5, -0.1, 0.2], x=[0, 1, 1, 1])
    hours = solve(SOLVED_FOR_X, c=100, eta=solve(ETA_FROM_MEAN, mu=6, E=1), eta_0=known, beta=0.5)
    assert hours.value / 2 == near(129.175947)


def test_54_the_first_predictor_to_be_eliminated():
    fit = {"x1": (7366.3, 12.5), "x2": (50, 119.7), "x3": (147.9, 119.7), "x4": (2490.9, 119.7), "x5": (15286.6, 7.2)}
    p = {name: 2 * distributions.normal_tail(estimate / error) for name, (estimate, error) in fit.items()}
    assert preferred(p, largest=True) == ("x2",)
    assert [p["x2"], p["x3"]] == near([0.676158, 0.216611])


def test_67_two_probabilities_compared_from_counts():
    apart, together = solve(GROUPED_LIKELIHOOD, y=[8, 2], m=[10, 10]), solve(GROUPED_LIKELIHOOD, y=[10], m=[20])
    statistic = solve(RATIO, ell_L=apart, ell_S=together)
    assert [apart.value, together.value, statistic.value] == near([-10.008048, -13.862944, 7.70979])
    assert smallest_level(statistic.value, 1).picks() == ("1%",)


def test_70_the_best_of_three_models_by_aic():
    fits = {"M1": (1, 183663.3), "M2": (2, 8826.47), "M3": (6, 8319.59)}
    variance = solve(VARIANCE, RSS_F=8319.59, n=100, k_F=7)
    aic = {
        name: solve(CONVENTIONS["islr"].aic, RSS=rss, d=d, n=100, sigmahat2=variance) for name, (d, rss) in fits.items()
    }
    assert [score.value for score in aic.values()] == near([1838.422159, 91.843018, 93.930855])
    assert preferred(aic) == ("M2",)

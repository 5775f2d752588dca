"""The SOA's sample figures by our own formulas, and what is particular to the time series kinds."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise

import pytest

from quizgen.authoring import Draft, Draw, fixed, solve
from quizgen.subjects.time_series import error_statistics, walk_parts
from quizgen.subjects.time_series.ar1_fit import ask_intercept_and_variance
from quizgen.subjects.time_series.autocorrelation import ask_autocorrelation
from quizgen.subjects.time_series.double_smoothing import TREND, TREND_FORECAST
from quizgen.subjects.time_series.exponential_smoothing import SmoothingData, smooth
from quizgen.subjects.time_series.kinds import random_walk
from quizgen.subjects.time_series.kinds.forecast_errors import GAP, walk_holdout
from tests.support.forms import drawn, drawn_with, first_with, verdicts


def test_sample_3_the_error_of_a_walks_forecast():
    position = solve(random_walk.POSITION, y_0=0, T=10, cbar=2)
    forecast = solve(walk_parts.WALK_FORECAST, y_T=position, ell=9, cbar=2)
    actual = solve(random_walk.ACTUAL, y_T=position, c=[2, 3, 5, 3, 4, 2, 4, 1, 2])
    assert solve(random_walk.MISS, y=actual, yhat=forecast).value == 8


def test_sample_4_the_standard_error_of_a_walks_forecast():
    steps = [after - before for before, after in pairwise([0, 2, 5, 10, 13, 18, 20, 24, 25, 27, 30])]
    drift = solve(walk_parts.MEAN_STEP, y_T=30, y_0=0, T=10)
    variance = solve(walk_parts.STEP_VARIANCE, c=steps, cbar=drift, T=10)
    assert (drift.value, variance.fraction) == (3, Fraction(16, 9))
    assert solve(walk_parts.WALK_ERROR, s2_c=variance, ell=9).value == 4


def test_sample_55_the_gap_between_two_error_statistics():
    holdout = walk_holdout([3, 5, 7, 8, 12, 15, 21, 22], 5, Fraction(9, 4))
    mean, square = (solve(each.formula, **holdout.inputs) for each in (error_statistics.ME, error_statistics.MSE))
    assert (mean.value, square.value) == pytest.approx((1.083333, 5.395833))
    assert solve(GAP, MSE=square, ME=mean).value == 4.3125


@pytest.mark.parametrize(("decimals", "gap"), [(1, 6.3), (9, 6.216)])
def test_sample_46_double_against_single_smoothing_with_and_without_its_rounding(decimals, gap):
    w = Fraction(4, 5)

    def smoothed(new, old):
        data = SmoothingData(w, 98, old, [new])
        (step,) = smooth(Draft(1, "islr"), data, [new], [None])
        return Fraction(fixed(step.fraction, decimals))

    once = smoothed(100.2, 95.1)
    twice = smoothed(once, smoothed(95.1, 89.9))
    trend = solve(TREND, shat_T=once, dhat_T=twice, w=w)
    assert solve(TREND_FORECAST, shat_T=once, dhat_T=twice, ell=2, b_1=trend).value - once == pytest.approx(gap)


def test_sample_58_an_ar1_fit_and_its_rivals():
    values, draft = [31, 35, 37, 41, 45, 51], Draft(1, "islr")
    draft.keep_decimals(working=8)
    mean, slope = ask_autocorrelation(draft, Draw(1), values, 1, "")
    intercept, variance = ask_intercept_and_variance(draft, values, mean, slope)
    assert (slope.value, intercept.value, variance.value) == pytest.approx((0.446565, 22.137405, 21.970709))
    assert variance.part.mistakes[0].value == pytest.approx(34.874022)
    rivals = [round(wrong.value, 3) for wrong in slope.part.mistakes if wrong.mistake == "other-convention"]
    assert rivals == [0.986, 1.171]


@pytest.mark.parametrize(
    ("kind", "level", "quantity"),
    [
        ("random-walk", "easy", "forecast-error"),
        ("random-walk", "medium", "standard-error"),
        ("forecast-errors", "medium", "gap"),
        ("smoothing", "hard", "gap"),
        ("ar1", "hard", "error-variance"),
    ],
)
def test_each_samples_question_can_be_drawn_as_multiple_choice(kind, level, quantity):
    assert first_with(kind, level, quantity, "choice")


def test_either_model_forecasts_better_about_as_often():
    winners = Counter(problem.parts[-1].answer for problem in drawn("forecast-errors", "hard"))
    assert min(winners["M1"], winners["M2"]) >= 0.3 * winners.total()


def test_a_wrong_drift_costs_one_mark():
    for problem in drawn_with("random-walk", "hard", "limit"):
        y, lead = problem.givens["y"], problem.givens["lead"]
        drift = (y[-1] - y[0]) // (len(y) - 1) + 1
        variance = sum((after - before - drift) ** 2 for before, after in pairwise(y)) / (len(y) - 2)
        forecast, error = y[-1] + lead * drift, (lead * variance) ** 0.5
        limit = forecast + (2 if problem.givens["side"] == "upper" else -2) * error
        answers = [round(value, 4) for value in (drift, forecast, variance, error, limit)]
        assert verdicts(problem, answers) == ["incorrect", *["follow-through"] * 4]


def test_a_wrong_standard_error_carries_into_the_significant_lags():
    for problem in drawn_with("ar1", "easy", "significant-lags"):
        heights, error = [float(each) for each in problem.givens["autocorrelations"]], 0.1777
        lags = ", ".join(str(lag) for lag, height in enumerate(heights, 1) if abs(height) > 2 * error)
        answers = [error, round(heights[problem.givens["lag"] - 1] / error, 3), lags or "none"]
        assert verdicts(problem, answers).count("incorrect") == 1


@pytest.mark.parametrize("unit", ["", "%", " %", " percent"])
def test_a_percentage_error_may_be_typed_with_its_unit(unit):
    for problem in drawn_with("forecast-errors", "medium", "mape"):
        square, *percentages = (part.answer for part in problem.parts)
        assert verdicts(problem, [square, *(each + unit for each in percentages)]) == ["correct"] * 3
        assert verdicts(problem, [f"{square}%", *percentages])[0] == "incorrect"


def test_the_steps_variance_is_never_the_standard_error_too():
    for level in ("medium", "hard"):
        for problem in drawn_with("random-walk", level, "standard-error"):
            values = {part.quantity: part.value for part in problem.parts}
            assert values["step-variance"] != pytest.approx(values["standard-error"])


def test_a_trend_forecast_stays_near_its_series():
    for problem in drawn_with("smoothing", "hard", "trend-forecast"):
        assert 0.5 < problem.parts[3].value / problem.givens["start"] < 1.5


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_dividing_by_the_forecast_is_always_told_from_the_mape(level):
    for problem in drawn_with("forecast-errors", level, "mape"):
        for part in (part for part in problem.parts if part.quantity == "mape"):
            assert "divided-by-forecast" in {wrong.mistake for wrong in part.mistakes}

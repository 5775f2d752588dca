"""The figures of the SOA's sample questions on least squares, by our own formulas."""

from fractions import Fraction

import pytest

from quizgen.authoring import solve
from quizgen.subjects.linear_models.kinds import simple_regression
from quizgen.subjects.linear_models.least_squares import (
    coefficient_table,
    explained_shares,
    fit_quality,
    interval_steps,
    line_steps,
)
from quizgen.subjects.linear_models.least_squares.formulas import SXX


def test_sample_18_the_total_from_r2():
    assert solve(fit_quality.TSS_FROM_R2, RSS=230, R2=0.64).value == pytest.approx(638.888889)


def test_sample_23_two_small_cases_against_one_large():
    x, y = [12, 16, 20], [1.0, 1.2, 1.4]
    sxy, sxx = solve(line_steps.SXY, x=x, y=y, xbar=16, ybar=1.2), solve(SXX, x=x, xbar=16)
    slope = solve(line_steps.SLOPE, Sxy=sxy, Sxx=sxx)
    intercept = solve(line_steps.INTERCEPT, ybar=1.2, b_1=slope, xbar=16)
    gap = solve(simple_regression.TOTAL_LESS_SINGLE, m=2, b_0=intercept, b_1=slope, x_1=24, x_2=48)
    assert [str(result) for result in (slope, intercept, gap)] == ["0.05", "0.4", "0.4"]


def test_sample_24_r2_from_f():
    df = solve(explained_shares.RESIDUAL_DF, n=105, k=5)
    r2 = solve(explained_shares.R2_FROM_F, k=5, F=20, df=df)
    assert r2.fraction == Fraction(4, 9)
    assert solve(explained_shares.F_FROM_R2, R2=r2, k=5, df=df).fraction == 20


@pytest.mark.parametrize(
    ("rows", "df", "ratios", "significant"),
    [
        pytest.param(
            [(513280.76, 233143.23), (280148.46, 483001.55), (38.64, 6.42)],
            44,
            [2.201568, 0.580016, 6.018692],
            [True, False, True],
            id="sample 27",
        ),
        pytest.param(
            [(0.257, 0.102), (-0.955, 0.542), (0.103, 0.069), (-0.516, 0.157)],
            None,
            [2.519608, -1.761993, 1.492754, -3.286624],
            [True, False, False, True],
            id="sample 72",
        ),
    ],
)
def test_the_samples_with_a_table_of_coefficients(rows, df, ratios, significant):
    found = [solve(coefficient_table.T_RATIO, b=b, se=se) for b, se in rows]
    assert [t.value for t in found] == pytest.approx(ratios, abs=1e-6)
    assert [coefficient_table.p_value(t.fraction, df) < 0.05 for t in found] == significant


def test_sample_44_f_from_the_sums_of_squares():
    assert solve(explained_shares.F_FROM_SUMS, TSS=490000, RSS=250000, k=2, df=98).fraction == Fraction("94.08")


def test_sample_72s_p_values():
    ratios = (Fraction(257, 102), Fraction(-955, 542), Fraction(103, 69), Fraction(-516, 157))
    found = [coefficient_table.p_value(t, None) for t in ratios]
    assert found == pytest.approx([0.011749, 0.078071, 0.135502, 0.001014], abs=1e-6)


def test_sample_62_an_interval_for_a_slope():
    margin = solve(interval_steps.MARGIN, t_df=2, se=0.06)
    assert [str(solve(end, estimate=-1.03, margin=margin)) for end in interval_steps.ENDS.values()] == [
        "-1.15",
        "-0.91",
    ]

import pytest

from quizgen.conventions import CONVENTIONS, CRITERIA
from quizgen.expression.tolerance import band, estimates, within


def tolerance(criterion, working_decimals=4, **inputs):
    formula = CONVENTIONS["gaussian"].formula(CRITERIA[criterion])
    return band(formula.routes, estimates(inputs, working_decimals), 3, working_decimals)[1]


def test_a_clean_cp_gets_only_half_a_unit():
    assert tolerance("cp", RSS=735, sigma2=20, n=40, k=4) == 0.0005


def test_an_aic_allows_for_both_logarithms_of_the_widest_route():
    assert tolerance("aic", RSS=950, n=40, k=2) == pytest.approx(0.0005 + 40 * 0.0002)


def test_an_untidy_variance_is_carried_through_cp():
    drift = 735 / (175 / 9) ** 2 * 0.0001 + 0.0001
    assert tolerance("cp", RSS=735, sigma2=175 / 9, n=40, k=4) == pytest.approx(0.0005 + drift, rel=1e-4)


def test_more_decimals_in_the_working_shrink_the_tolerance():
    assert tolerance("aic", 8, RSS=950_001, n=40_000, k=2) == pytest.approx(0.0005 + 40_000 * 2e-8)


def test_the_ends_of_a_band_pass_and_just_outside_fails():
    assert [within(typed, 4.3125, 0.0005) for typed in (4.31199, 4.312, 4.313, 4.31301)] == [False, True, True, False]

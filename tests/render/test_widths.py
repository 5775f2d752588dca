"""Where a line of text may break."""

import pytest

from quizgen.render.widths import unbroken_runs


@pytest.mark.parametrize(
    ("text", "runs"),
    [
        ("10-fold cross-validation.", ["10-fold cross-", "validation."]),
        ("(heteroscedasticity),", ["(heteroscedasticity),"]),
        ("Multicollinearity", ["Multicollinearity"]),
        ("variance–covariance", ["variance–", "covariance"]),
        ("mileage+vehicles+age", ["mileage+", "vehicles+", "age"]),
        ("W" * 20, ["W" * 15, "W" * 5]),
    ],
)
def test_an_ordinary_word_never_breaks_between_its_letters(text, runs):
    assert unbroken_runs(text) == runs

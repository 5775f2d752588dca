"""R's output is printed as R prints it."""

from fractions import Fraction

from quizgen.subjects.model_selection.outputs.printouts import Estimate, Summary, summary_listing


def test_a_tiny_p_value_has_one_bound_among_the_coefficients_and_another_beside_f():
    estimates = [Estimate(name, Fraction(1), Fraction(30)) for name in ("(Intercept)", "age")]
    lines = summary_listing(Summary(estimates, Fraction(2), 100, Fraction(9, 10)), "0.899").text.splitlines()
    assert [line.endswith(" < 2e-16") for line in lines[2:4]] == [True, True]
    assert lines[-1].endswith("p-value: < 2.2e-16")

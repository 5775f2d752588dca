"""The AR(1) models that questions are set on."""

from fractions import Fraction

from quizgen.authoring import in_full

SLOPES = tuple(Fraction(tenths, 10) for tenths in (-8, -6, -5, -4, 4, 5, 6, 7, 8))


def model_equation(intercept: Fraction, slope: Fraction) -> str:
    return f"‹y_t = {in_full(intercept)} {'-' if slope < 0 else '+'} {in_full(abs(slope))}*y[t - 1] + epsilon_t›"

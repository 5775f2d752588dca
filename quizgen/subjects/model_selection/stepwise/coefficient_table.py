"""The coefficients that summary() prints, drawn so that backward elimination makes the planned move."""

import math
from fractions import Fraction
from typing import NamedTuple

from quizgen.authoring import Draft, Draw, Listing, distributions, fixed, require, sift
from quizgen.subjects.model_selection.outputs.printouts import aligned_lines
from quizgen.subjects.model_selection.stepwise.moves import STOP
from quizgen.subjects.scenarios import draw_scenario

_PREDICTORS = 5
# Beyond this, R would print a p-value in scientific notation.
_LARGEST_T = 3.6


class Coefficient(NamedTuple):
    name: str
    estimate: Fraction
    error: Fraction
    t: str
    p: str

    @property
    def move(self) -> str:
        return f"drop {self.name}"


class Elimination(NamedTuple):
    """One step of backward elimination: the current model's coefficients, and the significance level."""

    n: int
    level: str
    intercept: Coefficient
    slopes: list[Coefficient]
    weakest: Coefficient

    @property
    def not_significant(self) -> list[Coefficient]:
        return [slope for slope in self.slopes if float(slope.p) > float(self.level)]

    @property
    def moves(self) -> list[str]:
        return [STOP, *(coefficient.move for coefficient in (self.intercept, *self.slopes))]


def tell_coefficients(draft: Draft, draw: Draw, *, stops: bool, aic_stops: bool | None = None) -> Elimination:
    """`stops` says whether every predictor is to be significant, and `aic_stops` whether AIC is to keep them all."""
    scenario, n = draw_scenario(draw), draw.integer(30, 90)
    level, freedom = draw.pick(("0.05", "0.05", "0.10") if aic_stops is None else ("0.05",)), n - _PREDICTORS - 1

    def suits(t: float) -> bool:
        margin = distributions.f_tail(t**2, 1, freedom) - float(level)
        keeps = n * math.log(1 + t**2 / freedom) > 2
        return abs(margin) > 0.004 and (margin < 0) == stops and aic_stops in (None, keeps)

    least = sift(lambda: draw.uniform(0.3, 2.5), suits)
    # A second weak predictor tempts a student to drop both.
    t_sizes = [
        least,
        least + draw.uniform(0.1, 0.6),
        *(draw.uniform(least + 0.2, _LARGEST_T) for _ in range(_PREDICTORS - 2)),
    ]
    slopes = [
        _draw_coefficient(draw, *pair, freedom)
        for pair in zip(draw.sample(scenario.predictors, _PREDICTORS), t_sizes, strict=True)
    ]
    # Half the time the intercept has the largest p-value of all, which tempts a student to drop it.
    intercept_t = draw.uniform(0.1, least if draw.chance(0.5) else _LARGEST_T)
    intercept = _draw_coefficient(draw, "intercept", intercept_t, freedom)
    step = Elimination(n, level, intercept, draw.shuffled(slopes), slopes[0])
    rows = [intercept, *step.slopes]
    columns = [
        ["", "(Intercept)", *(slope.name for slope in step.slopes)],
        ["Estimate", *(fixed(row.estimate, 4) for row in rows)],
        ["Std. Error", *(fixed(row.error, 4) for row in rows)],
        ["t value", *(row.t for row in rows)],
        ["Pr(>|t|)", *(row.p for row in rows)],
    ]
    require(all(abs(float(row.p) - float(level)) > 0.001 for row in rows), "a p-value was too near the level")
    draft.givens = {"n": n, "level": level, "t": {slope.name: slope.t for slope in step.slopes}}
    draft.tell(
        f"{scenario.opening(n)} Backward elimination is run on p-values, at the {level} significance "
        "level. R’s summary() prints this for the current model.",
        Listing("\n".join(["Coefficients:", *aligned_lines(columns)])),
    )
    return step


def _draw_coefficient(draw: Draw, name: str, t_size: float, freedom: int) -> Coefficient:
    error = draw.integer(3500, 9999) * draw.pick((1, 1, 3, 7))
    estimate = round(error * t_size) * draw.pick((-1, 1))
    t, p = fixed(Fraction(estimate, error), 3), fixed(distributions.f_tail((estimate / error) ** 2, 1, freedom), 4)
    return Coefficient(name, Fraction(estimate, 10_000), Fraction(error, 10_000), t, p)

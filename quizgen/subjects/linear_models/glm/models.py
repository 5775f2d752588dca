"""A fitted linear predictor with one case to put into it, and how one is drawn."""

from fractions import Fraction
from math import prod
from typing import Any, NamedTuple

from quizgen.authoring import Draw, Formula, Result, in_full, require, solve
from quizgen.subjects.linear_models.glm.studies import Study

TIMES = " × "
"""It joins the two names in an interaction."""


class Model(NamedTuple):
    study: Study
    intercept: Fraction
    coefficients: dict[str, Fraction]
    """By the name of the term. An interaction comes last."""
    case: dict[str, int]
    """The value of each predictor, and of each level's indicator."""

    def term_values(self, changes: dict[str, int] | None = None) -> list[int]:
        """Each term's value for the case, or for one that differs from it in these ways."""
        case = self.case | (changes or {})
        return [prod(case[name] for name in term.split(TIMES)) for term in self.coefficients]

    def eta(self, symbol: str = "eta") -> Result:
        # With its terms written out, the worked line shows each product.
        terms = " + ".join(f"beta_{place}*x_{place}" for place in range(1, len(self.coefficients) + 1))
        formula = Formula(symbol, f"beta_0 + {terms}")
        return solve(formula, beta_0=self.intercept, beta=list(self.coefficients.values()), x=self.term_values())

    def with_eta(self, eta: Fraction) -> "Model":
        """The same model, with the intercept that gives the case this linear predictor."""
        total = sum(beta * x for beta, x in zip(self.coefficients.values(), self.term_values(), strict=True))
        require(eta != total)
        return self._replace(intercept=eta - total)

    def with_value(self, name: str, value: int) -> "Model":
        return self._replace(case=self.case | {name: value})

    def givens(self) -> dict[str, Any]:
        coefficients = {term: in_full(beta) for term, beta in self.coefficients.items()}
        return {"intercept": in_full(self.intercept), "coefficients": coefficients, "case": self.case}


def level_terms(study: Study) -> list[str]:
    """The names of the factor's terms. The first level is the baseline, and has no term."""
    return [f"{study.factor}: {level}" for level in study.levels[1:]]


def draw_numeric_model(draw: Draw, study: Study, eta: Fraction, unit: Fraction, most_units: int = 4) -> Model:
    """The model has two numeric predictors, whose coefficients are up to `most_units` times the `unit`."""
    names = study.rising.name, study.falling.name
    slopes = unit * draw.integer(1, most_units), -unit * draw.integer(1, most_units)
    case = dict(zip(names, draw.sample(range(2, 7), 2), strict=True))
    return Model(study, Fraction(0), dict(zip(names, slopes, strict=True)), case).with_eta(eta)


def draw_factor_model(draw: Draw, study: Study, *, slope_interacts: bool) -> Model:
    """The model has a numeric predictor, an indicator and a factor. The indicator interacts with one of the others."""
    numeric, indicator, levels = study.rising.name, study.indicator.name, level_terms(study)
    slope, level = draw.integer(2, 4), draw.pick((None, *levels, *levels))
    partner = numeric if slope_interacts else level or draw.pick(levels)
    tenths = {numeric: slope, indicator: draw.integer(2, 6)}
    tenths |= zip(levels, draw.sample((-5, -4, -3, -2, 2, 3, 4, 5, 7), 2), strict=True)
    tenths[f"{partner}{TIMES}{indicator}"] = draw.pick((-1, 1) if slope_interacts else (-4, -3, -2, 2, 3, 4))
    case = {numeric: draw.integer(2, 6), indicator: int(draw.chance(0.85))}
    case |= {term: int(term == level) for term in levels}
    return Model(study, Fraction(0), {term: Fraction(size, 10) for term, size in tenths.items()}, case)

"""Draws two nested models for a partial F."""

from fractions import Fraction
from typing import NamedTuple

from quizgen.authoring import Draw, Exact, Text, listed
from quizgen.subjects.model_selection.study import Candidate
from quizgen.subjects.model_selection.sums_of_squares import Scale
from quizgen.subjects.model_selection.wording import factor_in_words
from quizgen.subjects.scenarios import RegressionScenario


class Pair(NamedTuple):
    """M1 is nested in M2, the full model."""

    n: int
    small: Candidate
    large: Candidate

    @property
    def q(self) -> int:
        """The number of coefficients added."""
        return self.large.k - self.small.k

    def counts(self) -> dict[str, Exact]:
        return {"n": self.n, "q": self.q, "k_2": self.large.k}


def draw_pair(draw: Draw, scenario: RegressionScenario, n: int) -> tuple[Pair, Text]:
    """The two sizes, with no RSS as yet, and the words that complete "M2 adds …"."""
    k, q = draw.integer(draw.by_level(1, 2, 2), 6), draw.integer(*draw.by_level((1, 1), (2, 4), (3, 5)))
    small, large = Candidate("M1", k, 0), Candidate("M2", k + q, 0)
    if draw.level != "hard":
        added = listed([f"“{name}”" for name in draw.sample(scenario.predictors, q)])
        return Pair(n, small, large), f"the numeric predictor{'s' * (q > 1)} {added}"
    numeric, factor = draw.pick(scenario.predictors), draw.pick(scenario.factors)
    added = f"the numeric predictor “{numeric}” and {factor_in_words(factor, q)}"
    return Pair(n, small, large._replace(terms=(numeric, factor))), added


def draw_f(draw: Draw, critical: Fraction | None) -> float:
    """Adjusted R² turns at 1, Cp at 2 and the test at its critical value. F is as likely to fall in any interval."""
    intervals = [(0.15, 0.9), (1.1, 1.9), (2.1, 6.0)]
    if critical:
        intervals[2:] = [(2.05, float(critical) - 0.05), (float(critical) + 0.1, 6.0)]
    return draw.uniform(*draw.outcome.pick(intervals))


def with_sums(draw: Draw, scale: Scale, pair: Pair, target: float, rss_offset: int) -> Pair:
    """Gives each model an RSS, so that F is near the target. It is a clean number unless there is an offset."""
    large = pair.large._replace(rss=scale.full_rss(draw, pair.large.k) + rss_offset)
    return Pair(pair.n, pair.small._replace(rss=large.rss + pair.q * scale.sum_of_squares(target)), large)

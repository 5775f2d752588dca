"""The t test of one coefficient: its hypotheses, its statistic and its decision."""

from fractions import Fraction
from typing import NamedTuple

from quizgen.authoring import Asked, Draft, Draw, Formula, MultipleChoice, Quantity, Text, in_full, solve
from quizgen.subjects.linear_models.least_squares import mistakes
from quizgen.subjects.linear_models.least_squares.compound_options import decision_options
from quizgen.subjects.linear_models.least_squares.decisions import ask_decision, is_rejected, rejection_rule
from quizgen.subjects.linear_models.least_squares.formulas import ABSOLUTE_VALUE
from quizgen.subjects.linear_models.least_squares.t_table import ask_t_value, t_value
from quizgen.subjects.model_selection.mistakes import RATIO_INVERTED, SIGN_REVERSED

STATISTIC = Formula("t", "(b - c)/se")
T_TOWARDS_ALTERNATIVE = Formula("size", "side*t")

_T = Quantity("t", "Count how many standard errors the estimate is from the value under test.")
_ALTERNATIVES = {0: "is not", 1: "is greater than", -1: "is less than"}


class TTest(NamedTuple):
    n: int
    k: int
    level: int
    side: int
    """The sign of the alternative, or 0 if it is two-sided."""
    null: Fraction
    estimate: Fraction

    @property
    def tails(self) -> int:
        return 1 if self.side else 2


def draw_test(draw: Draw, n: int, k: int, se: Fraction, direction: int = 0) -> TTest:
    """The statistic is chosen first. It often falls between the one-tailed and the two-tailed values.

    `direction` is the sign that the coefficient must have to be believable, or 0 if either will do.
    """
    level, sign = draw.pick((5, 5, 10, 1)), draw.pick((-1, 1))
    side = sign if draw.shape.chance(0.4) and level > 1 else 0
    low, high = (float(t_value(n - k, level, tails)) for tails in (1, 2))
    between = (low + 0.05, high - 0.05)
    rejecting, keeping = (between, (0.6, low - 0.05)) if side else ((high + 0.05, 4.2), between)
    sizes = draw.outcome.pick((rejecting, keeping, (high + 0.05, 4.2), (0.6, low - 0.05)))
    t = sign * draw.decimal(*sizes)
    null = (direction or 1) * (draw.decimal(0.5, 3, 0.5) + round(abs(t) * se))
    if direction in (0, sign) and draw.chance(0.2):
        null = Fraction(0)
    return TTest(n, k, level, side, null, null + t * se)


def describe_hypotheses(subject: Text, null: Text, side: int) -> Text:
    return f"The null hypothesis is that {subject} is {null}. The alternative is that it {_ALTERNATIVES[side]} {null}."


def ask_test(draft: Draft, draw: Draw, test: TTest, subject: str, se: Fraction | Asked) -> MultipleChoice:
    null = f"‹{in_full(test.null)}›"
    draft.tell(describe_hypotheses(subject, null, test.side))
    draft.show_formulas(STATISTIC)
    t = draft.ask_number(
        _T,
        "Calculate the ‹t› statistic for this test.",
        solve(STATISTIC, b=test.estimate, c=test.null, se=se, n=test.n),
        [
            mistakes.NULL_IGNORED.changes(c=0),
            mistakes.ERROR_SQUARED.uses(STATISTIC.altered("se", "se**2")),
            mistakes.ERROR_DIVIDED_AGAIN.uses(STATISTIC.altered("se", "(se/sqrt(n))")),
            mistakes.ERROR_ROOTED.uses(STATISTIC.altered("se", "sqrt(se)")),
            SIGN_REVERSED.uses(
                STATISTIC.altered("b - c", "c - b"),
                "That takes the estimate from the null value. Take the null value from the estimate.",
            ),
            RATIO_INVERTED.uses(Formula("t", "se/(b - c)")).optional(),
        ],
    )
    draft.explain(f"Measure the estimate from {null}, in standard errors.", t, lead="The statistic.")
    draft.warn_of(t, mistakes.NULL_IGNORED)
    if draw.style == "choice" and draw.shape.chance(0.4):
        return t
    return _ask_verdict(draft, draw, test, f"{subject} is {null}", t)


def _ask_verdict(draft: Draft, draw: Draw, test: TTest, hypothesis: Text, t: Asked) -> MultipleChoice:
    draft.tell(f"The test is at the {test.level}% level.")
    critical = ask_t_value(draft, draw, test.n, test.k, test.level, test.tails)
    size = solve(T_TOWARDS_ALTERNATIVE, side=test.side, t=t) if test.side else solve(ABSOLUTE_VALUE, value=t)
    picks = [mistakes.WRONG_TAILS.picks(rejection_rule(size, t_value(test.n - test.k, test.level, 3 - test.tails)))]
    if not test.side:
        picks.append(mistakes.NEGATIVE_T_PASSED_OVER.picks(rejection_rule(t, critical)))
    decision = ask_decision(draft, size, critical, *picks)
    region = {0: f"abs(t) > {critical}", 1: f"t > {critical}", -1: f"t < -{critical}"}[test.side]
    verdict = (
        "That holds, so reject it."
        if is_rejected(decision)
        else f"That fails, so do not reject it. This does not prove that {hypothesis}: the data just cannot "
        "rule it out."
    )
    draft.explain(f"The null hypothesis is rejected if ‹{region}›. {verdict}", lead="The decision.", about=decision)
    if draw.style == "open":
        return t
    return decision_options(draft, draw, t, decision, lambda value: (test.side * value or abs(value)) > critical.value)

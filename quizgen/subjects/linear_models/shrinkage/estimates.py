"""Ridge and lasso estimates in the one case where each has a formula: the design matrix is the identity."""

from fractions import Fraction

from quizgen.authoring import Asked, Draft, Draw, Formula, Line, Quantity, Result, in_full, require, solve, table
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.shrinkage import mistakes
from quizgen.subjects.linear_models.shrinkage.methods import LASSO

RIDGE_ESTIMATE = Formula("b_ridge", "y/(1 + lambda)")
LASSO_ESTIMATE = Formula("b_lasso", "sign(y)*max(abs(y) - lambda/2, 0)")
TUNING = Formula("lambda", "y/b_ridge - 1")

_RIDGE = Quantity("ridge", "Each coefficient can be found alone. Ridge shrinks them all in the same proportion.")
_LASSO = Quantity(
    "lasso", "Each coefficient can be found alone. The lasso moves them all the same distance towards zero."
)
_TUNING = Quantity("lambda", "Ridge divides every least-squares estimate by the same number.", positive=True)
_TOTAL = Quantity(
    "total", "Find each lasso estimate first. They all move the same distance, but none passes zero.", minimum=0
)
_CASES = ("regions", "territories", "rating classes", "branches", "product lines")


def _draw_responses(draw: Draw, tuning: Fraction) -> tuple[list[Fraction], int]:
    """Returns four responses, of which the lasso sets one to zero, and the index j of one that it does not."""
    step = 0.2 if tuning < 3 else 0.5
    small = draw.pick((-1, 1)) * draw.decimal(step, float(tuning / 2) - 0.01, step)
    large = [(1 + tuning) * Fraction(size, 5) for size in draw.sample(range(4, 17), 3)]
    y = draw.shuffled([small, large[0], -large[1], draw.pick((-1, 1)) * large[2]])
    return y, draw.pick([j for j, value in enumerate(y, 1) if abs(value) > tuning / 2])


def _tell_responses(draft: Draft, draw: Draw, y: list[Fraction]) -> None:
    draft.tell(
        f"An insurer has one observation for each of four {draw.pick(_CASES)}: the percentage by which claims exceeded "
        "the forecast. The model is ‹y_j = beta_j + epsilon_j›, with one coefficient for each observation and no "
        "intercept.",
        table({"‹j›": range(1, 5), "‹y_j›": y}, across=True),
        "Ridge regression and the lasso each minimise the residual sum of squares plus ‹lambda› times a penalty.",
    )
    draft.show_formulas(RIDGE_ESTIMATE, LASSO_ESTIMATE)


def _write_both_methods(draft: Draft, draw: Draw) -> Asked:
    tuning = Fraction(draw.pick((1, 3, 3, 4, 4, 5, 7)))
    y, j = _draw_responses(draw, tuning)
    draft.givens = as_givens("estimates", y=y, tuning=tuning, j=j)
    _tell_responses(draft, draw, y)
    draft.tell(f"Both use ‹lambda = {tuning}›.")
    ridge = draft.ask_number(
        _RIDGE,
        f"Calculate the ridge estimate of ‹beta_{j}›.",
        solve(RIDGE_ESTIMATE, y=y[j - 1], lambda_=tuning),
        [
            mistakes.PENALTIES_EXCHANGED.uses(LASSO_ESTIMATE),
            *(
                mistakes.RIDGE_DIVISOR.uses(RIDGE_ESTIMATE.altered("1 + lambda", divisor))
                for divisor in (
                    "lambda",
                    "1 + lambda/2",
                    "1 + 2*lambda",
                    "1 + lambda**2",
                    "2 + lambda",
                    "(1 + lambda)**2",
                )
            ),
            mistakes.SHRINKAGE_GIVEN.uses(RIDGE_ESTIMATE.altered("y/", "lambda*y/")),
        ],
    )
    draft.explain(
        f"Set the derivative of ‹(y - beta)**2 + lambda*beta**2› to zero. That gives {RIDGE_ESTIMATE}.",
        ridge,
        lead="Ridge.",
    )
    total = _ask_lasso(draft, y, tuning)
    return draw.shape.pick((ridge, total, total))


def _write_lasso_from_ridge(draft: Draft, draw: Draw) -> Asked:
    tuning = Fraction(draw.integer(2, 7))
    y, j = _draw_responses(draw, tuning)
    ridge = y[j - 1] / (1 + tuning)
    require(abs(ridge) != 1)
    draft.givens = as_givens("tuning", y=y, ridge=ridge, j=j)
    _tell_responses(draft, draw, y)
    draft.tell(f"Both use the same ‹lambda›. The ridge estimate of ‹beta_{j}› is ‹{in_full(ridge)}›.")
    tuning_found = draft.ask_number(
        _TUNING,
        "Calculate ‹lambda›.",
        solve(TUNING, y=y[j - 1], b_ridge=ridge),
        [
            mistakes.RIDGE_DIVISOR.uses(
                TUNING.altered(" - 1", ""), "That takes the ridge divisor for ‹lambda›. The divisor is ‹1 + lambda›."
            ),
            mistakes.PENALTIES_EXCHANGED.gives(2 * abs(y[j - 1] - ridge)).optional(),
        ],
    )
    draft.explain(f"Ridge gives {RIDGE_ESTIMATE}. Solve that for ‹lambda›.", tuning_found, lead="The tuning parameter.")
    return _ask_lasso(draft, y, tuning_found)


def _ask_lasso(draft: Draft, y: list[Fraction], tuning: Fraction | Result) -> Asked:
    slips = [
        mistakes.THRESHOLD_NOT_HALVED.uses(LASSO_ESTIMATE.altered("lambda/2", "lambda")),
        mistakes.PAST_ZERO.uses(Formula("b_lasso", "sign(y)*(abs(y) - lambda/2)")),
        mistakes.PENALTIES_EXCHANGED.uses(RIDGE_ESTIMATE),
    ]
    estimates = []
    for j, value in enumerate(y, 1):
        own = [*slips]
        if abs(value) > float(tuning) / 2:
            own.append(mistakes.NOT_SHRUNK.uses(Formula("b_lasso", "y")))
            own += [mistakes.AWAY_FROM_ZERO.uses(Formula("b_lasso", "y - lambda/2"))] * (value < 0)
        result = solve(LASSO_ESTIMATE, y=value, lambda_=tuning)
        estimates.append(
            draft.ask_number(
                _LASSO, f"Calculate the lasso estimate of ‹beta_{j}›.", result, own, model=f"coefficient {j}"
            )
        )
    draft.grid("Calculate the lasso estimates.", ["", *(f"‹beta_{j}›" for j in range(1, 5))], [("Lasso", estimates)])
    draft.explain(
        "The square pulls an estimate towards ‹y› with a slope of twice the gap, and the penalty pulls towards zero "
        "with a slope of ‹lambda›. They balance at a gap of ‹lambda/2›, unless zero is reached first.",
        *(Line(estimate, f"‹j = {j}›", detailed=False) for j, estimate in enumerate(estimates, 1)),
        lead="The lasso.",
    )
    total = draft.ask_number(
        _TOTAL,
        "Calculate the sum of the absolute values of the four lasso estimates.",
        solve(LASSO.penalty, b=estimates),
        [mistakes.SIGNS_KEPT.uses(LASSO.signed).optional()],
    )
    draft.explain(
        "This sum is the budget that would give the same estimates.", Line(total, detailed=False), lead="The total."
    )
    draft.warn_of(total, mistakes.THRESHOLD_NOT_HALVED)
    return total


FORMS = (_write_both_methods, _write_both_methods, _write_lasso_from_ridge)

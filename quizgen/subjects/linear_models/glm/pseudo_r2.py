"""A question on pseudo-R²: the share of the possible gain in log-likelihood that a model achieves."""

from fractions import Fraction

from quizgen.authoring import Asked, Draft, Draw, Formula, Quantity, require, solve, table
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.glm import mistakes
from quizgen.subjects.linear_models.glm.studies import COUNTS, EVENTS
from quizgen.subjects.model_selection.nested_tests.likelihood_ratio import (
    LIKELIHOOD_DOUBLED_TWICE,
    LIKELIHOOD_NOT_DOUBLED,
)

PSEUDO_R2 = Formula("R2_pseudo", "(ell - ell_0)/(ell_sat - ell_0)")
MAX_SCALED = Formula("R2_ms", "(1 - exp(2*(ell_0 - ell)/n))/(1 - exp(2*ell_0/n))")

_SHARE = Quantity(
    "pseudo-r2", "Place the model on a scale from the simplest model to a perfect fit.", minimum=0, maximum=1
)
_RESCALED = _SHARE._replace(name="max-scaled", hint="A perfect fit to binary data has a likelihood of 1.")


def write_pseudo_r2(draft: Draft, draw: Draw) -> Asked:
    is_binary = draw.shape.chance(0.35)
    study, possible_gain = draw.pick(EVENTS if is_binary else COUNTS), 10 * draw.integer(5, 24)
    saturated = 0 if is_binary else -10 * draw.integer(6, 30)
    null = saturated - possible_gain
    ell = null + possible_gain * draw.decimal(0.12, 0.44 if is_binary else 0.7, 0.01)
    # A binary response's null log-likelihood is never below −n ln 2.
    n = 10 * round((possible_gain / draw.uniform(0.5, 0.65) if is_binary else -saturated / 1.5) / 10)
    require(not is_binary or possible_gain < 0.69 * n)
    rows = {"Intercept only": Fraction(null), "Fitted": ell} | ({} if is_binary else {"Saturated": Fraction(saturated)})
    draft.tell(
        f"{study.opening(draw, 'a logistic regression' if is_binary else 'a Poisson regression')} There are {n} "
        f"observations{', each of them 0 or 1' * is_binary}. Take pseudo-‹R2› to be the share that the model achieves "
        "of the greatest possible gain in log-likelihood over the intercept alone.",
        table({"Model": list(rows), "Log-likelihood": list(rows.values())}),
    )
    draft.keep_decimals(working=4, answer=3)
    draft.show_formulas(PSEUDO_R2)
    draft.givens = as_givens("pseudo", n=n, null=null, fitted=ell, saturated=saturated)

    slips = [
        mistakes.SHORTFALL_GIVEN.uses(PSEUDO_R2.altered("(ell - ell_0)", "(ell_sat - ell)")),
        mistakes.WRONG_BENCHMARK.changes(
            "That takes the best log-likelihood to be 0, which counts cannot reach.", ell_sat=0
        ),
        mistakes.WRONG_BENCHMARK.uses(
            PSEUDO_R2.altered("ell_sat - ell_0", "ell_sat - ell"), "That divides by the gain that is still to be made."
        ),
        mistakes.WRONG_BENCHMARK.uses(
            Formula("R2_pseudo", "(ell - ell_0)/n"), "That is the gain per observation."
        ).optional(),
        LIKELIHOOD_DOUBLED_TWICE.uses(
            PSEUDO_R2.altered("(ell - ell_0)", "2*(ell - ell_0)"),
            "That doubles the top alone, as for a test statistic.",
        ).optional(),
        LIKELIHOOD_NOT_DOUBLED.uses(
            PSEUDO_R2.altered("(ell_sat - ell_0)", "(2*(ell_sat - ell_0))"),
            "That divides by the null deviance, which is doubled, without doubling the top.",
        ).optional(),
    ]
    result = solve(PSEUDO_R2, ell=ell, ell_0=null, ell_sat=saturated, n=n)
    share = draft.ask_number(_SHARE, "Calculate the pseudo-‹R2› of the fitted model.", result, slips)
    best = "A perfect fit gives each outcome a probability of 1, so ‹ell_sat = 0›. " * is_binary
    draft.explain(f"{best}Divide the model’s gain by the saturated model’s gain.", share, lead="Pseudo-‹R2›.")
    draft.warn_of(share, mistakes.SHORTFALL_GIVEN)
    if is_binary and draw.style == "open":
        _ask_max_scaled(draft, ell, null, n)
    return share


def _ask_max_scaled(draft: Draft, ell: Fraction, null: int, n: int) -> None:
    draft.show_formulas(MAX_SCALED)
    slips = [
        LIKELIHOOD_NOT_DOUBLED.uses(
            MAX_SCALED.altered("2*(ell_0 - ell)", "(ell_0 - ell)"), mistakes.TWO_OMITTED_FEEDBACK
        ).optional(),
        mistakes.WRONG_BENCHMARK.uses(Formula("R2_ms", "1 - exp(2*(ell_0 - ell)/n)"), "That has not been rescaled."),
    ]
    prompt = "Calculate the max-scaled ‹R2›, which is ‹1 - exp(2*(ell_0 - ell)/n)› over its greatest possible value."
    rescaled = draft.ask_number(_RESCALED, prompt, solve(MAX_SCALED, ell=ell, ell_0=null, n=n), slips)
    draft.explain("The greatest value comes at ‹ell = 0›.", rescaled, lead="Max-scaled ‹R2›.")

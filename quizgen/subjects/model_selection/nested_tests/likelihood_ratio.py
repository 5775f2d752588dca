"""The likelihood-ratio statistic for two nested fits, and its test."""

from collections.abc import Sequence

from quizgen.authoring import Asked, Claim, Draft, Draw, Formula, Line, Mistake, Quantity, counted, solve, table
from quizgen.subjects import critical_values
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.nested_tests.likelihoods import Fitted
from quizgen.subjects.model_selection.nested_tests.significance import (
    ask_significance,
    explain_significance,
    inequality,
)

RATIO = Formula("LR", "2*(ell_L - ell_S)")
LIKELIHOOD_NOT_DOUBLED = Mistake(
    "likelihood-not-doubled", "Log-likelihood not doubled", "That uses the log-likelihood without doubling it."
)
LIKELIHOOD_DOUBLED_TWICE = Mistake(
    "likelihood-doubled-twice", "Log-likelihood doubled twice", "That doubles the log-likelihood twice. Once is enough."
)
PENALTY_INCLUDED = Mistake(
    "penalty-included",
    "A penalty put into the likelihood-ratio statistic",
    "That charges for the added parameters, as a criterion does. The statistic has no penalty.",
)
_STATISTIC = Quantity(
    "likelihood-ratio", "Only the two log-likelihoods matter. The larger model’s is never the lower.", minimum=0
)


def ask_ratio(draft: Draft, draw: Draw, fits: Sequence[Fitted]) -> tuple[Asked, Fitted, Fitted]:
    """The statistic for two of the fits, with the smaller and the larger."""
    small, large = (fits[row] for row in sorted(draw.shape.sample(range(len(fits)), 2)))
    draft.givens["tested"] = [small.model.name, large.model.name]
    draft.show_formulas(RATIO)
    backwards = "That subtracts in the wrong order. The statistic is never negative."
    slips = [
        LIKELIHOOD_NOT_DOUBLED.uses(RATIO.altered("2*", "")),
        PENALTY_INCLUDED.uses(
            RATIO.altered("ell_S", "ell_S - q"), "That is the fall in AIC. The statistic has no penalty."
        ),
        PENALTY_INCLUDED.uses(RATIO.altered("ell_S", "ell_S + q")),
        LIKELIHOOD_DOUBLED_TWICE.uses(RATIO.altered("2*", "4*")),
        mistakes.WRONG_DIRECTION.changes(backwards, ell_L=small.loglik, ell_S=large.loglik),
    ]
    for other in (fit for fit in fits if fit not in (small, large)):
        feedback = f"That uses the log-likelihood of {other.model.name}, which is not in this test."
        slips += [mistakes.OTHER_MODEL.changes(feedback, **{name: other.loglik}) for name in RATIO.inputs]
    result = solve(RATIO, ell_L=large.loglik, ell_S=small.loglik, q=large.model.k - small.model.k)
    prompt = f"Calculate the likelihood-ratio statistic for testing {small.model.name} against {large.model.name}."
    ratio = draft.ask_number(_STATISTIC, prompt, result, slips)
    models = f"The smaller model is {small.model.name}, and the larger is {large.model.name}."
    draft.explain(f"Use {RATIO}. {models}", Line(ratio, detailed=False), lead="Likelihood ratio.")
    return ratio, small, large


def ask_ratio_test(draft: Draft, ratio: Asked, small: Fitted, large: Fitted) -> Claim:
    cutoffs = {df: critical_values.printed(row, 5) for df, row in critical_values.CHI_SQUARE.items()}
    points = {"Degrees of freedom": list(map(str, cutoffs)), "5% critical value of ‹chi2›": list(cutoffs.values())}
    draft.show_extract("These values are from the ‹chi2› table.", table(points, across=True))
    freedom, names = large.model.k - small.model.k, f"{small.model.name} in favour of {large.model.name}"
    feedback = "The test has one degree of freedom for each parameter added, and rejects above its critical value."
    prompt = f"At the 5% level, does the likelihood-ratio test reject {names}: yes or no?"
    cutoff = cutoffs[freedom]
    test = ask_significance(draft, prompt, ratio, cutoff, feedback)
    yes, no = (f"At the 5% level, the likelihood-ratio test {verb} {names}." for verb in ("rejects", "does not reject"))
    reason = f"The models differ by {counted(freedom, 'parameter')}, and {inequality(ratio, cutoff)}."
    return explain_significance(draft, test, reason, feedback, yes=yes, no=no)

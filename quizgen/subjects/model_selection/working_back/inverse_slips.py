"""The mistakes of working back from a criterion's value: the usual ones rearranged, and faults of algebra."""

import re
from collections.abc import Iterator

from quizgen.authoring import Formula, Mistake, Slip, Text, solved_for
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.conventions import ADJUSTED_R2, AIC, BIC, Convention, Criterion
from quizgen.subjects.model_selection.slips import criterion_slips, misreadings
from quizgen.subjects.model_selection.study import Candidate, Study

SIZES = ("k", "d")
INTERCEPT_REMOVED_TWICE = Mistake(
    "intercept-removed-twice",
    "Intercept taken off twice",
    "That takes off an intercept which the count never included.",
)
ALL_PARAMETERS_COUNTED = Mistake(
    "all-parameters-counted",
    "Every parameter counted",
    "That counts both the intercept and the error variance, on top of what is asked for.",
)
_WORKING_BACK = {
    mistakes.PLAIN_R2_GIVEN: "That treats the value as plain ‹R2›. Adjusted ‹R2› compares mean squares.",
    mistakes.COMPLEMENT_NOT_TAKEN: "That sets the ratio of mean squares equal to adjusted ‹R2›. It is ‹1 - R2adj›.",
    mistakes.PENALTY_NOT_DOUBLED: "That works back from a penalty that is not doubled.",
    mistakes.PENALTY_SIGN: "That gives the last term the wrong sign. It changes sign as it crosses the equals sign.",
}
_LAST_TERM = re.compile(r".*( \+ (?!1\)).+?)(?:\)/n)?$")


def can_solve_for(formula: Formula, unknown: str) -> bool:
    """Frees's AIC holds the model's size twice, as k inside its logarithm and as d outside."""
    return unknown in formula.inputs and not (unknown in SIZES and set(SIZES) <= set(formula.inputs))


def with_penalty_subtracted(formula: Formula) -> Formula:
    """Cp, AIC and BIC all end on their penalty."""
    penalty = _LAST_TERM.findall(formula.text)[0]
    return formula.altered(penalty, penalty.replace("+", "-", 1))


def worded_backwards(feedback: Text) -> Text:
    return feedback.replace("That is ", "That works back from ", 1)


def inverse_slips(
    convention: Convention, criterion: Criterion, study: Study, model: Candidate, unknown: str
) -> Iterator[Slip]:
    """The slips in solving the criterion's formula for the `unknown`. No feedback here quotes its value."""
    formula = convention.formula(criterion)
    if unknown in SIZES:
        yield from _size_slips(convention, criterion, solved_for(formula, unknown))
    slips = [*criterion_slips(convention, criterion, study, model), *misreadings(formula, study, model)]
    if criterion is not ADJUSTED_R2:
        slips.append(mistakes.PENALTY_SIGN.uses(with_penalty_subtracted(formula)))
    for slip in slips:
        if "sigmahat2" in slip.changes or (slip.changes and unknown in SIZES):
            continue
        feedback = _WORKING_BACK.get(slip.mistake) or worded_backwards(slip.feedback)
        if slip.formula is None:
            yield slip._replace(feedback=feedback)
        elif can_solve_for(slip.formula, unknown):
            yield slip.mistake.uses(solved_for(slip.formula, unknown, formula.symbol), feedback)


def _size_slips(convention: Convention, criterion: Criterion, inverse: Formula) -> Iterator[Slip]:
    more, fewer, two_more, two_fewer = (
        Formula(inverse.symbol, f"{inverse.text} {error}") for error in ("+ 1", "- 1", "+ 2", "- 2")
    )
    if inverse.symbol == "d":
        yield mistakes.INTERCEPT_COUNTED.uses(more, "That counts the intercept, which ‹d› leaves out.")
        yield INTERCEPT_REMOVED_TWICE.uses(fewer)
        yield ALL_PARAMETERS_COUNTED.uses(two_more)
        feedback = "That takes off an intercept and an error variance, neither of which ‹d› included."
        yield INTERCEPT_REMOVED_TWICE.uses(two_fewer, feedback)
        return
    yield mistakes.INTERCEPT_NOT_COUNTED.uses(fewer)
    if criterion in (AIC, BIC) and convention.counts_variance:
        feedback = "That counts the error variance. The penalty charges for it, but it is not a coefficient."
        yield mistakes.VARIANCE_COUNTED.uses(more, feedback)
    else:
        yield mistakes.INTERCEPT_COUNTED_TWICE.uses(more)
    feedback = "That takes off both an intercept and an error variance. ‹k› counts every coefficient and nothing else."
    yield mistakes.ONLY_PREDICTORS_COUNTED.uses(two_fewer, feedback)
    yield ALL_PARAMETERS_COUNTED.uses(two_more)

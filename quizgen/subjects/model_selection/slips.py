"""The mistakes that each criterion invites, each as one change to its formula or inputs."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache, lru_cache

from quizgen.authoring import Formula, Slip, in_full
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.conventions import ADJUSTED_R2, AIC, BIC, MALLOWS, PLAIN_R2, Convention, Criterion
from quizgen.subjects.model_selection.study import Candidate, Study


def criterion_slips(convention: Convention, criterion: Criterion, study: Study, model: Candidate) -> Iterator[Slip]:
    """The usual slips in one model's score, with the commonest first."""
    formula = convention.formula(criterion)
    yield from _shared_miscounts(convention, criterion, model.k, f"{model.name} has {model.size_in_words}")
    if criterion is ADJUSTED_R2:
        yield mistakes.PLAIN_R2_GIVEN.uses(PLAIN_R2)
    if formula is MALLOWS:
        feedback = "That adds ‹k› only once. The penalty is ‹2*k›."
        yield mistakes.PENALTY_NOT_DOUBLED.uses(MALLOWS.altered("2*k", "k"), feedback)
    if "sigmahat2" in formula.inputs:
        yield _own_variance(study, model)
    if "log(" in formula.text:
        yield base_10_log(formula)
    if criterion is AIC:
        feedback = "That is BIC, whose penalty has the factor ‹log(n)›. AIC’s has the factor 2."
        yield mistakes.SWAPPED_PENALTY.uses(convention.bic, feedback)
    elif criterion is BIC:
        feedback = "That is AIC, whose penalty has the factor 2. BIC’s has the factor ‹log(n)›."
        yield mistakes.SWAPPED_PENALTY.uses(convention.aic, feedback)


@cache
def base_10_log(formula: Formula) -> Slip:
    return mistakes.BASE_10_LOG.uses(formula.altered("log(", "log10("))


def rss_divided_by_n(adjusted_r2: Formula) -> Slip:
    feedback = "That divides the RSS by ‹n›. Its degrees of freedom are ‹n - k›."
    return mistakes.VARIANCE_DIVISOR.uses(adjusted_r2.altered("(n - k)", "n"), feedback)


def misreadings(formula: Formula, study: Study, model: Candidate) -> Iterator[Slip]:
    """Further slips in copying the formula or sizing the model. Only a score asked for outright lists them."""
    if model.has_factor:
        yield mistakes.FACTOR_COUNTED_ONCE.changes(k=len(model.terms) + 1, d=len(model.terms))
    yield from _copying_slips(formula)
    if "sigmahat2" in formula.inputs and study.full is not None and study.full.k > model.k + 1:
        feedback = f"That charges for the full model’s {study.full.k} coefficients, not for {model.name}’s own."
        yield mistakes.FULL_MODEL_SIZE.changes(feedback, k=study.full.k, d=study.full.k - 1)


@cache
def _copying_slips(formula: Formula) -> list[Slip]:
    slips = []
    if "log(RSS/(n - k))" in formula.text:
        slips.append(mistakes.RSS_OVER_N.changes(k=0))
    if "TSS" in formula.inputs:
        slips.append(mistakes.COMPLEMENT_NOT_TAKEN.uses(formula.altered("1 - ", "")).optional())
        slips.append(mistakes.TOTAL_DIVISOR.uses(formula.altered("(n - 1)", "n")).optional())
    if "2*d*" in formula.text:
        slips.append(mistakes.PENALTY_NOT_DOUBLED.uses(formula.altered("2*d*", "d*")).optional())
    if formula == MALLOWS:
        slips.append(mistakes.N_NOT_SUBTRACTED.uses(formula.altered(" - n +", " +")))
    return slips


@lru_cache(maxsize=1024)
def _shared_miscounts(convention: Convention, criterion: Criterion, k: int, size: str) -> tuple[Slip, ...]:
    """They do not depend on the data, so a quiz's problems share them. `size` is a clause such as "M1 has …"."""
    return tuple(_miscounts(convention, criterion, k, size))


def _miscounts(convention: Convention, criterion: Criterion, k: int, size: str) -> Iterator[Slip]:
    inputs, that_is = convention.formula(criterion).inputs, f"That is {criterion.title} with"
    if "d" in inputs:
        feedback = f"{that_is} ‹d = {k}›. {size}, and ‹d› leaves the intercept out, so ‹d = {k - 1}›."
        yield mistakes.INTERCEPT_COUNTED.changes(feedback, d=k)
    if "k" not in inputs:
        return
    yield mistakes.INTERCEPT_NOT_COUNTED.changes(f"{that_is} ‹k = {k - 1}›. {size}, so ‹k = {k}›.", k=k - 1)
    feedback = f"{that_is} ‹k = {k + 1}›. {size}, so ‹k = {k}›: that already counts the intercept."
    counted_twice = mistakes.INTERCEPT_COUNTED_TWICE.changes(feedback, k=k + 1)
    if criterion not in (AIC, BIC):
        yield counted_twice
    elif not convention.counts_variance:
        feedback = f"{that_is} {k + 1} parameters. This formula does not count the error variance, so use ‹k = {k}›."
        yield mistakes.VARIANCE_COUNTED.changes(feedback, k=k + 1)
    elif "d" not in inputs:
        reason = f"That leaves out the error variance: with it, the count is ‹k + 1 = {k + 1}›."
        yield mistakes.VARIANCE_NOT_COUNTED.changes(f"{that_is} {k} parameters. {reason}", k=k - 1)
        yield counted_twice
        if k > 1:
            feedback = f"That counts neither the intercept nor the error variance. {size}, so ‹k + 1 = {k + 1}›."
            yield mistakes.ONLY_PREDICTORS_COUNTED.changes(feedback, k=k - 2)


def _own_variance(study: Study, model: Candidate) -> Slip:
    freedom = study.n - model.k
    feedback = (
        f"That uses {model.name}’s own ‹RSS/(n - k) = {in_full(model.rss)}/{freedom}› as ‹sigmahat2›. "
        "Every candidate shares one estimate, the full model’s."
    )
    return mistakes.OWN_VARIANCE.changes(feedback, sigmahat2=Fraction(model.rss) / freedom)


def variance_slips(n: int, full: Candidate) -> Iterator[Slip]:
    """Mistakes in the variance estimate itself. They carry into each score that uses it."""
    for divisor, written in {n - full.k + 1: "n - k_F + 1", n - 1: "n - 1", n: "n"}.items():
        feedback = (
            f"That divides {in_full(full.rss)} by ‹{written} = {divisor}›. The full model has {full.size_in_words}, "
            "and its RSS is divided by its residual degrees of freedom, ‹n - k_F›."
        )
        yield mistakes.VARIANCE_DIVISOR.changes(feedback, k_F=n - divisor)

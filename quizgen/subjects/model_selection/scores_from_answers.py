"""Scores whose inputs are the student's own earlier answers."""

from collections.abc import Iterator, Mapping

from quizgen.authoring import Asked, Draft, Formula, Quantity, Result, Slip, solve
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.conventions import (
    ADJUSTED_R2,
    Convention,
    Criterion,
    convention_of,
    formula_in_force,
)
from quizgen.subjects.model_selection.other_conventions import other_convention_slips
from quizgen.subjects.model_selection.slips import criterion_slips, misreadings, rss_divided_by_n
from quizgen.subjects.model_selection.study import Candidate, Study

_SLOPES = Formula("d", "k - 1")
_MISCOUNTED = Formula("count", "right + error")


def score_quantity(criterion: Criterion) -> Quantity:
    """The score with its limits. With twice as many observations as coefficients, adjusted R² is never below -1."""
    return criterion.score._replace(minimum=-1) if criterion is ADJUSTED_R2 else criterion.score


def ask_score_from(
    draft: Draft, criterion: Criterion, study: Study, model: Candidate, found: Mapping[str, Result], name: str = ""
) -> Asked:
    """Ask for a score that uses the `found` inputs. `name` is the quantity's, if it is not the criterion's."""
    if "k" in found:
        found = {**found, "d": draft.derive(solve(_SLOPES, k=found["k"]))}
    result = solve(formula_in_force(draft, criterion), **{**study.inputs(model), **found})
    quantity = score_quantity(criterion)._replace(name=name or criterion.name)
    slips = score_slips(convention_of(draft), criterion, study, model, found)
    return draft.ask_number(quantity, f"Calculate {criterion.title} for {model.name}.", result, slips, model=model.name)


def score_slips(
    convention: Convention, criterion: Criterion, study: Study, model: Candidate, found: Mapping[str, Result]
) -> Iterator[Slip]:
    """The usual mistakes, each made on top of whatever was found. Their feedback quotes no value that is asked for."""
    formula, inputs = convention.formula(criterion), study.inputs(model)
    for slip in (*criterion_slips(convention, criterion, study, model), *misreadings(formula, study, model)):
        if slip.mistake is mistakes.OWN_VARIANCE:
            yield slip.mistake.uses(formula.altered("sigmahat2", "(RSS/(n - k))"))
        elif slip.mistake is mistakes.RSS_OVER_N:
            yield slip.mistake.uses(formula.altered("(n - k)", "n"))
        elif "k" in found and slip.changes:
            errors = {size: count - inputs[size] for size, count in slip.changes.items() if isinstance(count, int)}
            counts = {size: solve(_MISCOUNTED, right=found[size], error=error) for size, error in errors.items()}
            yield slip.mistake.changes(**counts)
        else:
            yield slip
    if criterion is ADJUSTED_R2:
        yield from _adjusting_slips(formula)
    yield from other_convention_slips(convention, criterion, frozenset(inputs))


def _adjusting_slips(formula: Formula) -> Iterator[Slip]:
    """Further ways to get the degrees of freedom of adjusted R² wrong."""
    yield rss_divided_by_n(formula).optional()
    feedback = "That swaps the degrees of freedom. The RSS has ‹n - k›, and the TSS has ‹n - 1›."
    yield mistakes.RATIO_INVERTED.uses(Formula(formula.symbol, "1 - (RSS/(n - 1))/(TSS/(n - k))"), feedback).optional()

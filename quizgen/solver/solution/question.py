"""The question about a user's models: what it tells of them, and the formulas that it lists."""

from collections.abc import Iterator, Sequence

from quizgen.authoring import Draft, Text, in_full, listed
from quizgen.solver.solution.facts import Facts
from quizgen.solver.solution.parts import is_on_scoreboard
from quizgen.solver.solution.results import Column
from quizgen.solver.solution.tables import given_columns
from quizgen.solver.solution.working import conversions_used
from quizgen.subjects.model_selection.conventions import Criterion, formula_in_force


def list_formulas(draft: Draft, facts: Facts, columns: Sequence[Column]) -> None:
    """A student who lacks a criterion's inputs gets its usual formula, and must see what the ranking depends on."""
    draft.show_formulas(*conversions_used(facts, columns))
    for column in columns:
        if column.is_relative and isinstance(column.wanted, Criterion):
            if {"RSS", "R2"}.intersection(column.formula.inputs):
                formula_in_force(draft, column.wanted)
        elif not is_on_scoreboard(column, facts) and column.formula.inputs != (column.formula.text,):
            draft.show_formulas(column.formula)


def assumptions_made(facts: Facts, columns: Sequence[Column]) -> Iterator[Text]:
    if (source := facts.tss_source) and source.k == 1:
        yield f"{source.name} has only an intercept, so its RSS is the TSS."
    entry = facts.givens.entries[0]
    if "D" in entry.figures:
        yield "Each deviance is taken as scaled, as those of logistic and Poisson models are."
    elif any("p" in column.formula.inputs for column in columns) and entry.parameters is None:
        with_variance = "‹p = k + 1›: the coefficients and the error variance"
        yield f"A model’s number of parameters is {with_variance if facts.convention.counts_variance else '‹p = k›'}."
    if "AIC" in entry.figures:
        yield "Each AIC is taken to be ‹-2*ell + 2*p›, give or take a shared constant."


def givens_in_words(facts: Facts) -> Iterator[Text]:
    givens = facts.givens
    if givens.tss is not None:
        yield f"The total sum of squares is ‹TSS = {in_full(givens.tss)}›."
    if givens.sigma2 is not None:
        yield f"The variance estimate is ‹sigmahat2 = {in_full(givens.sigma2)}›."
    if (full := givens.full) and full not in givens.entries:
        columns = given_columns([full])
        figures = [
            f"{heading} = {cells[0]}" for heading, cells in columns.items() if heading not in ("Model", "Predictors")
        ]
        yield f"It has {listed(figures)}."
    if all(entry.parameters for entry in givens.entries):
        yield "The count ‹p› includes every estimated parameter."
    elif all(entry.k for entry in givens.entries):
        yield "The count of coefficients, ‹k›, includes the intercept."
    else:
        yield "The count ‹df› is of residual degrees of freedom."

"""Sets a user's candidates as a problem, with its question, key and worked solution."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from quizgen.authoring import Draft, Text
from quizgen.errors import QuizgenError
from quizgen.maths.prose import plain
from quizgen.model.code import code_of
from quizgen.model.quiz import FORMAT, Quiz, QuizOf, Sheet, VariantOf
from quizgen.solver.labels import with_full_names
from quizgen.solver.solution.decision import explain_decision, omissions
from quizgen.solver.solution.facts import Facts, Givens
from quizgen.solver.solution.key_givens import key_givens
from quizgen.solver.solution.nesting import Pair
from quizgen.solver.solution.precision import decimals_asked, fair_draft, rounding_note
from quizgen.solver.solution.quantities import MEANINGS
from quizgen.solver.solution.question import assumptions_made, givens_in_words, list_formulas
from quizgen.solver.solution.results import Column, Results, work_out_results
from quizgen.solver.solution.settings import Settings
from quizgen.solver.solution.significance import explain_tests, tests_of
from quizgen.solver.solution.tables import as_table, given_columns, results_table
from quizgen.solver.solution.working import explain_all
from quizgen.subjects.model_selection.conventions import ADJUSTED_R2, CRITERIA
from quizgen.subjects.model_selection.solution import MOST_WORKED_MODELS, explain_findings
from quizgen.subjects.symbols import SYMBOLS

_TITLE = "Model selection"


class Comparison(NamedTuple):
    kind: str
    givens: Givens
    opening: Sequence[Text]
    """What a student needs to know of the models."""
    notes: Sequence[Text]
    """What was understood or left out in reading the file. It opens the solution."""
    no_variance: Text = ""
    """Completes "it needs …", if there is no variance estimate."""
    sequence: Sequence[Pair] = ()
    """The pairs for sequential tests, if each model is within the next."""
    details: Mapping[str, Any] = {}
    """Further fields for the key's givens."""
    full_names: Mapping[str, str] = {}
    """By label, where the models go by labels on the sheets."""
    describe: Callable[[Draft, Sequence[str]], None] | None = None
    """Adds what else is known of the chosen models to the solution."""


def comparison_quiz(comparison: Comparison, settings: Settings) -> Quiz:
    convention, ask, decimals = settings
    facts, entries = Facts(comparison.givens, convention), comparison.givens.entries
    found = work_out_results(facts, ask, comparison.sequence, comparison.no_variance)
    _require_results(found, ask)
    columns = found.columns
    draft, answers = fair_draft(facts, columns, decimals)
    assumed = list(assumptions_made(facts, columns))
    draft.tell(" ".join([*comparison.opening, *assumed, *givens_in_words(facts)]), as_table(given_columns(entries)))
    if precision := decimals_asked(draft, is_chosen=decimals is not None):
        draft.tell(precision)
    list_formulas(draft, facts, columns)

    chosen = list(dict.fromkeys(name for choice in answers.choices.values() for name in choice.key))
    shown = {entry.name for entry in entries} if len(entries) <= MOST_WORKED_MODELS else set(chosen)
    tests = list(tests_of(facts, columns, answers))
    notes = [*comparison.notes, *rounding_note(draft, columns, is_chosen=decimals is not None)]
    draft.givens = key_givens(facts, found.left_out, tests, comparison.full_names) | dict(comparison.details)
    draft.givens["notes"] = [plain(note) for note in (*notes, *comparison.opening[1:], *assumed)]
    if notes:
        draft.explain(" ".join(notes))
    draft.explain(results_table(entries, columns, answers))
    explain_decision(draft, found, answers)
    explain_tests(draft, columns, [test for test in tests if test.model in shown])
    if comparison.describe:
        comparison.describe(draft, chosen or [entries[-1].name])
    explain_all(draft, facts, columns, answers, shown)
    if answers.board:
        explain_findings(draft, answers.board)
    if comparison.full_names:
        draft.parts = [with_full_names(part, comparison.full_names) for part in draft.parts]
    problems = (draft.finish(comparison.kind, "medium", SYMBOLS | MEANINGS, title=_TITLE, topic="model-selection"),)
    return QuizOf(FORMAT, code_of(problems), convention.name, Sheet(_TITLE), (VariantOf(1, problems),))


def _require_results(found: Results, ask: Sequence[str]) -> None:
    """Every result that is asked for must be reached. If none is, one must add something to the table."""
    if ask:
        reached = [column.wanted for column in found.columns]
        lacking = {wanted: need for wanted, need in found.left_out.items() if wanted not in reached}
    else:
        lacking = {} if any(map(_adds_to_table, found.columns)) else found.left_out
    if lacking:
        raise QuizgenError(plain(" ".join(omissions(lacking, fate="out of reach"))))


def _adds_to_table(column: Column) -> bool:
    gives_a_choice = len(column.results) > 1 and column.wanted.name in CRITERIA
    return (gives_a_choice or not column.is_given) and not (column.is_relative and column.wanted is ADJUSTED_R2)

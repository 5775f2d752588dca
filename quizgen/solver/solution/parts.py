"""Asks for the results. The criteria of an RSS come first, so that their labels do not depend on what else is known."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from quizgen.authoring import Asked, Chosen, Draft, Mistake, Result, Slip, Text, largest, smallest
from quizgen.solver.entries import Entry
from quizgen.solver.solution.facts import Facts, exactly
from quizgen.solver.solution.quantities import OVERALL_F, PARTIAL_F, R2, STEP_F, TESTS, Wanted
from quizgen.solver.solution.results import Column
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.conventions import ADJUSTED_R2, Criterion
from quizgen.subjects.model_selection.scoreboard import Scoreboard, ask_scoreboard, which_of
from quizgen.subjects.model_selection.slips import base_10_log
from quizgen.subjects.model_selection.study import Candidate, Study

_UNEXPLAINED = Mistake(
    "unexplained-share", "The unexplained share given", "That is the share left unexplained. Take it from 1."
)
_GAIN_NOT_DIVIDED = Mistake(
    "gain-not-divided",
    "The gain not divided by its degrees of freedom",
    "That does not divide the gain in fit by the number of coefficients that are added.",
)
_NOT_DOUBLED = Mistake("ratio-not-doubled", "The difference not doubled", "That leaves out the factor 2.")


class Answers(NamedTuple):
    board: Scoreboard | None
    """The criteria that come from each model's RSS by the convention's own formulas."""
    values: dict[Wanted, dict[str, Result]]
    """Every result, by model. Those that were asked for are `Asked`."""
    choices: dict[Criterion, Chosen]


def is_on_scoreboard(column: Column, facts: Facts) -> bool:
    wanted = column.wanted
    return column.is_asked and isinstance(wanted, Criterion) and column.formula is facts.convention.formula(wanted)


def ask_all(draft: Draft, facts: Facts, columns: Sequence[Column]) -> Answers:
    criteria = [c.wanted for c in columns if isinstance(c.wanted, Criterion) and is_on_scoreboard(c, facts)]
    board = _ask_rss_criteria(draft, facts, criteria) if criteria else None
    answers = Answers(board, {}, dict(board.choices) if board else {})
    others = [column for column in columns if column.wanted not in criteria]
    for criterion, scores in board.scores.items() if board else ():
        answers.values[criterion] = dict(scores)
    for column in others:
        answers.values[column.wanted] = dict(column.results)
    ranking = [column for column in others if isinstance(column.wanted, Criterion)]
    _ask_grid(draft, facts, ranking, answers)
    _ask_grid(draft, facts, [column for column in others if column.wanted in (R2, OVERALL_F)], answers)
    for column in others:
        for name in column.results if column.wanted in TESTS else ():
            answers.values[column.wanted][name] = _ask_value(draft, column, name)
    return answers


def _ask_rss_criteria(draft: Draft, facts: Facts, criteria: Sequence[Criterion]) -> Scoreboard:
    givens = facts.givens

    def candidate(entry: Entry) -> Candidate:
        rss = facts.exact(entry, "RSS")
        assert entry.k is not None
        assert rss is not None
        return Candidate(entry.name, entry.k, rss, entry.terms)

    assert givens.n is not None
    full = candidate(givens.full) if givens.full and givens.sigma2 is None else None
    study = Study(givens.n, exactly(facts.tss), exactly(facts.variance), full)
    sums = {name: rss for name, known in facts.known.items() if isinstance(rss := known["RSS"], Result)}
    return ask_scoreboard(draft, study, [candidate(entry) for entry in givens.entries], criteria, sums)


def _ask_grid(draft: Draft, facts: Facts, columns: Sequence[Column], answers: Answers) -> None:
    asked = [column for column in columns if column.is_asked]
    rows: list[tuple[Text, Sequence[Asked | Chosen | None]]] = []
    for entry in facts.givens.entries:
        cells = {c.wanted: _ask_value(draft, c, entry.name) for c in asked if entry.name in c.results}
        for wanted, cell in cells.items():
            answers.values[wanted][entry.name] = cell
        if cells:
            rows.append((entry.name, [cells.get(column.wanted) for column in asked]))
    if len(rows) > 1 and len(asked) > 1:
        draft.grid("Calculate these for each model.", ["Model", *(column.wanted.heading for column in asked)], rows)
    for column in columns:
        if isinstance(criterion := column.wanted, Criterion) and len(column.results) > 1:
            rule = (largest if column.largest_wins else smallest)(answers.values[criterion])
            feedback = f"That model is the worst by {criterion.title}. The {criterion.best} is preferred."
            prompt = f"{which_of(facts.givens.entries)} does {criterion.title} prefer?"
            wrong = [mistakes.WRONG_DIRECTION.picks(rule.reversed(), feedback)]
            answers.choices[criterion] = draft.ask_choice(criterion.choice, prompt, rule, wrong)


def _ask_value(draft: Draft, column: Column, name: str) -> Asked:
    whose = f"for {name}"
    if pair := column.pairs.get(name):
        whose = f"for {pair.smaller.name} against {pair.larger.name}{', taking them as nested' * pair.is_assumed}"
    result = column.results[name]
    slips = [slip.optional() for slip in _slips(column, result)]
    return draft.ask_number(column.wanted.score, f"Calculate {column.wanted.title} {whose}.", result, slips, model=name)


def _slips(column: Column, result: Result) -> Iterator[Slip]:
    """Each applies to whichever formulas have the input or the piece that it changes."""
    formula, inputs = result.formula, result.scalars
    if column.wanted is R2 and formula.text.startswith("1 - "):
        yield _UNEXPLAINED.uses(formula.altered(formula.text, formula.text.removeprefix("1 - ")))
    if column.wanted is ADJUSTED_R2 and "R2" in formula.inputs:
        yield mistakes.PLAIN_R2_GIVEN.gives(inputs["R2"])
    for count in {"k", "p"}.intersection(formula.inputs):
        feedback = f"That counts one parameter too few. Here ‹{count} = {inputs[count]}›."
        yield mistakes.INTERCEPT_NOT_COUNTED.changes(feedback, **{count: int(float(inputs[count])) - 1})
    if column.wanted in (OVERALL_F, PARTIAL_F, STEP_F):
        for count in {"d", "q"}.intersection(formula.inputs):
            yield _GAIN_NOT_DIVIDED.changes(**{count: 1})
        for count in {"df", "df_L", "df_F"}.intersection(formula.inputs):
            yield mistakes.INTERCEPT_NOT_COUNTED.changes(**{count: int(float(inputs[count])) + 1})
    if formula.text.startswith("2*"):
        yield _NOT_DOUBLED.uses(formula.altered("2*", ""))
    if "+ 2*" in formula.text and formula.symbol != "LR":
        yield mistakes.PENALTY_NOT_DOUBLED.uses(formula.altered("+ 2*", "+ "))
    if "p*log(n)" in formula.text:
        yield mistakes.SWAPPED_PENALTY.uses(formula.altered("p*log(n)", "2*p"))
    if "log(" in formula.text:
        yield base_10_log(formula)

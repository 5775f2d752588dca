"""The working behind the results: each conversion, then each formula with its numbers."""

from collections.abc import Collection, Mapping, Sequence

from quizgen.authoring import Draft, Formula, Line, Result, Text
from quizgen.maths.prose import legend
from quizgen.solver.solution.facts import CONVERSIONS, RSS_FROM_TOTAL, TOTAL, Facts
from quizgen.solver.solution.parts import Answers, is_on_scoreboard
from quizgen.solver.solution.quantities import MEANINGS, R2, TESTS
from quizgen.solver.solution.results import Column
from quizgen.subjects.model_selection.conventions import ADJUSTED_R2, PLAIN_R2
from quizgen.subjects.model_selection.solution import explain_working


def explain_all(
    draft: Draft, facts: Facts, columns: Sequence[Column], answers: Answers, shown: Collection[str]
) -> None:
    """`shown` names the models to work, since a long table's lines would only bury the result."""
    _explain_conversions(draft, facts, columns, shown)
    if answers.board:
        explain_working(draft, answers.board)
    for column in columns:
        is_converted = column.wanted is R2 and all(r.formula is not PLAIN_R2 for r in column.results.values())
        if not (is_on_scoreboard(column, facts) or column.is_given or is_converted):
            lines = _lines(answers.values[column.wanted], shown)
            draft.explain(_method(column, facts), *lines, lead=f"{column.wanted.heading}.")


def conversions_used(facts: Facts, columns: Sequence[Column]) -> dict[Formula, dict[str, Result]]:
    """Each conversion that some result rests on, with its value for each model."""
    used, waiting = set[Result](), [result for column in columns for result in column.results.values()]
    while waiting:
        used.add(result := waiting.pop())
        inputs = (result.scalars[name] for name in result.terms.inputs)
        waiting += [number for number in inputs if isinstance(number, Result) and number not in used]
    asks_r2 = any(column.wanted is R2 for column in columns)
    found: dict[Formula, dict[str, Result]] = {}
    for formula in CONVERSIONS:
        # The TSS is worked out just before its first use.
        if formula is RSS_FROM_TOTAL and isinstance(facts.tss, Result) and facts.tss.formula is TOTAL:
            assert facts.tss_source is not None
            found[TOTAL] = {facts.tss_source.name: facts.tss} if facts.tss in used else {}
        values = ((name, known.get(formula.symbol)) for name, known in facts.known.items())
        if formula is not PLAIN_R2 or not asks_r2:
            found[formula] = {
                name: v for name, v in values if isinstance(v, Result) and v.formula is formula and v in used
            }
    return {formula: results for formula, results in found.items() if results}


def _explain_conversions(draft: Draft, facts: Facts, columns: Sequence[Column], shown: Collection[str]) -> None:
    for formula, results in conversions_used(facts, columns).items():
        text = f"Use {formula}. {_legend(formula, facts)}".strip()
        draft.explain(text, *_lines(results, shown), lead=f"From the givens to ‹{formula.symbol}›.")


def _lines(results: Mapping[str, Result], shown: Collection[str]) -> list[Line]:
    worked = {name: result for name, result in results.items() if not result.is_given}
    names = [name for name in worked if name in shown] or list(worked)[:1]
    return [Line(worked[name], name, detailed=name == names[0]) for name in names]


def _method(column: Column, facts: Facts) -> Text:
    formula = PLAIN_R2 if column.wanted is R2 else column.formula
    sentences = [f"Use {formula}.", _legend(formula, facts)]
    if column.wanted in TESTS:
        sentences.append(f"The subscript L marks the larger model{', and F the last' * ('_F' in formula.text)}.")
    elif "_F" in formula.text:
        sentences.append("The subscript F marks the full model.")
    if column.is_relative:
        if column.wanted is ADJUSTED_R2:
            reason = "Adjusted ‹R2› rises as this falls, whatever the TSS."
        elif "R2" in formula.inputs:
            reason = "This takes the TSS as 1. Any other TSS would change every score alike, and keep their order."
        else:
            reason = f"This differs from {column.wanted.title} by a constant that is the same for every model."
        sentences.append(f"{reason} The smallest score is preferred.")
    return " ".join(filter(None, sentences))


def _legend(formula: Formula, facts: Facts) -> Text:
    meanings = MEANINGS | ({"df": f"{MEANINGS['df']}, ‹n - k›"} if facts.givens.n else {})
    return legend([formula.equation.replace("_L", "").replace("_F", "")], meanings)

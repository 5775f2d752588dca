"""The table of a user's models, as the question gives it and as the solution fills it in."""

from collections.abc import Mapping, Sequence

from quizgen.authoring import Asked, Result, Table, Text, fixed, in_full, padded
from quizgen.maths.rounding import places
from quizgen.solver.entries import Entry
from quizgen.solver.measures import MEASURES
from quizgen.solver.solution.facts import SYMBOL_OF
from quizgen.solver.solution.parts import Answers
from quizgen.solver.solution.quantities import OVERALL_F, R2, TESTS
from quizgen.solver.solution.results import Column
from quizgen.subjects.model_selection.conventions import ADJUSTED_R2, Criterion

_HEADINGS = {
    "RSS": "RSS",
    "AIC": "AIC",
    "R2adj": "Adjusted ‹R2›",
    "minus_2loglik": "‹-2*ell›",
    "minus_loglik": "‹-ell›",
}
_SMALL_SCORE_DECIMALS = 6


def given_columns(entries: Sequence[Entry]) -> dict[Text, list[Text]]:
    """Each model's name, predictors, size and fit, as they were understood."""
    columns = {"Model": [entry.name for entry in entries]}
    if any(entry.terms and entry.name.replace(" ", "") != "+".join(entry.terms).replace(" ", "") for entry in entries):
        columns["Predictors"] = [", ".join(entry.terms) or ("none" if entry.k == 1 else "") for entry in entries]
    for heading, count in (("‹p›", "parameters"), ("‹k›", "k"), ("‹df›", "freedom")):
        if all(counts := [getattr(entry, count) for entry in entries]):
            columns[heading] = list(map(str, counts))
            break
    for measure in MEASURES:
        cells = {entry.name: _as_written(entry, measure) for entry in entries if measure in entry.figures}
        if cells:
            # Zeros would claim places that a rounded figure lacks.
            column = (
                _cells_by_row(cells, entries) if measure == "RSS" else [cells.get(entry.name, "") for entry in entries]
            )
            columns[_HEADINGS.get(measure, f"‹{SYMBOL_OF.get(measure, measure)}›")] = column
    return columns


def _as_written(entry: Entry, measure: str) -> Text:
    value, slack = entry.figures[measure]
    return fixed(value, places(2 * slack) or 0) if slack and measure != "RSS" else in_full(value)


def as_table(columns: Mapping[Text, Sequence[Text]], winners: Sequence[tuple[int, int]] = ()) -> Table:
    align = "".join("l" if heading in ("Model", "Predictors", "Test", "Against") else "r" for heading in columns)
    return Table(tuple(columns), tuple(zip(*columns.values(), strict=True)), align, tuple(winners))


def results_table(entries: Sequence[Entry], columns: Sequence[Column], answers: Answers) -> Table:
    cells, winners = given_columns(entries), []
    rows = {entry.name: row for row, entry in enumerate(entries)}
    for column in sorted(columns, key=lambda column: column.wanted is not R2):
        wanted = column.wanted
        # Without the TSS, adjusted R² still has a choice, but the scores behind it are no result in themselves.
        if wanted in (OVERALL_F, *TESTS) or (wanted is ADJUSTED_R2 and column.is_relative):
            continue
        heading = f"Relative {wanted.title}" if column.is_relative else wanted.heading
        if not column.is_given or heading not in cells:
            cells[heading] = _cells_by_row({name: printed(r) for name, r in answers.values[wanted].items()}, entries)
        if isinstance(wanted, Criterion) and wanted in answers.choices:
            winners += [(rows[name], list(cells).index(heading)) for name in answers.choices[wanted].key]
    return as_table(cells, winners)


def printed(result: Result) -> Text:
    """A score that was not asked for has no decimals of its own."""
    if isinstance(result, Asked):
        return result.part.answer
    return result.rounded(3 if abs(result.value) >= 1 else _SMALL_SCORE_DECIMALS)[0]


def _cells_by_row(cells: Mapping[str, Text], entries: Sequence[Entry]) -> list[Text]:
    lined_up = dict(zip(cells, padded(list(cells.values())), strict=True))
    return [lined_up.get(entry.name, "") for entry in entries]

"""Finds each model's predictors in a table, and checks their names against the fits."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from quizgen.errors import QuizgenError
from quizgen.model.students import name_key
from quizgen.solver.measures import common_measure, misfit
from quizgen.solver.model_table.headings import COUNTS, role_of
from quizgen.solver.model_table.rows import ModelRows
from quizgen.solver.model_table.terms import TermColumn, Terms, response_in, terms_in
from quizgen.tabular.cells import quoted
from quizgen.tabular.names import name_for_prose

_IN, _OUT = {"x", "*", "1", "yes", "y", "true", "✓"}, {"", "0", "-", "no", "n", "false"}


class ListedPredictors(NamedTuple):
    terms: Sequence[Terms | None]
    """None for a row whose predictors are not known."""
    cells: Sequence[str] = ()
    """What the terms were read from."""
    gives_sizes: bool = True
    """If not, a column of counts gives the sizes, and the terms show only which models contain which."""


def listed_predictors(rows: ModelRows) -> ListedPredictors:
    unknown = ListedPredictors([None] * len(rows.names), gives_sizes=False)
    if "removed" in rows.columns and any(rows.cells("removed")):
        return unknown
    if "predictors" in rows.columns:
        cells = rows.cells("predictors")
        # SAS parts the names with spaces, and counts them too.
        is_sas = rows.heading_key("predictors") == "variablesinmodel" and "count" in rows.columns
        return _checked_column(rows, TermColumn(cells, rows.names, spaces_part_names=is_sas))
    if "entered" in rows.columns:
        cells = [f"+ {cell}" if terms_in(cell) else cell for cell in rows.cells("entered")]
        return _checked_column(rows, TermColumn(cells, rows.names))
    return _marked_terms(rows) or _terms_in_names(rows) or unknown


def require_one_response(rows: ModelRows) -> None:
    """The fit of `log(y) ~ x` is on another scale than that of `y ~ x`."""
    for cells in (rows.cells(role) for role in ("predictors", "model") if role in rows.columns):
        stated = [(response, place) for place, cell in enumerate(cells) if (response := response_in(cell))]
        for response, place in stated:
            if name_key(response) != name_key(stated[0][0]):
                raise QuizgenError(
                    f"{rows.locations[place]}: its response is {quoted(response)}, but that of "
                    f"{quoted(rows.names[stated[0][1]])} is {quoted(stated[0][0])}. "
                    "Models can be compared only on the same response."
                )


def _checked_column(rows: ModelRows, column: TermColumn) -> ListedPredictors:
    return ListedPredictors([_checked_terms(rows, column, place) for place in range(len(rows.names))], column.cells)


def _checked_terms(rows: ModelRows, column: TermColumn, place: int) -> Terms | None:
    """A row's terms, or None if its fit casts doubt on them."""
    terms, where = column.terms[place], rows.locations[place]
    if column.cells[place] == "1" and sum(rows.numbers.parse(cell) is not None for cell in column.cells) > 1:
        return None
    if column.is_lone(place) and not column.is_numbered_like_others(place):
        # Where another row is the intercept alone, this one has a predictor that happens to explain nothing.
        if rows.explains_nothing(rows.figures[place]) and () not in column.terms:
            return ()
        if column.is_unlike_others(place) or (_may_be_null_model(rows, place) and column.is_outside_a_chain(place)):
            return None
    measure = common_measure(rows.figures[max(place - 1, 0) : place + 1])
    if column.cells[place].startswith("+") and place and measure:
        above, own = (misfit(rows.figures[p], measure) for p in (place - 1, place))
        if own.exceeds(above):
            return None  # It cannot be an addition to the row above, so it is one to some other model.
    if terms and len(set(map(name_key, terms))) < len(terms):
        raise QuizgenError(f"{where}: {quoted(column.cells[place])} names a predictor twice.")
    return terms and tuple(name_for_prose(term, where) for term in terms)


def _may_be_null_model(rows: ModelRows, place: int) -> bool:
    """Whether it fits worst of all, with no TSS or R² to show that it explains anything."""
    measure = common_measure(rows.figures)
    if measure is None or measure == "R2" or rows.tss is not None:
        return False
    misfits = [misfit(figures, measure).value for figures in rows.figures]
    return misfits[place] == max(misfits)


def _marked_terms(rows: ModelRows) -> ListedPredictors | None:
    """Reads a table that has a column for each predictor, with a mark against the models that have it."""
    marked = {
        heading: [row.cells[column].lower() in _IN for row in rows.table.rows]
        for column, heading in enumerate(rows.table.header.cells)
        if heading and not role_of(heading) and terms_in(heading)
        if {row.cells[column].lower() for row in rows.table.rows} <= _IN | _OUT
    }
    if sum(map(any, marked.values())) < 2 or rows.columns.keys() & {*COUNTS, "size"}:
        return None
    where = rows.table.where(rows.table.header)
    return ListedPredictors(
        [tuple(name_for_prose(h, where) for h in marked if marked[h][p]) for p in range(len(rows.names))]
    )


def _terms_in_names(rows: ModelRows) -> ListedPredictors | None:
    """Names such as `x1+x2` list the predictors, but a column of counts overrules them."""
    column = TermColumn(rows.names, [])
    if not any(len(terms or ()) > 1 for terms in column.terms) and not any("~" in name for name in rows.names):
        return None
    if rows.columns.keys().isdisjoint((*COUNTS, "size")):
        return _checked_column(rows, column)
    return (
        ListedPredictors(column.terms, gives_sizes=False)
        if any(re.search("[+~]", name) for name in rows.names)
        else None
    )

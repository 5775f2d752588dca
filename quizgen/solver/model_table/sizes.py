"""Works out each model's size from a table's counts and names."""

from quizgen.errors import QuizgenError
from quizgen.model.students import name_key
from quizgen.solver.entries import MAX_OBSERVATIONS, Entry
from quizgen.solver.figures import Figure
from quizgen.solver.measures import common_measure, misfit
from quizgen.solver.model_table.file import ModelTable
from quizgen.solver.model_table.headings import COUNTS, counts_variance, role_of
from quizgen.solver.model_table.predictors import ListedPredictors, listed_predictors, require_one_response
from quizgen.solver.model_table.rows import ModelRows
from quizgen.solver.model_table.terms import terms_in
from quizgen.tabular.cells import heading_key, quoted

NAMES_COUNTED = (
    "Each predictor counts as one coefficient. If one is a factor with three or more levels, "
    "add a 'coefficients' column."
)
_COUNTS_THE_VARIANCE = "counts the error variance too. Subtract 1 from each, and head the column 'coefficients'."
_NAME_THE_COUNT = "Head it 'coefficients' if it counts the intercept, or 'predictors' if it does not."


def read_entries(found: ModelTable, tss: Figure | None) -> tuple[list[Entry], list[str]]:
    """The models, and sentences on how the table was read."""
    rows = ModelRows(found, tss)
    require_one_response(rows)
    listed = listed_predictors(rows)
    _settle_counts(rows, listed)
    entries = [_entry(rows, listed, place) for place in range(len(rows.names))]
    notes = [f"Column {'; '.join(rows.meanings)}."] if rows.meanings else []
    if rows.columns.keys().isdisjoint(COUNTS) and any(entry.terms for entry in entries):
        notes.append(NAMES_COUNTED)
    return entries, [*notes, *found.notes]


def _settle_counts(rows: ModelRows, listed: ListedPredictors) -> None:
    """Gives a column headed `p`, `k`, `df` or `parameters` the meaning that the table bears out."""
    columns = rows.columns
    if "parameters" in columns and not rows.is_likelihood:
        if not columns.keys() & {"coefficients", "count"} and not _names_give_sizes(rows, listed, "parameters"):
            if counts_variance(rows.heading("parameters")):
                raise QuizgenError(f"{rows.table.source}: {rows.heading('parameters')} {_COUNTS_THE_VARIANCE}")
            columns[_meaning_of(rows, columns["parameters"]) or "coefficients"] = columns["parameters"]
        del columns["parameters"]
    if "size" in columns and not columns.keys() & COUNTS.keys() and not _names_give_sizes(rows, listed, "size"):
        if not (meaning := _meaning_of(rows, columns["size"])):
            freedom = ", or 'residual df'" if rows.heading_key("size") == "df" else ""
            raise QuizgenError(
                f"{rows.table.where(rows.table.header)}: books differ on what {rows.heading('size')} counts. "
                f"{_NAME_THE_COUNT[:-1]}{freedom}."
            )
        columns[meaning] = columns["size"]
    if not listed.gives_sizes and not columns.keys() & COUNTS.keys():
        raise QuizgenError(
            f"{rows.table.where(rows.table.header)}: none of {rows.table.headings} gives each model's size. "
            f"Add it. {_NAME_THE_COUNT}"
        )
    rows.meanings += [
        f"{rows.heading(role)} counts {words}"
        for role, words in COUNTS.items()
        if role in columns and role_of(rows.table.header.cells[columns[role]]) in ("size", "parameters")
    ]


def _names_give_sizes(rows: ModelRows, listed: ListedPredictors, role: str) -> bool:
    """Whether the names alone give every size, and no column of counts shows a factor among them."""
    if not listed.gives_sizes or None in listed.terms:
        return False
    counts = [rows.numbers.estimate(cell)[0] for cell in rows.cells(role)]
    extras = {count - len(terms or ()) for count, terms in zip(counts, listed.terms, strict=True)}
    return extras in ({0}, {1}, {2}) or not all(count >= 0 for count in counts)


def _meaning_of(rows: ModelRows, column: int) -> str | None:
    """What a column counts, to judge by its heading, by the fits, or by its value for the intercept alone."""
    counts = [rows.numbers.estimate(row.cells[column])[0] for row in rows.table.rows]
    if not all(count >= 0 for count in counts):
        return None
    heading = rows.table.header.cells[column]
    is_df = heading_key(heading).startswith(("df", "dof", "degree"))
    measure = common_measure(rows.figures)
    if is_df and measure and min(counts) < max(counts):
        least, most = (misfit(rows.figures[counts.index(end(counts))], measure) for end in (min, max))
        if most.exceeds(least):
            return "freedom"
    if is_df and rows.is_likelihood and "D" not in rows.figures[0] and min(counts) > 0:
        return "parameters"  # This is what R's AIC() and logLik() call df.
    null_counts = [
        count
        for count, name, figures in zip(counts, rows.names, rows.figures, strict=True)
        if count == 0 or rows.explains_nothing(figures) or not (name.isdecimal() or terms_in(name))
    ]
    if null_counts == [2] and not rows.is_likelihood:
        raise QuizgenError(
            f"{rows.table.source}: {quoted(heading)} is 2 for the intercept alone, so it {_COUNTS_THE_VARIANCE}"
        )
    return {0: "count", 1: "coefficients", 2: "parameters"}.get(int(min(null_counts))) if null_counts else None


def _entry(rows: ModelRows, listed: ListedPredictors, place: int) -> Entry:
    where, terms = rows.locations[place], listed.terms[place]
    counted_terms = terms if listed.gives_sizes else None
    k = None if counted_terms is None else 1 + len(counted_terms)
    if "count" in rows.columns:
        cell = rows.table.rows[place].cells[rows.columns["count"]]
        if cell and not rows.numbers.parse(cell) and not terms_in(cell):
            k = 1
        elif cell or "coefficients" not in rows.columns:
            k = 1 + _count(rows, place, "count", (k or 1) - 1)
    if "coefficients" in rows.columns:
        k = _count(rows, place, "coefficients", k or 1)
    parameters, freedom = (
        _count(rows, place, role, 1) if role in rows.columns else None for role in ("parameters", "freedom")
    )
    if not rows.columns.keys() & {"count", "coefficients"} and (freedom or parameters) and k != 1:
        k = None  # The names may include factors, and the table's own counts allow for those.
    elif k is None and not (freedom or parameters):
        raise QuizgenError(
            f"{where}: it is not clear how many predictors {quoted(listed.cells[place])} stands for. "
            "Name each one, joined by + ('none' for no predictor), or add a 'coefficients' column."
        )
    if not listed.gives_sizes and k is not None and len(terms or ()) != k - 1:
        terms = None
    if not rows.figures[place] and k != 1:
        raise QuizgenError(f"{where}: its fit is missing. Give it, or delete the row.")
    members = frozenset() if k == 1 else frozenset(map(name_key, terms)) if terms else None
    return Entry(rows.names[place], rows.figures[place], k, freedom, parameters, counted_terms or (), members, where)


def _count(rows: ModelRows, place: int, role: str, least: int) -> int:
    row, column = rows.table.rows[place], rows.columns[role]
    number = rows.numbers.at(row, column)
    if number is None or number != number.to_integral_value() or not least <= number <= MAX_OBSERVATIONS:
        reason = ", since it counts the intercept too" if role == "coefficients" else ""
        raise QuizgenError(
            f"{rows.locations[place]}: {rows.heading(role)} is {quoted(row.cells[column])}, "
            f"but must be a whole number, {least} or more{reason}."
        )
    return int(number)

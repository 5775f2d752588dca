"""Finds a table of models in a file, and tells which column is which."""

from collections.abc import Mapping
from typing import NamedTuple

from quizgen.errors import QuizgenError
from quizgen.maths.prose import listed
from quizgen.model.store import AnyPath
from quizgen.solver.entries import MAX_MODELS
from quizgen.solver.measures import LIKELIHOODS, MEASURES
from quizgen.solver.model_table.fit_columns import measures_used
from quizgen.solver.model_table.headings import QUALIFIED, SIZES, ranked_role, role_of
from quizgen.solver.model_table.pasted import aligned_table, is_header, spaced_anova, with_whole_headings
from quizgen.solver.summaries.removal import without_summaries
from quizgen.tabular.cells import heading_key, quoted
from quizgen.tabular.notes import with_whole_notes
from quizgen.tabular.numbers import DecimalMark, Numbers
from quizgen.tabular.reader import Table, find_table, likely_columns, readings_of

_FITS = "rss, r2, adj-r2, rse, mse, f, loglik, likelihood, deviance or aic"
_ANOVA_ROWS = {"residual", "residuals", "error", "residualerror"}


class ModelTable(NamedTuple):
    table: Table
    columns: Mapping[str, int]
    """The place of each column, by the role that `role_of` finds in its heading."""
    measures: list[str]
    """The measures of fit that are used, of those that the table has."""
    numbers: Numbers
    notes: list[str]

    @property
    def is_likelihood(self) -> bool:
        return set(self.measures) <= set(LIKELIHOODS)


def read_model_table(path: AnyPath, decimal: DecimalMark | None, encoding: str | None, *, all_rows: bool) -> ModelTable:
    table = _find_model_table(path, encoding)
    columns = _columns_by_role(table)
    if not table.rows:
        raise QuizgenError(f"{table.source} has no models below its header.")
    numbers = Numbers(table, [columns[role] for role in MEASURES if role in columns], decimal)
    numeric = [
        column
        for role in (*MEASURES, *SIZES)
        if (column := columns.get(role)) is not None
        and 2 * sum(numbers.parse(row.cells[column]) is not None for row in table.rows) >= len(table.rows)
    ]
    if any(heading_key(row.cells[0]) in _ANOVA_ROWS for row in table.rows):
        raise QuizgenError(f"{table.source} splits up one model's sums of squares. Give a row for each model instead.")
    first = next(columns[role] for role in MEASURES if role in columns)
    table, notes = without_summaries(table, numeric or [first], numbers, all_rows=all_rows, are_models=True)
    if not table.rows:
        raise QuizgenError(" ".join([f"{table.source} has no models below its header.", *notes]))
    if len(table.rows) > MAX_MODELS:
        raise QuizgenError(f"{table.source} has {len(table.rows):,} models. The limit is {MAX_MODELS:,}.")
    used = measures_used(table, columns, numbers)
    if unused := [
        table.heading(columns[role]) for role in (*MEASURES, QUALIFIED) if role in columns and role not in used
    ]:
        notes.append(f"Not used: {listed(unused)}.")
    return ModelTable(table, columns, used, numbers, notes)


def _find_model_table(path: AnyPath, encoding: str | None) -> Table:
    source, readings = str(path), readings_of(path, encoding)
    if (spaced := spaced_anova(source, readings[0])) and (table := aligned_table(source, spaced)):
        return table
    separated = [with_whole_headings(with_whole_notes(reading)) for reading in readings if reading.separator != " "]
    if not any(is_header(row.cells) for reading in separated for row in reading.opening()):
        for reading in readings:
            if reading.separator == " " and (table := aligned_table(source, reading)):
                return table
    if table := find_table(source, separated, _role_used):
        return table
    raise QuizgenError(
        f"{source} has no column that gives each model's fit: {_FITS}.{likely_columns(separated)} "
        "If it is a data set, give --response."
    )


def _role_used(heading: str) -> str | None:
    return role if (role := role_of(heading)) not in ("other", "removed") else None


def _columns_by_role(table: Table) -> dict[str, int]:
    where, ranked = table.where(table.header), dict[str, list[tuple[int, int]]]()
    for column, heading in enumerate(table.header.cells):
        if found := ranked_role(heading):
            ranked.setdefault(found[1], []).append((found[0], column))
    columns = {role: min(places)[1] for role, places in ranked.items()}
    for role, places in ranked.items():
        alike = [quoted(table.header.cells[column]) for rank, column in places if rank == min(places)[0]]
        if len(alike) > 1 and role in (*MEASURES, "model", "coefficients", "predictors"):
            raise QuizgenError(f"{where}: {listed(alike)} head the same thing. Keep one.")
    if "SSR" in columns and "df_resid" in table.header.cells:
        columns.setdefault("RSS", columns["SSR"])  # In statsmodels it is the residual one.
    if not set(MEASURES).intersection(columns):
        if QUALIFIED in columns:
            raise QuizgenError(
                f"{where}: the brackets in {table.heading(columns[QUALIFIED])} may change what the column holds. "
                f"If it is the fit to the training data, in plain units, head it with one of {_FITS}, or -2 loglik."
            )
        if "RMSE" in columns:
            raise QuizgenError(
                f"{where}: programs differ on whether 'RMSE' divides by n or by n − k. If it is by n − k, head it "
                "'rse'. If it is by n, square it, multiply by n, and head that 'rss'."
            )
        if "SSR" in columns:
            raise QuizgenError(
                f"{where}: 'SSR' is the residual sum of squares in some books and the regression one in others. "
                "If it is the residual one, head it 'rss'."
            )
        raise QuizgenError(
            f"{where}: no column gives each model's fit: {_FITS}. The columns are {table.headings}. "
            "If it is a data set, give --response."
        )
    if "model" not in columns and not heading_key(table.header.cells[0]) and all(row.cells[0] for row in table.rows):
        columns["model"] = 0  # R writes row names under no heading.
    return columns

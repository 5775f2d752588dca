"""The rows of a table of models, with each one's name and measures of fit."""

from collections.abc import Mapping

from quizgen.errors import QuizgenError
from quizgen.solver.figures import Figure
from quizgen.solver.measures import MEASURE_NAMES
from quizgen.solver.model_table.file import ModelTable
from quizgen.solver.model_table.fit_columns import MeasureReader
from quizgen.solver.model_table.headings import may_head_names
from quizgen.solver.model_table.terms import terms_in
from quizgen.tabular.cells import heading_key, quoted
from quizgen.tabular.names import name_for_prose, require_distinct


class ModelRows:
    def __init__(self, found: ModelTable, tss: Figure | None) -> None:
        self.table, self.numbers, self.tss = found.table, found.numbers, tss
        self.columns = dict(found.columns)
        self.is_likelihood = found.is_likelihood
        self._separate_counts_from_names()
        self.names, rows = self._read_names(), found.table.rows
        self.locations = [
            f"{self.table.where(row)}, model {quoted(n)}" for row, n in zip(rows, self.names, strict=True)
        ]
        reader = MeasureReader(self.table, {role: self.columns[role] for role in found.measures}, self.numbers)
        self.figures = [reader.figures(row, where) for row, where in zip(rows, self.locations, strict=True)]
        self.meanings = [
            f"{self.heading(measure)} is the {MEASURE_NAMES[measure]}{' in percent' * (measure in reader.percentages)}"
            for measure in found.measures
            if measure in reader.percentages
            or (measure != "RSS" and self.heading_key(measure) != heading_key(MEASURE_NAMES[measure]))
        ]
        """What each column was taken to hold, unless its heading says just that."""

    def heading(self, role: str) -> str:
        return self.table.heading(self.columns[role])

    def heading_key(self, role: str) -> str:
        return heading_key(self.table.header.cells[self.columns[role]])

    def cells(self, role: str) -> list[str]:
        return [row.cells[self.columns[role]] for row in self.table.rows]

    def explains_nothing(self, figures: Mapping[str, Figure]) -> bool:
        if "RSS" in figures and self.tss is not None:
            return not self.tss.exceeds(figures["RSS"])
        return any(figures[share].value == 0 for share in ("R2", "R2adj") if share in figures)

    def _separate_counts_from_names(self) -> None:
        """`predictors` may head a count or a list of names."""
        if "predictors" in self.columns and "count" not in self.columns:
            if not self._holds_names("predictors") and any(self.cells("predictors")):
                self.columns["count"] = self.columns.pop("predictors")
        elif "predictors" not in self.columns and "coefficients" in self.columns:
            heading = self.table.header.cells[self.columns["coefficients"]]
            if may_head_names(heading) and self._holds_names("coefficients"):
                self.columns["predictors"] = self.columns.pop("coefficients")

    def _holds_names(self, role: str) -> bool:
        return any(terms_in(cell) and not self.numbers.parse(cell) for cell in self.cells(role))

    def _read_names(self) -> list[str]:
        """A table with no column of names calls each model by its predictors or its size, or else by its place."""
        role = next((r for r in ("model", "predictors", "count", "coefficients") if r in self.columns), None)
        cells = self.cells(role) if role else []
        if role != "model":
            cells = [cell or "null" for cell in cells]
            if not cells or (role != "predictors" and len(set(cells)) < len(cells)) or cells[-1].startswith("+"):
                cells = [f"M{place + 1}" for place in range(len(self.table.rows))]
        names = [name_for_prose(cell, self.table.where(row)) for cell, row in zip(cells, self.table.rows, strict=True)]
        for name, row in zip(names, self.table.rows, strict=True):
            if not name:
                raise QuizgenError(f"{self.table.where(row)}: the model has no name.")
        require_distinct(self.table, zip(names, self.table.rows, strict=True))
        return names

"""Least squares for any subset of a data set's predictors.

One QR factorisation reduces the rows to a small triangle, from which each subset is factorised again. Nothing forms
XᵀX, which would square the condition number.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from quizgen.errors import QuizgenError
from quizgen.maths.prose import counted, listed
from quizgen.solver.data_set.subsets import drops_from
from quizgen.solver.data_set.variables import MAX_COEFFICIENTS, DataSet
from quizgen.subjects.model_selection.search_paths import Drops, Model
from quizgen.tabular.cells import quoted

# A column is a combination of others if they leave less than this share of its length unexplained.
_DEPENDENT = 1e-10
_NEGLIGIBLE_WEIGHT = 1e-6
# Small whole numbers often fit to within their last place. Only a fit this close as well is put down to a formula.
_SHARE_LEFT_BY_ROUNDING = 1e-6
_LEAVE_OUT = "Leave it out with --exclude."


class Coefficient(NamedTuple):
    name: str
    estimate: float
    error: float


class Fits:
    """A model is a tuple of predictors' names. `costs` gives each predictor's number of coefficients."""

    def __init__(self, data: DataSet, *, needs_full: bool = True) -> None:
        """Unless it `needs_full`, a data set may have too few rows for the model with every predictor."""
        variables = [*data.predictors, data.response]
        self._data = data
        self.n = len(data.response.values)
        self.costs = {variable.name: variable.values.shape[1] for variable in data.predictors}
        self.has_full = self.coefficients(tuple(self.costs)) < self.n
        self._variable_of_column = [variable.name for variable in variables for _ in range(variable.values.shape[1])]
        self._columns_of_term = {
            name: [p for p, owner in enumerate(self._variable_of_column) if owner == name] for name in self.costs
        }
        self._columns_by_place = list(self._columns_of_term.values())
        self._require_fittable(data, needs_full)
        matrix = np.hstack([variable.values for variable in variables])
        means = matrix.mean(axis=0)
        matrix -= means
        scales = np.abs(matrix).max(axis=0)
        matrix /= scales
        triangle = np.linalg.qr(matrix, mode="r")
        lengths = np.linalg.norm(triangle, axis=0)
        self._triangle = triangle / lengths
        self._scales = scales * lengths
        self._means = means + [variable.origin for variable in variables for _ in range(variable.values.shape[1])]
        self._tss = float(self._scales[-1]) ** 2
        if self.has_full:
            self._require_independent(data.source)
            self._require_inexact_fit()

    def coefficients(self, model: Model) -> int:
        return 1 + sum(self.costs[term] for term in model)

    def rss(self, model: Model) -> float:
        """Infinite for a model that has too many coefficients for the rows, or no error left."""
        columns = self._columns(model)
        if len(columns) + 1 >= self.n:
            return math.inf
        # The raw form holds R transposed, and skips the work of building Q or tidying R.
        packed, _ = np.linalg.qr(self._triangle[:, [*columns, -1]], mode="raw")
        if not self.has_full and np.abs(np.diag(packed)[:-1]).min(initial=1) < _DEPENDENT:
            return math.inf
        return float(packed[-1, len(columns)]) ** 2 * self._tss

    def drops(self, kept: list[int], free: list[int]) -> Drops:
        """What best subset selection needs to know of a model, from one fit."""
        held = [column for place in kept for column in self._columns_by_place[place]]
        triangle = self._factorised(held + [column for place in free for column in self._columns_by_place[place]])
        widths = [len(self._columns_by_place[place]) for place in free]
        return drops_from(triangle[len(held) :, len(held) :] * math.sqrt(self._tss), free, widths)

    def estimates(self, model: Model) -> list[Coefficient]:
        """The intercept and each slope, with its standard error."""
        columns = self._columns(model)
        slopes, inverse = self._slopes(columns)
        deviation = math.sqrt(self.rss(model) / (self.n - self.coefficients(model)))
        means = self._means[columns]
        intercept = Coefficient(
            "(Intercept)",
            float(self._means[-1] - means @ slopes),
            deviation * math.sqrt(1 / self.n + np.sum((means @ inverse) ** 2)),
        )
        variables = [variable for variable in self._data.predictors if variable.name in model]
        names = [variable.name + level for variable in variables for level in variable.levels[1:] or [""]]
        errors = deviation * np.linalg.norm(inverse, axis=1)
        return [intercept, *map(Coefficient, names, slopes.tolist(), errors.tolist())]

    def _columns(self, model: Model) -> list[int]:
        return [place for term in model for place in self._columns_of_term[term]]

    def _factorised(self, columns: list[int]) -> NDArray[np.float64]:
        """The triangle of these columns, with the response last."""
        return np.asarray(np.linalg.qr(self._triangle[:, [*columns, -1]], mode="r"))

    def _slopes(self, columns: list[int]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """In the data's own units. Also gives the inverse of R, whose product with its transpose is (XᵀX)⁻¹."""
        triangle = self._factorised(columns)
        inverse = np.linalg.inv(triangle[:-1, :-1]) / self._scales[columns, None]
        return inverse @ triangle[:-1, -1] * self._scales[-1], inverse

    def is_exact(self, model: Model) -> bool:
        """Whether the model leaves no more error than the rounding of the file's numbers would."""
        columns, rss = self._columns(model), self.rss(model)
        if rss > _SHARE_LEFT_BY_ROUNDING * self._tss:
            return False
        units = {variable.name: variable.unit if variable.unit < 1 else 0 for variable in self._data.predictors}
        carried = self._slopes(columns)[0] * [units[self._variable_of_column[column]] for column in columns]
        rounding = (self.n - len(columns)) * (self._data.response.unit**2 + np.sum(carried**2)) / 4
        return bool(rss <= max(rounding, _DEPENDENT**2 * self._tss))

    def _require_inexact_fit(self) -> None:
        model = tuple(self.costs)
        if not self.is_exact(model):
            return
        for term in self.costs:
            smaller = tuple(other for other in model if other != term)
            model = smaller if self.is_exact(smaller) else model
        raise _exact_fit(self._data, model, "exactly but for rounding")

    def _require_fittable(self, data: DataSet, needs_full: bool) -> None:
        k = self.coefficients(tuple(self.costs))
        if k > MAX_COEFFICIENTS or (k >= self.n and (needs_full or self.n < 3)):
            dropped = f" once {data.dropped} with missing values are dropped" if data.dropped else ""
            limit = f"needs at least {k + 1} rows, but there are only {self.n}{dropped}"
            forward = ", or use --search forward" if k <= MAX_COEFFICIENTS and self.n >= 3 else ""
            raise QuizgenError(
                f"{data.source}: the full model has {counted(k, 'coefficient')} and "
                f"{limit if k >= self.n else f'the limit is {MAX_COEFFICIENTS}'}. "
                f"Choose fewer with --predictors{forward}."
            )
        for variable in (data.response, *data.predictors):
            if not variable.values.any():
                cure = "There is nothing to predict." if variable is data.response else _LEAVE_OUT
                raise QuizgenError(f"{data.source}: {quoted(variable.name)} is constant over the rows used. {cure}")

    def _require_independent(self, source: str) -> None:
        dependent = np.flatnonzero(np.abs(np.diag(self._triangle)) < _DEPENDENT)
        if not dependent.size:
            return
        place = dependent[0]
        name, earlier = self._variable_of_column[place], self._triangle[:place]
        weights = np.abs(np.linalg.solve(earlier[:, :place], earlier[:, place]))
        sources = (
            self._variable_of_column[other] for other in np.flatnonzero(weights > _NEGLIGIBLE_WEIGHT * weights.max())
        )
        others = tuple(other for other in dict.fromkeys(sources) if other != name)
        if name in self.costs:
            raise QuizgenError(f"{source}: {quoted(name)} is collinear with {_quoted_terms(others)}. {_LEAVE_OUT}")
        raise _exact_fit(self._data, others, "exactly")


def _exact_fit(data: DataSet, model: Model, how: str) -> QuizgenError:
    return QuizgenError(
        f"{data.source}: the response {quoted(data.response.name)} is fitted {how} by {_quoted_terms(model)}, which "
        "leaves no error to compare models by. Leave out, with --exclude, any column that it was computed from or into."
    )


def _quoted_terms(model: Model) -> str:
    return listed([quoted(term) for term in model])

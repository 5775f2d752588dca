"""A cross-validation curve as a problem gives it: in a plot, in a table of errors or as its folds."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from quizgen.authoring import Axis, Draft, Draw, Guide, Plot, Point, Series, Table, in_full, listed, padded, table
from quizgen.subjects.model_selection.validation.curves import (
    FOLDS,
    Curve,
    draw_curve,
    fold_deviations,
    nudged_deviations,
    training_errors,
)

Folds = dict[str, list[Fraction]]
"""The held-out MSEs of each model whose CV error has to be worked out."""


class Validation(NamedTuple):
    curve: Curve
    tick: Fraction
    """The unit of the curve's whole numbers, and the distance between the plot's grid lines."""

    @property
    def names(self) -> list[str]:
        return [f"M{row + 1}" for row in range(len(self.curve.errors))]

    @property
    def aliases(self) -> dict[str, str]:
        return {name[1:] + noun: name for name in self.names for noun in ("", " predictor", " predictors")}

    def by_model(self, ticks: Iterable[int]) -> dict[str, Fraction]:
        return {name: count * self.tick for name, count in zip(self.names, ticks, strict=True)}

    def printed(self, ticks: Iterable[int]) -> list[str]:
        return padded([in_full(count * self.tick) for count in ticks])

    def table(self, columns: Mapping[str, Sequence[str]]) -> Table:
        return table({"Model": self.names, **columns})

    def plot(self, *, bars: Iterable[int], winner: int | None = None) -> Plot:
        """Without a winner it is the question's plot, which has a grid in place of the limit."""
        barred = set(bars)
        points = tuple(
            Point(row + 1, float(error * self.tick), "", float(bar * self.tick) * (row in barred), row == winner)
            for row, (error, bar) in enumerate(zip(*self.curve, strict=True))
        )
        sizes, curve = Axis("Number of predictors"), [Series(points, style="joined")]
        if winner is None:
            return Plot(sizes, Axis("CV error", step=float(self.tick)), curve)
        return Plot(sizes, Axis("CV error"), curve, [Guide(y=float(self.curve.limit * self.tick))])


def draw_validation(draw: Draw) -> Validation:
    count = draw.shape.pick(draw.by_level((6, 7), (6, 7, 8), (5,)))
    simplest = draw.outcome.integer(0, count - 1)
    lowest = simplest + draw.outcome.pick([gap for gap in (0, 1, 1, 1, 1, 2, 2, 3) if simplest + gap < count])
    curve = draw_curve(draw, count, lowest, simplest, draw.integer(*draw.by_level((3, 4), (6, 18), (4, 7))))
    tick = draw.pick(draw.by_level(("0.5", "1", "2", "5", "10"), ("0.1", "1"), ("0.1", "1", "2")))
    return Validation(curve, Fraction(tick))


def tell_plot(draft: Draft, _: Draw, validation: Validation) -> Folds:
    errors, standard_errors = map(validation.printed, validation.curve)
    draft.givens = {"errors": errors, "standard_errors": standard_errors}
    draft.tell(
        "Each bar reaches one standard error above and below the CV error. Every point and every end of a bar "
        f"is on a grid line, and the lines are {in_full(validation.tick)} apart.",
        validation.plot(bars=range(len(errors))),
    )
    table = validation.table({"CV error": errors, "Standard error": standard_errors})
    draft.explain("Read each point, and half the length of its bar.", table, lead="The plot.")
    return {}


def tell_errors(draft: Draft, draw: Draw, validation: Validation) -> Folds:
    """One CV error has to be worked out, and the training errors are there to tempt."""
    curve = validation.curve
    row = draw.pick([curve.lowest, curve.simplest, draw.integer(0, len(curve.errors) - 1)])
    folds = [curve.errors[row] + deviation for deviation in fold_deviations(draw, curve.standard_errors[row])]
    errors, standard_errors = map(validation.printed, curve)
    errors[row], name = "?", validation.names[row]
    draft.givens = {"errors": errors, "standard_errors": standard_errors, "folds": {name: validation.printed(folds)}}
    training = validation.printed(training_errors(draw, curve))
    draft.tell(
        validation.table({"Training MSE": training, "CV error": errors, "Standard error of CV error": standard_errors}),
        f"The held-out MSEs of {name} are {listed(validation.printed(folds))}.",
    )
    return {name: [error * validation.tick for error in folds]}


def tell_folds(draft: Draft, draw: Draw, validation: Validation) -> Folds:
    curve = validation.curve
    shared = fold_deviations(draw, curve.standard_errors[curve.lowest])
    folds = {
        name: [error + deviation for deviation in (shared if row == curve.lowest else nudged_deviations(draw, shared))]
        for row, (name, error) in enumerate(zip(validation.names, curve.errors, strict=True))
    }
    draft.givens = {"folds": {name: validation.printed(errors) for name, errors in folds.items()}}
    columns = zip(*folds.values(), strict=True)
    draft.tell(
        f"Estimate a CV error’s standard error as that of a mean, from the sample standard deviation of its {FOLDS} "
        "MSEs. The table gives the held-out MSEs.",
        validation.table({f"Fold {fold}": validation.printed(column) for fold, column in enumerate(columns, start=1)}),
    )
    return {name: [error * validation.tick for error in errors] for name, errors in folds.items()}

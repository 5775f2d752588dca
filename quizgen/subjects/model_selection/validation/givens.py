"""A cross-validation curve as a problem shows it: its models, its numbers and its plot."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from quizgen.authoring import Axis, Draft, Draw, Guide, Plot, Point, Series, Table, in_full, listed, padded
from quizgen.subjects.model_selection.validation.curves import (
    FOLDS,
    Curve,
    draw_curve,
    fold_deviations,
    jostled,
    training_errors,
)

Folds = dict[str, list[Fraction]]
"""The held-out MSEs of each model whose CV error has to be worked out."""


class Trial(NamedTuple):
    curve: Curve
    tick: Fraction

    @property
    def names(self) -> list[str]:
        return [f"M{row + 1}" for row in range(len(self.curve.errors))]

    @property
    def limit(self) -> int:
        return self.curve.errors[self.curve.lowest] + self.curve.spreads[self.curve.lowest]

    @property
    def aliases(self) -> dict[str, str]:
        return {name[1:] + noun: name for name in self.names for noun in ("", " predictor", " predictors")}

    def by_model(self, ticks: Iterable[int]) -> dict[str, Fraction]:
        return {name: count * self.tick for name, count in zip(self.names, ticks, strict=True)}

    def written(self, ticks: Iterable[int]) -> list[str]:
        return padded([in_full(count * self.tick) for count in ticks])

    def table(self, columns: Mapping[str, Sequence[str]]) -> Table:
        rows = tuple(zip(self.names, *columns.values(), strict=True))
        return Table(("Model", *columns), rows, "l" + "r" * len(columns))

    def plot(self, *, bars: Iterable[int], winner: int | None = None) -> Plot:
        """Without a winner it is the question's plot, which has a grid in place of the limit."""
        barred = set(bars)
        points = tuple(
            Point(row + 1, float(error * self.tick), "", float(spread * self.tick) * (row in barred), row == winner)
            for row, (error, spread) in enumerate(zip(*self.curve, strict=True))
        )
        sizes, curve = Axis("Number of predictors"), [Series(points, style="joined")]
        if winner is None:
            return Plot(sizes, Axis("CV error", step=float(self.tick)), curve)
        return Plot(sizes, Axis("CV error"), curve, [Guide(y=float(self.limit * self.tick))])


def draw_trial(draw: Draw) -> Trial:
    count = draw.shape.pick(draw.by_level((6, 7), (6, 7, 8), (5,)))
    simplest = draw.outcome.integer(0, count - 2)
    lowest = min(simplest + draw.outcome.pick((0, 1, 1, 1, 1, 2, 2, 3)), count - 1)
    curve = draw_curve(draw, count, lowest, simplest, draw.integer(*draw.by_level((3, 4), (6, 18), (4, 7))))
    return Trial(
        curve, Fraction(draw.pick(draw.by_level(("0.5", "1", "2", "5", "10"), ("0.1", "1"), ("0.1", "1", "2"))))
    )


def tell_plot(draft: Draft, _: Draw, trial: Trial) -> Folds:
    errors, spreads = trial.written(trial.curve.errors), trial.written(trial.curve.spreads)
    draft.givens = {"errors": errors, "standard_errors": spreads}
    draft.tell(
        "Each bar reaches one standard error above and below the CV error. Every point and every end of a bar "
        f"is on a grid line, and the lines are {in_full(trial.tick)} apart.",
        trial.plot(bars=range(len(errors))),
    )
    table = trial.table({"CV error": errors, "Standard error": spreads})
    draft.explain("Read each point, and half the length of its bar.", table, lead="The plot.")
    return {}


def tell_summary(draft: Draft, draw: Draw, trial: Trial) -> Folds:
    """One CV error has to be worked out, and the training errors are there to tempt."""
    curve = trial.curve
    row = draw.pick([curve.lowest, curve.within(trial.limit)[0], draw.integer(0, len(curve.errors) - 1)])
    folds = [curve.errors[row] + deviation for deviation in fold_deviations(draw, curve.spreads[row])]
    errors, spreads, name = trial.written(curve.errors), trial.written(curve.spreads), trial.names[row]
    errors[row] = "?"
    draft.givens = {"errors": errors, "standard_errors": spreads, "folds": {name: trial.written(folds)}}
    training = trial.written(training_errors(draw, curve))
    draft.tell(
        trial.table({"Training MSE": training, "CV error": errors, "Standard error of CV error": spreads}),
        f"The held-out MSEs of {name} are {listed(trial.written(folds))}.",
    )
    return {name: [error * trial.tick for error in folds]}


def tell_folds(draft: Draft, draw: Draw, trial: Trial) -> Folds:
    curve = trial.curve
    shared = fold_deviations(draw, curve.spreads[curve.lowest])
    folds = {
        name: [error + deviation for deviation in (shared if row == curve.lowest else jostled(draw, shared))]
        for row, (name, error) in enumerate(zip(trial.names, curve.errors, strict=True))
    }
    draft.givens = {"folds": {name: trial.written(errors) for name, errors in folds.items()}}
    columns = zip(*folds.values(), strict=True)
    draft.tell(
        f"Estimate a CV error’s standard error as that of a mean, from the sample standard deviation of its {FOLDS} "
        "MSEs. The table gives the held-out MSEs.",
        trial.table({f"Fold {fold}": trial.written(column) for fold, column in enumerate(columns, start=1)}),
    )
    return {name: [error * trial.tick for error in errors] for name, errors in folds.items()}

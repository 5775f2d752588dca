"""Curves of error against flexibility, to be read without their names."""

from collections.abc import Callable
from functools import partial

from quizgen.authoring import Axis, Draw, Plot, PlotQuestion, Reading, Series
from quizgen.subjects.basics.statements import themes

_LEVELS = range(1, 6)
_SHAPES = {
    "squared bias": "falls towards 0 as flexibility grows",
    "variance": "starts near 0 and rises with flexibility",
    "irreducible error": "does not depend on the method, and so is level",
    "expected test MSE": "is the sum of three of the other curves, and so lies above them all",
    "expected training MSE": "starts close to the test MSE and keeps falling, to below the irreducible error",
}


def _best_flexibility(draw: Draw) -> Reading:
    best, floor = draw.outcome.pick(_LEVELS), draw.integer(20, 30)
    test = [floor + 5 * abs(level - best) + draw.integer(0, 2) * (level != best) for level in _LEVELS]
    training = [floor - 3 * level + 5 * max(best - level, 0) for level in _LEVELS]
    curves = [
        Series.of(_LEVELS, errors, f"Curve {name}", "joined")
        for name, errors in zip("PQ", draw.shuffled([test, training]), strict=True)
    ]
    return Reading(
        "Five models of increasing flexibility are fitted to one training set. One curve shows their training MSEs, "
        "and the other their MSEs on a large test set.",
        Plot(Axis("Model, from least to most flexible", step=1), Axis("MSE", low=0), curves),
        "Determine which model should be used to predict new observations.",
        {f"Model {level}": "Decide which curve is the test MSE, and judge by that curve alone." for level in _LEVELS},
        f"Model {best}",
        f"The training MSE is the lower curve, which falls with every step in flexibility. Predictions are judged by "
        f"the upper curve, the test MSE, and that is lowest for model {best}.",
    )


def _error_curves(draw: Draw) -> dict[str, Callable[[float], float]]:
    """Each is a function of flexibility, from 0 to 1. They are related as they are for least squares."""
    start, noise = draw.integer(14, 20), draw.integer(7, 10)
    return {
        "squared bias": lambda at: start * (1 - at) ** 3,
        "variance": lambda at: 0.8 * noise * at**2,
        "irreducible error": lambda _: noise,
        "expected test MSE": lambda at: start * (1 - at) ** 3 + noise * (1 + 0.8 * at**2),
        "expected training MSE": lambda at: start * (1 - at) ** 3 + noise * (1 - 0.8 * at**2),
    }


def _name_the_curve(askable: tuple[str, ...], draw: Draw) -> Reading:
    asked, curves = draw.shape.pick(askable), _error_curves(draw)
    named = dict(zip((f"Curve {letter}" for letter in "PQRST"), draw.shuffled(list(curves)), strict=True))
    steps = [step / 8 for step in range(9)]
    series = [
        Series.of(steps, [round(curves[meaning](at), 2) for at in steps], name, "joined")
        for name, meaning in named.items()
    ]
    right = next(name for name, meaning in named.items() if meaning == asked)
    return Reading(
        "The curves show a method’s squared bias, variance, irreducible error, expected training MSE and expected "
        "test MSE, in some order.",
        Plot(Axis("Flexibility", numbered=False), Axis("Squared error", low=0), series),
        f"Determine which curve is the {asked}.",
        {name: f"That is the {meaning}, which {_SHAPES[meaning]}." for name, meaning in named.items()},
        right,
        f"The {asked} {_SHAPES[asked]}. Only {right.replace('C', 'c')} does that.",
    )


_THEMES_OF_ERROR_PARTS = (themes.DECOMPOSITION, themes.ERROR_CURVES, themes.BIAS, themes.VARIANCE, themes.IRREDUCIBLE)

PLOTS = (
    PlotQuestion("plot-of-two-errors", "easy", (themes.ERROR_CURVES,), _best_flexibility, "ISLR 2.2.1"),
    PlotQuestion(
        "plot-of-error-parts",
        "medium",
        _THEMES_OF_ERROR_PARTS,
        partial(_name_the_curve, ("variance", "expected test MSE", "irreducible error")),
        "ISLR 2.2.2",
        given_away_by=("bias-variance",),
    ),
    PlotQuestion(
        "plot-of-falling-errors",
        "hard",
        _THEMES_OF_ERROR_PARTS,
        partial(_name_the_curve, ("squared bias", "expected training MSE")),
        "ISLR 2.2.2",
        given_away_by=("bias-variance", "plot-of-error-parts"),
    ),
)

"""Residual plots, paths of shrinking coefficients, and scatter plots with unusual points."""

from collections.abc import Callable, Sequence
from statistics import correlation, linear_regression, pstdev
from typing import NamedTuple

from quizgen.authoring import Axis, Draw, Guide, Plot, PlotQuestion, Point, Reading, Series, sift
from quizgen.subjects.linear_models.statements import themes

_POINTS = 45


class _Fault(NamedTuple):
    error: Callable[[float, float], float]
    """Gives a point's error from its place along the plot, between -1 and 1, and its plain noise."""
    appearance: str


_FAULTS = {
    "The error variance rises with the mean": _Fault(
        lambda place, noise: noise * (1.15 + place), "a band around zero that widens from left to right"
    ),
    "The error variance falls as the mean rises": _Fault(
        lambda place, noise: noise * (1.15 - place), "a band around zero that narrows from left to right"
    ),
    "The model has missed a curve in the mean": _Fault(
        lambda place, noise: 4 * place**2 + noise / 2, "an arch or a bowl, with both ends on the same side of zero"
    ),
    "One observation is a clear outlier": _Fault(
        lambda place, noise: noise / 2 if place else 4, "a level band of even width, with one point far outside it"
    ),
    "The model’s assumptions look reasonable": _Fault(
        lambda _, noise: noise, "a level band of even width, with no point far outside it"
    ),
}


def _residuals(xs: Sequence[float], ys: Sequence[float]) -> list[float]:
    slope, intercept = linear_regression(xs, ys)
    return [y - intercept - slope * x for x, y in zip(xs, ys, strict=True)]


def _plain_noise(draw: Draw, places: Sequence[float]) -> list[float]:
    """Noise in which chance has made no pattern that could be taken for a fault."""
    third = len(places) // 3

    def is_plain(noise: list[float]) -> bool:
        spreads = [pstdev(noise[start : start + third]) for start in range(0, len(places), third)]
        return max(spreads) < 1.3 * min(spreads) and abs(correlation(noise, [place**2 for place in places])) < 0.12

    return sift(lambda: [draw.uniform(-1, 1) + draw.uniform(-1, 1) for _ in places], is_plain)


def _residual_plot(draw: Draw) -> Reading:
    right, scale, start = draw.outcome.pick(list(_FAULTS)), draw.pick((-8, -5, 5, 8)), 20 * draw.integer(3, 8)
    places = [2 * index / (_POINTS - 1) - 1 for index in range(_POINTS)]
    errors = map(_FAULTS[right].error, places, _plain_noise(draw, places))
    fitted = [round(start + 40 * place + draw.uniform(-1, 1), 1) for place in places]
    residuals = [round(scale * residual, 1) for residual in _residuals(fitted, list(errors))]
    reach, appearance = max(map(abs, residuals)), _FAULTS[right].appearance
    return Reading(
        "The plot shows the residuals of a linear regression against its fitted values.",
        Plot(
            Axis("Fitted value"),
            Axis("Residual", -reach, reach),
            [Series.of(fitted, residuals)],
            [Guide(y=0)],
            f"The points form {appearance}.",
        ),
        "Determine which conclusion the plot best supports.",
        {name: f"That would show as {_FAULTS[name].appearance}." for name in draw.shuffled(list(_FAULTS))},
        right,
        f"The points form {appearance}. The band’s centre shows whether the mean is right, and its width shows the "
        "errors’ standard deviation.",
    )


class _Path(NamedTuple):
    size: Callable[[float, float], float]
    """Gives a slope's size from its least-squares size, at most 1, and the place along the plot, from 0 to 1."""
    appearance: str


# The predictors are uncorrelated, so each path has a closed form.
_PATHS = {
    "Ridge regression, as the penalty grows": _Path(
        lambda size, at: size / (1 + 4 * at), "shrink smoothly in proportion, without ever reaching 0"
    ),
    "Ridge regression, as the penalty falls": _Path(
        lambda size, at: size / (5 - 4 * at), "grow smoothly in proportion, without ever having been 0"
    ),
    "The lasso, as the penalty grows": _Path(
        lambda size, at: max(size - at, 0), "shrink steadily, and reach 0 one after another"
    ),
    "The lasso, as the penalty falls": _Path(
        lambda size, at: max(size - 1 + at, 0), "leave 0 one after another, and then grow steadily"
    ),
    "Subset selection, as the penalty grows": _Path(
        lambda size, at: size * (size > at + 0.05), "keep their full size until each in turn drops straight to 0"
    ),
}


def _coefficient_paths(draw: Draw) -> Reading:
    right, scale = draw.outcome.pick(list(_PATHS)), draw.integer(4, 9)
    sizes = [draw.integer(low, low + 2) / 20 for low in (17, 13, 9, 5)]
    steps, path = [step / 80 for step in range(81)], _PATHS[right]
    series = [
        Series.of(steps, [round(sign * scale * path.size(size, at), 2) for at in steps], style="line")
        for size, sign in zip(sizes, draw.shuffled((1, 1, -1, -1)), strict=True)
    ]
    return Reading(
        "A linear model has four standardized, uncorrelated predictors. Each line follows one estimated slope as the "
        "weight of a penalty is changed.",
        Plot(
            Axis("Successive fits", numbered=False), Axis("Slope"), series, description=f"The slopes {path.appearance}."
        ),
        "Determine what the plot shows, from left to right.",
        {name: f"Then the slopes would {_PATHS[name].appearance}." for name in draw.shuffled(list(_PATHS))},
        right,
        f"The slopes {path.appearance}. A heavier penalty moves slopes towards 0. Ridge regression never gets them "
        "there, the lasso does so gradually, and subset selection does so in one jump.",
    )


_MEASURES = {
    "leverage": "has the predictor value furthest from the mean, and leverage depends on nothing else",
    "residual in absolute value": "lies furthest above or below the fitted line",
    "Cook’s distance": "is both far out along the predictor’s axis and well off the line, so it moves the fit most",
}


def _unusual_points(draw: Draw) -> Reading:
    asked = draw.shape.pick(list(_MEASURES))
    side, lift, slope = draw.pick((-1, 1)), draw.pick((-1, 1)), draw.pick((-0.8, 0.6, 0.9))

    def point(across: float, above: float, label: str = "") -> Point:
        return Point(round(20 + side * across, 1), round(30 + slope * side * across + lift * above, 1), label)

    cloud = [point(draw.uniform(-5, 5), draw.uniform(-1.5, 1.5)) for _ in range(30)]
    places = (
        ((16, -2), "is far out along the predictor’s axis, but close to the line"),
        ((0, -14), "is far from the line, but so central that it can hardly tilt it"),
        ((-11.5, 10), "is well off the line and fairly far out, but is not the most extreme in either way"),
        ((7, 3), "is only a little outside the main cloud"),
        ((-7, -3), "is only a little outside the main cloud"),
    )
    letters = draw.shuffled("PQRST")
    marked = [point(*place, letter) for (place, _), letter in zip(places, letters, strict=True)]
    right = letters[list(_MEASURES).index(asked)]
    fit = linear_regression(*zip(*((each.x, each.y) for each in cloud + marked), strict=True))
    return Reading(
        "The plot shows the data of a simple linear regression, and the line fitted to all the points.",
        Plot(
            Axis("Predictor"),
            Axis("Response"),
            [Series(cloud), Series(sorted(marked, key=lambda each: each.label))],
            [Guide(y=round(fit.intercept, 2), slope=round(fit.slope, 3))],
        ),
        f"Determine which point has the largest {asked}.",
        {f"Point {letter}": f"That point {places[letters.index(letter)][1]}." for letter in sorted(letters)},
        f"Point {right}",
        f"Point {right} {_MEASURES[asked]}.",
    )


PLOTS = (
    PlotQuestion("plot-of-residuals", "easy", (themes.RESIDUAL_PLOTS,), _residual_plot, "ISLR 3.3.3"),
    PlotQuestion("plot-of-paths", "medium", (themes.SPARSITY, themes.TUNING), _coefficient_paths, "ISLR 6.2.2"),
    PlotQuestion("plot-of-unusual-points", "hard", (themes.INFLUENCE, themes.HAT_VALUES), _unusual_points, "Frees 5.4"),
)

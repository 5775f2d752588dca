"""Series and their autocorrelations, from which a model is to be recognised."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import accumulate, pairwise
from statistics import correlation, fmean, pstdev
from typing import NamedTuple

from quizgen.authoring import Axis, Draw, Guide, Plot, PlotQuestion, Reading, Series, sift
from quizgen.subjects.time_series.statements import themes

_PLOTTED_LENGTH, _CORRELOGRAM_LENGTH = 60, 200
_LAGS = range(1, 13)
_LIMIT = round(2 / _CORRELOGRAM_LENGTH**0.5, 3)
_QUARTERLY_EFFECTS = (3, 0, -2, -1)

Values = Sequence[float]


class _Model(NamedTuple):
    build: Callable[[Values], Values]
    """It turns white noise into a series."""
    is_typical: Callable[[Values], bool]
    """Whether what is plotted shows this model's pattern, and no rival's."""
    looks: str
    why: str


def _autocorrelations(values: Values) -> list[float]:
    mean = fmean(values)
    deviations = [value - mean for value in values]
    products = [sum(a * b for a, b in zip(deviations, deviations[lag:], strict=False)) for lag in (0, *_LAGS)]
    return [round(product / products[0], 2) for product in products[1:]]


def _autoregression(slope: float, noise: Values) -> Values:
    return list(accumulate(noise, lambda last, shock: slope * last + shock))


def _walk(noise: Values) -> Values:
    return _autoregression(1, noise)


def _trend(slope: float, noise: Values) -> Values:
    return [slope * time + shock for time, shock in enumerate(noise)]


def _seasons(size: float, noise: Values) -> Values:
    return [size * _QUARTERLY_EFFECTS[time % len(_QUARTERLY_EFFECTS)] + shock for time, shock in enumerate(noise)]


def _trend_strength(values: Values) -> float:
    return abs(correlation(values, range(len(values))))


def _growth_of_spread(values: Values) -> float:
    return pstdev(values[_PLOTTED_LENGTH // 2 :]) / pstdev(values[: _PLOTTED_LENGTH // 2])


def _is_patternless(values: Values) -> bool:
    quarters = [fmean(values[start::4]) for start in range(4)]
    return (
        pstdev(quarters) < 0.25
        and max(map(abs, _autocorrelations(values)[:4])) < 0.15
        and _trend_strength(values) < 0.15
    )


def _are_small(autocorrelations: Values) -> bool:
    return all(abs(value) < _LIMIT for value in autocorrelations)


_SERIES = {
    "White noise": _Model(
        list,
        lambda values: _is_patternless(values) and 0.8 < _growth_of_spread(values) < 1.2,
        "jumps about a fixed level, with an even spread and no pattern",
        "Its mean and variance are constant, and one value says nothing about the next.",
    ),
    "A random walk": _Model(
        _walk,
        lambda values: _trend_strength(values) < 0.5 and _autocorrelations(values)[0] > 0.87,
        "wanders in long swings, with each value close to the last",
        "Each shock stays in the level for good, so nothing draws the series back to a mean or a line.",
    ),
    "A linear trend in time": _Model(
        partial(_trend, 0.15),
        lambda values: _trend_strength(values) > 0.9,
        "scatters evenly about a rising straight line",
        "The shocks do not build up, so the series keeps returning to its line.",
    ),
    "Fixed seasonal effects": _Model(
        partial(_seasons, 2.5),
        lambda values: _trend_strength(values) < 0.15,
        "repeats nearly the same pattern every four periods",
        "Its mean depends on the season, and on nothing else.",
    ),
    "Noise with a growing variance": _Model(
        lambda noise: [shock * (0.2 + time / 15) for time, shock in enumerate(noise)],
        lambda values: _growth_of_spread(values) > 2.3 and _trend_strength(values) < 0.15,
        "stays centred on one level, but swings ever more widely",
        "It is stationary in its mean, and not in its variance.",
    ),
}

_NO_SPIKES = "are all within the limits"
_FAST_DECAY = "start positive and die away within a few lags"
_SLOW_DECAY = "start near 1 and fall only slowly"
_FOURTH_LAGS = "have large positive peaks at lags 4, 8 and 12"
_POSITIVE_AR1 = _Model(
    partial(_autoregression, 0.6),
    lambda r: 0.7 > r[0] > r[1] > r[2] > 0.1 and r[0] > 0.5 and _are_small(r[5:]),
    _FAST_DECAY,
    "In an AR(1) process, the autocorrelation at each lag is the slope raised to that power.",
)

_CORRELOGRAMS = {
    "White noise": _Model(list, _are_small, _NO_SPIKES, "Values of white noise are uncorrelated at every lag."),
    "AR(1) with a slope of ‹0.6›": _POSITIVE_AR1,
    "AR(1) with a slope of ‹-0.6›": _Model(
        partial(_autoregression, -0.6),
        lambda r: r[0] < -0.5 and r[1] > 0.2 and r[2] < -0.1 and _are_small(r[5:]),
        "alternate in sign as they die away",
        _POSITIVE_AR1.why,
    ),
    "A random walk": _Model(
        _walk, lambda r: r[-1] > 0.6, _SLOW_DECAY, "Values of a walk share most of their steps, even many lags apart."
    ),
    "Fixed quarterly effects": _Model(
        partial(_seasons, 1),
        lambda r: r[-1] > 0.5,
        _FOURTH_LAGS,
        "Values a whole year apart share one seasonal effect.",
    ),
}

_DIFFERENCED = {
    "A random walk with drift": _Model(
        lambda noise: _trend(0.5, _walk(noise)),
        _are_small,
        _NO_SPIKES,
        "The differences of a random walk are its steps, which are white noise.",
    ),
    "A linear trend plus white noise": _Model(
        partial(_trend, 0.5),
        lambda r: r[0] < -0.4 and _are_small(r[1:]),
        "have one negative spike, at lag 1",
        "Neighbouring differences share one error, with opposite signs, which gives a correlation of ‹-0.5›.",
    ),
    "Steps that follow AR(1) with a slope of ‹0.6›": _POSITIVE_AR1._replace(
        build=lambda noise: _walk(_POSITIVE_AR1.build(noise))
    ),
    "A strong quadratic trend plus white noise": _Model(
        lambda noise: [0.1 * time**2 + shock for time, shock in enumerate(noise)],
        lambda r: r[-1] > 0.6,
        _SLOW_DECAY,
        "Differencing a quadratic trend leaves a linear one, so the differences are still not stationary.",
    ),
    "Fixed quarterly effects plus white noise": _CORRELOGRAMS["Fixed quarterly effects"],
}


def _draw_typical(draw: Draw, model: _Model, length: int, plotted: Callable[[Values], Values]) -> Values:
    return sift(lambda: plotted(model.build([round(draw.normal(), 2) for _ in range(length)])), model.is_typical)


def _series_plot(draw: Draw) -> Reading:
    right, level = draw.outcome.pick(list(_SERIES)), 10 * draw.integer(6, 12)
    model = _SERIES[right]
    values = [round(level + 3 * value, 1) for value in _draw_typical(draw, model, _PLOTTED_LENGTH, list)]
    series = Series.of(range(1, _PLOTTED_LENGTH + 1), values, style="line")
    return Reading(
        f"The plot shows {_PLOTTED_LENGTH} successive values of a series.",
        Plot(Axis("Time"), Axis("Value"), [series], description=f"The series {model.looks}."),
        "Determine which model describes the series best.",
        {name: f"Such a series {_SERIES[name].looks}." for name in draw.shuffled(list(_SERIES))},
        right,
        f"The series {model.looks}. {model.why}",
    )


def _correlogram(
    draw: Draw, models: Mapping[str, _Model], subject: str, prepare: Callable[[Values], Values]
) -> Reading:
    right = draw.outcome.pick(list(models))
    model = models[right]
    spikes = _draw_typical(draw, model, _CORRELOGRAM_LENGTH, lambda values: _autocorrelations(prepare(values)))
    return Reading(
        f"The plot shows the sample autocorrelations of {subject} of {_CORRELOGRAM_LENGTH} quarterly values. The "
        "dashed lines are two standard errors from 0.",
        Plot(
            Axis("Lag"),
            Axis("Autocorrelation", -1, 1),
            [Series.of(_LAGS, spikes, style="spikes")],
            [Guide(y=_LIMIT), Guide(y=-_LIMIT)],
        ),
        "Determine which model describes the original series best.",
        {name: f"That gives autocorrelations that {models[name].looks}." for name in draw.shuffled(list(models))},
        right,
        f"The autocorrelations {model.looks}. {model.why}",
    )


def _plot_of_levels(draw: Draw) -> Reading:
    return _correlogram(draw, _CORRELOGRAMS, "a series", list)


def _plot_of_differences(draw: Draw) -> Reading:
    subject = "the first differences of a series"
    return _correlogram(draw, _DIFFERENCED, subject, lambda values: [b - a for a, b in pairwise(values)])


PLOTS = (
    PlotQuestion("plot-of-a-series", "easy", (themes.STATIONARITY,), _series_plot, "Frees 7.2 to 7.4"),
    PlotQuestion("plot-of-autocorrelations", "medium", (themes.AUTOCORRELATION,), _plot_of_levels, "Frees 8.1 and 8.2"),
    PlotQuestion("plot-of-differences", "hard", (themes.FILTERING,), _plot_of_differences, "Frees 7.4 and 8.1"),
)

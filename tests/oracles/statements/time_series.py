"""Settles each statement about time series by a seeded computation, or else from a section of Frees."""

from functools import cache

import numpy as np
from scipy import stats
from scipy.signal import lfilter
from statsmodels.regression.linear_model import OLS
from statsmodels.tsa.adfvalues import mackinnoncrit
from statsmodels.tsa.stattools import acf

from tests.oracles.statements.verdicts import compared, either, matching, named, seeded

DEFINITIONS = {
    "stationary-mean": "cannot",
    "stationary-variance": "must",
    "control-chart-purpose": "detecting",
    "range-chart": "variability",
    "control-limits": "three",
    "holdout-last": "the final stretch of",
    "double-smoothing": "linear trend",
    "seasonal-lag": "the value twelve months earlier",
    "unit-root-null": "has",
    "augmented-test": "serial correlation",
    "volatility-models": "variance",
}
"""The true words of the statements that rest on a definition or on a book, and not on a computation."""

CHECKS = {}
check = named(CHECKS)

TIMES = np.arange(1, 61)


@cache
def noise():
    """Many paths of white noise, a row for each."""
    return seeded().normal(size=(8000, len(TIMES)))


def walks(drift=0.0):
    return np.cumsum(drift + noise(), axis=1)


def trends(slope=0.5):
    return slope * TIMES + noise()


def autoregressions(slope, intercept=0.0):
    return lfilter([1], [1, -slope], intercept + noise())


def long_autoregression(slope, intercept=0.0):
    return lfilter([1], [1, -slope], intercept + noise().ravel()[:100_000])[200:]


def correlation(first, second):
    return np.corrcoef(first, second)[0, 1]


def variance_settles(paths):
    return abs(paths[:, -1].var() / paths[:, 29].var() - 1) < 0.1


def is_white(paths):
    return variance_settles(paths) and abs(correlation(paths[:, -1], paths[:, -2])) < 0.05


def is_walk(paths):
    return is_white(np.diff(paths))


def lag_regression(series):
    return OLS(series[1:], np.column_stack([np.ones(len(series) - 1), series[:-1]])).fit()


def smoothed(series, weight):
    return lfilter([1 - weight], [1, -weight], series)


def moving_average(series, length):
    return np.convolve(series, np.ones(length) / length, "valid")


def garch(gamma, delta):
    """Many paths of shocks, and their conditional variances."""
    shocks, variances = np.zeros_like(noise()), np.ones_like(noise())
    for time in range(1, len(TIMES)):
        variances[:, time] = 1 + gamma * shocks[:, time - 1] ** 2 + delta * variances[:, time - 1]
        shocks[:, time] = np.sqrt(variances[:, time]) * noise()[:, time]
    return shocks, variances


@check
def white_noise_stationary():
    return {"white noise process": variance_settles(noise()), "random walk": variance_settles(walks())}


@check
def white_noise_forecast():
    past, future = noise()[:, :-1], noise()[:, -1]
    return compared(np.var(future - past.mean(axis=1)), np.var(future - past[:, -1]), "average", "most recent")


@check
def logs_steady_spread():
    paths = TIMES * np.exp(0.1 * noise())
    return {
        "taking logarithms": variance_settles(np.log(paths)),
        "subtracting the mean": variance_settles(paths - paths.mean(axis=0)),
    }


@check
def stationary_covariance():
    covariance = np.cov(autoregressions(0.6)[:, 30:40], rowvar=False)
    return matching(covariance[2, 5], {"‹y_9›": covariance[6, 9], "‹y_8›": covariance[6, 8]}, 0.08)


@check
def stationary_may_correlate():
    paths = autoregressions(0.5)
    return either(variance_settles(paths) and not is_white(paths), "may be correlated", "must be uncorrelated")


@check
def white_noise_width():
    errors = noise()[:, 20:] - noise()[:, :20].mean(axis=1, keepdims=True)
    return either(np.ptp(errors.std(axis=0)) < 0.06, "keeps the same width", "becomes steadily wider")


@check
def log_differences():
    series = 50 * np.exp(0.01 * walks()[0])
    changes = {"proportional": np.diff(series) / series[:-1], "absolute": np.diff(series)}
    return matching(np.diff(np.log(series)), changes, 0.001)


@check
def averages_chart():
    return compared(noise()[:, :5].mean(axis=1).std(), noise().std(), "closer together", "further apart")


@check
def walk_differences():
    return {"random walk": is_white(np.diff(walks(0.3))), "white noise process": is_walk(np.diff(noise()))}


@check
def walk_variance():
    return {"increases": all(np.diff(walks().var(axis=0)[::10]) > 5), "stays constant": variance_settles(walks())}


@check
def walk_forecast_start():
    past, future = walks(0.2)[:, :-1], walks(0.2)[:, -1]
    errors = [np.mean((future - start - 0.2) ** 2) for start in (past[:, -1], past.mean(axis=1))]
    return compared(*errors, "most recent", "average")


@check
def driftless_walk():
    return {"mean": np.ptp(walks().mean(axis=0)) < 0.3, "variance": variance_settles(walks())}


@check
def walk_width():
    four, one = (stats.iqr(walks()[:, 20 + lead] - walks()[:, 20]) for lead in (4, 1))
    return matching(four / one, {"twice": 2, "four times": 4}, 0.15)


@check
def walk_deviation():
    return compared(np.median(np.diff(walks()).std(axis=1) / walks().std(axis=1)), 0.5, "smaller", "larger")


@check
def spurious_regression():
    paths = walks(0.5)
    return matching(np.median([correlation(*paths[row : row + 2]) for row in range(100)]), {"one": 1, "zero": 0}, 0.1)


@check
def walk_and_trend_agree():
    # No choice of variance could make a growing one match a constant one.
    return {
        "means": np.allclose(walks(0.5).mean(axis=0), trends().mean(axis=0), atol=0.3),
        "variances": variance_settles(walks(0.5)) == variance_settles(trends()),
    }


@check
def lasting_shock():
    models = {"random walk with drift": walks(0.5), "linear trend in time model": trends()}
    return {words: np.polyfit(noise()[:, 5], paths[:, -1], 1)[0] > 0.5 for words, paths in models.items()}


@check
def detrended_walk():
    return either(variance_settles(walks(0.5) - 0.5 * TIMES), "stationary", "not stationary")


@check
def differenced_trend():
    changes = np.diff(trends())
    found = correlation(changes[:, 10], changes[:, 11])
    return matching(found, {"negatively correlated": -0.5, "uncorrelated": 0}, 0.05)


@check
def trend_leverage():
    design = np.vander(TIMES, 2)
    first, *_, last = np.diag(design @ np.linalg.pinv(design))
    return {"as much leverage as": np.isclose(first, last), "less leverage than": first < last - 1e-9}


@check
def unit_root_critical():
    return compared(mackinnoncrit(regression="c", nobs=200)[1], stats.t.ppf(0.05, 198), "further from", "closer to")


@check
def alternating_series():
    return compared(acf((-1) ** TIMES + 0.5 * noise()[0], nlags=1)[1], 0, "negative", "positive")


@check
def ar_zero_slope():
    paths = autoregressions(0, 3)
    return {"white noise process": is_white(paths), "random walk": is_walk(paths)}


@check
def ar_unit_slope():
    return {"‹beta_1 = 1›": is_walk(autoregressions(1, 0.4)), "‹beta_0 = 1›": is_walk(autoregressions(0.4, 1))}


@check
def ar_intercept_free():
    settles = np.array([[variance_settles(autoregressions(slope, level)) for level in (0, 5)] for slope in (0.5, 1.1)])
    return {"‹beta_1›": any(settles[0] != settles[1]), "‹beta_0›": any(settles[:, 0] != settles[:, 1])}


@check
def ar_residuals():
    fit = lag_regression(long_autoregression(0.8))
    return matching(0, {"residuals": acf(fit.resid)[1], "fitted values": acf(fit.fittedvalues)[1]}, 0.05)


@check
def autocorrelation_error():
    spread = np.std([acf(series, nlags=1, fft=False)[1] for series in noise().reshape(-1, 400)[:300]])
    return matching(spread, {"‹1/sqrt(T)›": 1 / 20, "‹1/T›": 1 / 400}, 0.01)


@check
def ar_slope_range():
    return {f"‹beta_1 = {slope}›": variance_settles(autoregressions(slope)) for slope in (-0.8, -1)}


@check
def ar_decay():
    found = acf(long_autoregression(0.7), nlags=4)
    return {"geometrically": np.ptp(found[1:] / found[:-1]) < 0.05, "linearly": np.ptp(np.diff(found)) < 0.05}


@check
def ar_forecast_limit():
    paths = autoregressions(0.6, 2)
    forecast = np.polyval(np.polyfit(paths[:, 20], paths[:, -1], 1), 7)
    return matching(forecast, {"mean of the process": paths[:, 20:].mean(), "latest observation": 7}, 0.15)


@check
def ar_slope_estimate():
    series = long_autoregression(0.6, 2)
    return matching(lag_regression(series).params[1], {"1": acf(series)[1], "2": acf(series)[2]}, 0.01)


@check
def ar_variance():
    return compared(long_autoregression(-0.5).var(), noise().var(), "less", "greater")


@check
def ar_even_lag():
    return compared(acf(long_autoregression(-0.6))[2], 0, "negative", "positive")


@check
def ar_mean():
    candidates = {"‹beta_0/(1 - beta_1)›": 2 / (1 - 0.6), "‹beta_0/(1 - beta_1**2)›": 2 / (1 - 0.6**2)}
    return matching(long_autoregression(0.6, 2).mean(), candidates, 0.05)


@check
def ar_width():
    # Every path starts from one known value, so the spread across paths is that of the forecast error.
    return either(variance_settles(autoregressions(0.8)), "a finite limit", "infinity")


@check
def ar_degrees():
    return matching(lag_regression(noise()[0]).df_resid, {"‹T - 3›": len(TIMES) - 3, "‹T - 2›": len(TIMES) - 2})


@check
def errors_cancel():
    errors = np.array([90, -100, 10])
    return matching(0, {"mean error": errors.mean(), "mean absolute error": abs(errors).mean()})


@check
def average_length():
    return compared(*(np.diff(moving_average(noise()[0], length)).std() for length in (8, 3)), "more", "fewer")


@check
def smoothing_weights():
    weights = np.array([smoothed(TIMES == 1, weight)[:10] for weight in (0.1, 0.5, 0.9)])
    return compared(weights[:, 1:], weights[:, :-1], "less", "more")


@check
def seasonal_indicators():
    design = np.column_stack([np.ones(4), np.eye(4)])
    needed = next(count for count in range(5) if np.linalg.matrix_rank(design[:, : count + 1]) == 4)
    return matching(needed, {"three": 3, "four": 4})


@check
def percentage_units():
    actual, forecast = 20 + noise()[:2]
    measures = {
        "mean absolute percentage error": lambda actual, forecast: np.mean(abs(1 - forecast / actual)),
        "mean square error": lambda actual, forecast: np.mean((actual - forecast) ** 2),
    }
    return {
        words: np.isclose(measure(actual, forecast), measure(100 * actual, 100 * forecast))
        for words, measure in measures.items()
    }


@check
def smoothing_parameter():
    return compared(*(smoothed(np.ones(10), weight) for weight in (0.8, 0.4)), "slowly", "quickly")


@check
def average_update():
    series = noise()[0]
    averages = moving_average(series, 5)
    bars = {"observation that leaves the window": series[:-5], "previous value of the moving average": averages[:-1]}
    return {words: np.array_equal(np.diff(averages) > 0, series[5:] > bar) for words, bar in bars.items()}


@check
def large_shock():
    last, following = garch(0.4, 0)[0][:, -2:].T
    return compared(following[last < -2].var(), following[(last > 0) & (last < 0.5)].var(), "lower", "higher")


@check
def absolute_and_square():
    absolute, root = abs(noise()).mean(axis=1), np.sqrt((noise() ** 2).mean(axis=1))
    return {"greater": not any(absolute > root), "less": not any(absolute < root)}


@check
def smoothing_trails():
    line = 2.0 * TIMES - 50
    return compared(smoothed(line, 0.7)[30:-1], line[31:], "low", "high")


@check
def seasonal_wave():
    angle = 2 * np.pi * TIMES / 12
    fit = OLS(3.7 * np.sin(angle + 1.1), np.column_stack([np.sin(angle), np.cos(angle)])).fit()
    return either(np.allclose(fit.resid, 0), "can", "cannot")


@check
def garch_stationary():
    shocks, variances = garch(0.2, 0.5)
    return either(variances[0, 30:].std() > 0.1 and is_white(shocks), "can still", "can never")


@check
def garch_long_run():
    pairs = [(0.2, 0.5), (0.1, 0.7), (0.4, 0.9)]
    settles = {pair: variance_settles(garch(*pair)[0]) for pair in pairs}
    return {
        words: all(settles[pair] for pair in pairs if combine(pair) < 1)
        for words, combine in {"‹gamma + delta›": np.sum, "‹gamma*delta›": np.prod}.items()
    }


@check
def arch_squares():
    last = garch(0.3, 0)[0][:, -2:].T
    return {"squared shocks": correlation(*last**2) > 0.1, "shocks": abs(correlation(*last)) > 0.1}


@check
def drift_moves_mean():
    return matching(0, {"zero": np.ptp(walks(0).mean(axis=0)), "one": np.ptp(walks(1).mean(axis=0))}, 0.5)


@check
def certain_steps():
    paths = np.cumsum(2 + 0 * noise(), axis=1)
    return matching(0, {"variance": np.ptp(paths.var(axis=0)), "mean": np.ptp(paths.mean(axis=0))})


@check
def walk_on_a_chart():
    return either(variance_settles(walks(0.5) - 0.5 * TIMES), "constant", "growing")


@check
def walk_errors_accumulate():
    errors = walks(0.5) - 0.5 * TIMES
    return {"itself a random walk": is_walk(errors), "a white noise process": is_white(errors)}


@check
def walk_mimics_trend():
    share = np.mean([stats.linregress(TIMES, path).pvalue < 0.05 for path in walks()[:100]])
    return {"often": share > 0.5, "seldom": share < 0.2}


@check
def ar_stationary_condition():
    return {
        "‹beta_1›": not any(variance_settles(autoregressions(slope)) for slope in (-1.1, -1, 1, 1.1)),
        "‹beta_0›": not variance_settles(autoregressions(0.5, intercept=3)),
    }


@check
def ar_last_value():
    series = long_autoregression(0.6)
    second_lag = OLS(series[2:], np.column_stack([series[1:-1], series[:-2]])).fit().params[1]
    return either(abs(second_lag) < 0.02, "the latest observation alone", "the two latest observations")

"""Autocorrelations, and the moments, forecasts and fit of an AR(1) model.

- Easy: Find or test a sample autocorrelation, or find a given model's autocorrelation and variance.
- Medium: Forecast from a fitted model, with the standard error and a limit of the interval.
- Hard: Fit the model to a short series, and estimate the errors' variance.
"""

from quizgen.authoring import Asked, Draft, Draw, Lesson, MultipleChoice, kind
from quizgen.subjects.model_selection.mistakes import OTHER_CONVENTION
from quizgen.subjects.time_series import mistakes
from quizgen.subjects.time_series.ar1_fit import INTERCEPT, RESIDUAL_VARIANCE, ask_fit
from quizgen.subjects.time_series.ar1_forecast import FORECAST_ERROR, NEXT, ask_forecast
from quizgen.subjects.time_series.ar1_moments import DECAY, SERIES_VARIANCE, ask_moments
from quizgen.subjects.time_series.autocorrelation import AUTOCORRELATION, ask_autocorrelation, draw_series
from quizgen.subjects.time_series.correlogram import NOISE_ERROR, ask_correlogram
from quizgen.subjects.time_series.series import SYMBOLS


@kind(
    "ar1",
    title="Autocorrelation and the AR(1) model",
    summary="Autocorrelations, and an AR(1) model's moments, forecasts and fit",
    topic="time-series",
    minutes=5,
    formulas=[AUTOCORRELATION, NOISE_ERROR, DECAY, SERIES_VARIANCE, INTERCEPT, RESIDUAL_VARIANCE, NEXT, FORECAST_ERROR],
    symbols=SYMBOLS
    | {
        "T": "the number of values",
        "ybar": "the mean of the series",
        "j": "the lag",
        "r_1": "the lag 1 autocorrelation",
        "beta_1": "the slope",
        "sigma2": "the errors’ variance",
        "b_0": "the fitted intercept",
        "b_1": "the fitted slope",
        "e": "a residual",
        "ebar": "the residuals’ mean",
        "yhat": "a forecast, or the value itself if it is known",
        "s": "the errors’ estimated standard deviation",
        "i": "each whole number from 0 to one less than the lead",
        "P": "the sum of the products of paired deviations",
        "Q": "the sum of all the squared deviations",
        "r": "the sample autocorrelation at that lag",
        "se_r": "its standard error",
        "y_T": "the last value",
        "se": "the forecast’s standard error",
        "q": "the stated ‹t› value",
    },
    mistakes=[
        mistakes.DENOMINATOR_SHORTENED,
        mistakes.INTERCEPT_AS_MEAN,
        mistakes.RESIDUALS_UNCENTRED,
        mistakes.RESIDUAL_DIVISOR,
        mistakes.WALK_ERROR,
        mistakes.SLOPE_UNSQUARED,
        mistakes.OTHER_LAG,
        mistakes.SERIES_UNCENTRED,
        mistakes.SUMS_AVERAGED,
        mistakes.PRODUCT_SIGNS,
        mistakes.PAIR_MISSED,
        mistakes.LENGTH_UNROOTED,
        mistakes.LIMIT_FOR_ERROR,
        mistakes.NEGATIVE_LAGS_MISSED,
        mistakes.SLOPE_TIMES_LAG,
        mistakes.VARIANCE_FACTOR,
        mistakes.DEVIATION_FOR_VARIANCE,
        mistakes.SLOPE_SIGN,
        mistakes.INTERCEPT_ONCE,
        mistakes.MEAN_AS_FORECAST,
        mistakes.LAST_VALUE_AS_FORECAST,
        mistakes.LEAD_OMITTED,
        mistakes.LEAD_MISCOUNTED,
        *mistakes.INTERVAL_MISTAKES,
        OTHER_CONVENTION,
    ],
    lesson=Lesson(
        "An autocorrelation measures how closely a series follows its own past. The AR(1) model, "
        "‹y_t = beta_0 + beta_1*y[t - 1] + epsilon_t›, regresses each value on the one before. Its slope is estimated "
        "by the lag 1 autocorrelation, and it is forecast by applying its equation one step at a time.",
        "Each period keeps a share ‹beta_1› of the last deviation from the mean. So correlations fade as powers of the "
        "slope, and an error from ‹i› periods back adds only ‹beta_1**(2*i)› times its variance to a forecast’s. The "
        "fit has ‹T - 1› residuals and two coefficients, which leaves ‹T - 3› degrees of freedom.",
        "Frees 8.1 to 8.4",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    forms = draw.by_level(
        (_autocorrelation, _autocorrelation, ask_correlogram, ask_moments), (ask_forecast,), (ask_fit,)
    )
    return draw.shape.pick(forms)(draft, draw)


def _autocorrelation(draft: Draft, draw: Draw) -> Asked:
    lag = draw.shape.pick((1, 1, 2))
    prompt = f"Calculate the sample autocorrelation at lag {lag}."
    # Among the options a tidy value would stand out, because the mistakes lead to untidy ones.
    values = draw_series(draw, lag, in_tenths=draw.style == "open")
    _, correlation = ask_autocorrelation(draft, draw, values, lag, prompt)
    draft.warn_of(correlation, mistakes.DENOMINATOR_SHORTENED)
    return correlation

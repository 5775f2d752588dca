"""Autocorrelations, and the autoregressive model of order one."""

from quizgen.authoring import Statement
from quizgen.subjects.time_series.statements import assumptions, themes

STATEMENTS = (
    Statement(
        "alternating-series",
        "easy",
        (themes.AUTOCORRELATION,),
        "A series that tends to switch sides of its mean from each period to the next has a {negative|positive} lag 1 "
        "autocorrelation.",
        "Neighbouring deviations from the mean mostly have opposite signs, so their products are mostly below zero.",
        "Frees 8.1",
        given_away_by=("ar1",),
    ),
    Statement(
        "ar-zero-slope",
        "easy",
        (themes.AR_COEFFICIENTS, themes.WHITE_NOISE),
        "With ‹beta_1 = 0›, the AR(1) equation describes a {white noise process|random walk}.",
        "The previous value drops out, which leaves a constant plus an independent error.",
        "Frees 8.2",
        assumes=assumptions.AR,
        given_away_by=("ar1",),
    ),
    Statement(
        "ar-unit-slope",
        "easy",
        (themes.AR_COEFFICIENTS, themes.FILTERING),
        "The AR(1) equation describes a random walk, perhaps with drift, whenever {‹beta_1 = 1›|‹beta_0 = 1›}.",
        "With a slope of 1, each value is the last one plus a white noise step. The intercept is then the drift, and "
        "may be anything.",
        "Frees 8.2",
        assumes=assumptions.AR,
    ),
    Statement(
        "ar-intercept-free",
        "easy",
        (themes.AR_COEFFICIENTS,),
        "Whether an AR(1) process can be stationary depends on {‹beta_1›|‹beta_0›} and not on {‹beta_0›|‹beta_1›}.",
        "Shocks die away when the slope is strictly between −1 and 1. The intercept merely sets the level around "
        "which the series moves.",
        "Frees 8.2",
        assumes=assumptions.AR,
    ),
    Statement(
        "ar-residuals",
        "easy",
        (themes.AR_FIT,),
        "If an AR(1) model suits a strongly autocorrelated series, its {residuals|fitted values} should show little "
        "autocorrelation.",
        "The residuals stand in for white noise errors. The fitted values are a linear function of the lagged series, "
        "and so keep its autocorrelation.",
        "Frees 8.3",
    ),
    Statement(
        "autocorrelation-error",
        "medium",
        (themes.AUTOCORRELATION,),
        "For a long white noise series of ‹T› values, the standard error of the lag 1 sample autocorrelation is about "
        "{‹1/sqrt(T)›|‹1/T›}.",
        "Its variance is about ‹1/T›. An autocorrelation beyond ‹2/sqrt(T)› in size is therefore significant at about "
        "the 5% level.",
        "Frees 8.1",
        given_away_by=("ar1", "plot-of-autocorrelations", "plot-of-differences"),
    ),
    Statement(
        "ar-slope-range",
        "medium",
        (themes.AR_COEFFICIENTS,),
        "An AR(1) process with {‹beta_1 = -0.8›|‹beta_1 = -1›} can be stationary.",
        "Stationarity needs ‹abs(beta_1) < 1›. At −0.8 the effect of a shock alternates in sign as it fades, but at "
        "−1 it never fades.",
        "Frees 8.2",
        assumes=assumptions.AR,
        given_away_by=("ar1",),
    ),
    Statement(
        "ar-decay",
        "medium",
        (themes.AR_MOMENTS, themes.STATIONARITY),
        "In a stationary AR(1) process with a positive slope, the autocorrelations decrease {geometrically|linearly} "
        "with the lag.",
        "Each further lag multiplies the autocorrelation by the slope once more, so it nears zero without reaching it.",
        "Frees 8.2",
        given_away_by=("ar1",),
    ),
    Statement(
        "ar-forecast-limit",
        "medium",
        (themes.AR_FORECAST,),
        "As the lead grows, the forecasts of a stationary AR(1) process always approach the {mean of the "
        "process|latest observation}.",
        "Each step multiplies the distance from the mean by the slope, so the influence of the latest observation "
        "fades away.",
        "Frees 8.4",
    ),
    Statement(
        "ar-slope-estimate",
        "medium",
        (themes.AR_FIT, themes.AR_MOMENTS),
        "For any long, stationary AR(1) series, the conditional least squares slope is close to the lag {1|2} sample "
        "autocorrelation.",
        "A regression slope is a correlation times a ratio of standard deviations. A series and its first lag have "
        "almost the same spread, so the ratio is about 1.",
        "Frees 8.3",
        given_away_by=("ar1",),
    ),
    Statement(
        "ar-variance",
        "hard",
        (themes.AR_MOMENTS,),
        "In a stationary AR(1) process with a negative slope, the variance of the series is {greater|less} than the "
        "variance of the errors.",
        "The variance of the series is ‹sigma2/(1 - beta_1**2)›, where ‹sigma2› is that of the errors. The slope is "
        "squared, so its sign makes no difference.",
        "Frees 8.3",
        assumes=assumptions.AR,
        given_away_by=("ar1",),
    ),
    Statement(
        "ar-even-lag",
        "hard",
        (themes.AR_MOMENTS, themes.AUTOCORRELATION),
        "In a stationary AR(1) process with ‹beta_1 = -0.6›, the autocorrelation at lag 2 is {positive|negative}.",
        "The autocorrelation at lag ‹k› is ‹beta_1**k›, so the signs alternate: −0.6, then 0.36, then −0.216.",
        "Frees 8.2",
        assumes=assumptions.AR,
        given_away_by=("ar1",),
    ),
    Statement(
        "ar-mean",
        "hard",
        (themes.AR_MOMENTS, themes.AR_FORECAST),
        "The mean of a stationary AR(1) process is always {‹beta_0/(1 - beta_1)›|‹beta_0/(1 - beta_1**2)›}.",
        "Taking expectations gives ‹mu = beta_0 + beta_1*mu›. The squared slope belongs in the formula for the "
        "variance.",
        "Frees 8.2",
        assumes=assumptions.AR,
        given_away_by=("ar1",),
    ),
    Statement(
        "ar-width",
        "hard",
        (themes.AR_FORECAST,),
        "As the lead grows, the width of the forecast interval for a stationary AR(1) process tends to {a finite "
        "limit|infinity}.",
        "Future shocks enter with geometrically shrinking weights, so the forecast error’s variance tends to the "
        "variance of the series. A random walk’s has no ceiling.",
        "Frees 8.4",
        assumes=assumptions.KNOWN,
        given_away_by=("ar1",),
    ),
    Statement(
        "ar-degrees",
        "hard",
        (themes.AR_FIT,),
        "Fitting an AR(1) model with an intercept to ‹T› values by conditional least squares leaves {‹T - 3›|‹T - 2›} "
        "residual degrees of freedom.",
        "The first value has no predecessor, so there are ‹T - 1› residuals. Two coefficients are estimated from them.",
        "Frees 8.3",
        given_away_by=("ar1",),
    ),
    Statement(
        "ar-stationary-condition",
        "easy",
        (themes.AR_COEFFICIENTS,),
        "In a stationary AR(1) process, the absolute value of {‹beta_1›|‹beta_0›} must be less than 1.",
        "Each shock is multiplied by ‹beta_1› once in every later period, and has to die away. The intercept merely "
        "sets the level.",
        "Frees 8.2",
        assumes=assumptions.AR,
    ),
    Statement(
        "ar-last-value",
        "easy",
        (themes.AR_FORECAST, themes.AR_COEFFICIENTS),
        "With its coefficients known, an AR(1) model forecasts the next value from {the latest observation alone|the "
        "two latest observations}.",
        "The order of an autoregression is the number of lags that it uses. Earlier values matter through their "
        "effect on the latest one, and add nothing to it.",
        "Frees 8.2",
        given_away_by=("ar1", assumptions.AR),
    ),
)

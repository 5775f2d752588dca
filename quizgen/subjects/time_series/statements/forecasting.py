"""Smoothing, seasons, changing volatility, and the judging of forecasts."""

from quizgen.authoring import Statement
from quizgen.subjects.time_series.statements import assumptions, themes

STATEMENTS = (
    Statement(
        "holdout-last",
        "easy",
        (themes.FORECAST_ERRORS,),
        "To compare forecasting models out of sample, the usual validation subsample is {the final stretch of|a "
        "random selection from} the series.",
        "A forecaster has the past and needs the future. Holding out scattered points would let the model learn from "
        "values later than those it is tested on.",
        "Frees 7.6",
        given_away_by=("forecast-errors",),
    ),
    Statement(
        "errors-cancel",
        "easy",
        (themes.FORECAST_ERRORS,),
        "Large forecast errors of opposite signs can cancel in the {mean error|mean absolute error}.",
        "The mean error keeps the signs, so it measures bias and can be near zero for poor forecasts. Absolute values "
        "cannot offset one another.",
        "Frees 7.6",
        given_away_by=("forecast-errors",),
    ),
    Statement(
        "average-length",
        "easy",
        (themes.MOVING_AVERAGE,),
        "Using {more|fewer} observations in a moving average tends to give a smoother series.",
        "Each observation counts for less in a longer window, so noise moves the average less. The price is a slower "
        "response to real change.",
        "Frees 9.1",
    ),
    Statement(
        "smoothing-weights",
        "easy",
        (themes.EXPONENTIAL_SMOOTHING, themes.MOVING_AVERAGE),
        "In exponential smoothing, an observation gets {less|more} weight as it becomes older.",
        "Each update multiplies all the earlier weights by the same number between 0 and 1, so old data fade away.",
        "Frees 9.2",
        given_away_by=("smoothing", assumptions.SMOOTH, "trailing-forecasts"),
    ),
    Statement(
        "seasonal-indicators",
        "easy",
        (themes.SEASONALITY,),
        "To give each quarter of the year its own level, a regression with an intercept needs {three|four} binary "
        "variables.",
        "The intercept serves as one quarter’s level. A fourth binary variable would make the four add up to the "
        "intercept’s column.",
        "Frees 7.2",
    ),
    Statement(
        "volatility-models",
        "easy",
        (themes.VOLATILITY,),
        "ARCH and GARCH models describe how the conditional {variance|mean} of a series changes over time.",
        "They let the size of recent shocks set the spread of the next one. That captures the calm and stormy spells "
        "of financial returns.",
        "Frees 9.5",
        given_away_by=("garch", assumptions.GARCH),
    ),
    Statement(
        "percentage-units",
        "medium",
        (themes.FORECAST_ERRORS,),
        "Restating a series and its forecasts in cents instead of dollars never changes the {mean absolute percentage "
        "error|mean square error}.",
        "A percentage error divides by the actual value, so the units cancel. The mean square error is multiplied by "
        "10,000.",
        "Frees 7.6",
        given_away_by=("forecast-errors",),
    ),
    Statement(
        "smoothing-parameter",
        "medium",
        (themes.EXPONENTIAL_SMOOTHING,),
        "Raising ‹w› makes the exponentially smoothed series respond more {slowly|quickly} to a shift in level.",
        "Here ‹w› is the weight on the past. The newest observation gets ‹1 - w›, so a larger ‹w› smooths more "
        "heavily.",
        "Frees 9.2",
        assumes=assumptions.SMOOTH,
        given_away_by=("smoothing",),
    ),
    Statement(
        "double-smoothing",
        "medium",
        (themes.EXPONENTIAL_SMOOTHING,),
        "Double exponential smoothing is designed for a series with a {linear trend|seasonal cycle}.",
        "The gap between the singly and doubly smoothed series estimates a slope. Seasons need a component of their "
        "own, as in the Holt–Winters method.",
        "Frees 9.2",
        given_away_by=("smoothing",),
    ),
    Statement(
        "average-update",
        "medium",
        (themes.MOVING_AVERAGE,),
        "A moving average of the last five values rises exactly when the new observation exceeds the {observation "
        "that leaves the window|previous value of the moving average}.",
        "Four of the five terms stay. The average changes by one fifth of the entering value less the leaving one.",
        "Frees 9.1",
        given_away_by=("smoothing",),
    ),
    Statement(
        "seasonal-lag",
        "medium",
        (themes.SEASONALITY,),
        "For monthly data with a yearly cycle, a seasonal autoregression of order one regresses each value on {the "
        "value twelve months earlier|all twelve values before it}.",
        "It uses the same month of the year before, and skips the lags in between. Using all twelve would be an "
        "ordinary AR(12) model.",
        "Frees 9.3",
    ),
    Statement(
        "large-shock",
        "medium",
        (themes.VOLATILITY,),
        "In an ARCH(1) model with positive parameters, a large negative shock leads to a {higher|lower} conditional "
        "variance next period than a small positive shock does.",
        "The shock enters through its square, so its size matters and its sign does not. Large moves therefore come "
        "in clusters.",
        "Frees 9.5",
        given_away_by=("garch", assumptions.GARCH),
    ),
    Statement(
        "absolute-and-square",
        "hard",
        (themes.FORECAST_ERRORS,),
        "For one set of forecasts, the mean absolute error can never be {greater|less} than the square root of the "
        "mean square error.",
        "Squaring gives large errors extra weight. The two are equal when all errors have one size, and otherwise the "
        "root of the mean square is the larger.",
        "Frees 7.6",
    ),
    Statement(
        "smoothing-trails",
        "hard",
        (themes.EXPONENTIAL_SMOOTHING, themes.MOVING_AVERAGE),
        "On a series that rises along a straight line, single exponential smoothing eventually gives forecasts that "
        "are always too {low|high}.",
        "The smoothed value is an average of past values, and all of them lie below the next one. Double smoothing "
        "corrects for this lag.",
        "Frees 9.2",
    ),
    Statement(
        "seasonal-wave",
        "hard",
        (themes.SEASONALITY,),
        "A seasonal sine wave of known period, but unknown amplitude and phase, {can|cannot} be fitted by linear "
        "regression.",
        "A shifted sine wave is a weighted sum of a sine and a cosine of the same period. Both are known functions of "
        "time, and so serve as predictors.",
        "Frees 9.3",
    ),
    Statement(
        "garch-stationary",
        "hard",
        (themes.VOLATILITY, themes.STATIONARITY),
        "A process whose conditional variance changes from one period to the next {can still|can never} be weakly "
        "stationary.",
        "Stationarity concerns the unconditional variance, which averages over all possible pasts. A GARCH process "
        "can hold that constant.",
        "Frees 9.5",
        given_away_by=("garch",),
    ),
    Statement(
        "garch-long-run",
        "hard",
        (themes.VOLATILITY,),
        "A GARCH(1,1) process has a finite long-run variance whenever {‹gamma + delta›|‹gamma*delta›} is less than 1.",
        "On average each period passes on the share ‹gamma + delta› of its variance. If that is below 1, the variance "
        "settles at ‹w/(1 - gamma - delta)›.",
        "Frees 9.5",
        assumes=assumptions.GARCH,
        given_away_by=("garch",),
    ),
    Statement(
        "arch-squares",
        "hard",
        (themes.VOLATILITY, themes.AUTOCORRELATION),
        "In a stationary ARCH(1) process with positive parameters and a finite fourth moment, the {squared "
        "shocks|shocks} are autocorrelated but the {shocks|squared shocks} are not.",
        "The past says how large the next shock is likely to be, but nothing about its sign. The shocks are "
        "uncorrelated without being independent.",
        "Frees 9.5",
    ),
)

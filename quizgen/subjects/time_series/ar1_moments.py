"""The question on a given AR(1) model's autocorrelation and variance."""

from quizgen.authoring import Asked, Draft, Draw, Formula, Quantity, in_full, solve
from quizgen.subjects.time_series import mistakes
from quizgen.subjects.time_series.ar1_model import SLOPES, model_equation
from quizgen.subjects.time_series.scenarios import STEADY

DECAY = Formula("rho_j", "beta_1**j")
SERIES_VARIANCE = Formula("sigma2_y", "sigma2/(1 - beta_1**2)")
_OTHER_POWER = "That is the autocorrelation at another lag. The slope’s power is the lag itself."


def ask_moments(draft: Draft, draw: Draw) -> Asked:
    slope, mean, lag = draw.pick(SLOPES), 5 * draw.integer(8, 30), draw.integer(2, 3)
    intercept, noise = mean * (1 - slope), draw.integer(15, mean) * (1 - slope**2)
    draft.tell(
        f"{draw.pick(STEADY)} The series follows the stationary AR(1) model {model_equation(intercept, slope)}, "
        f"whose errors have variance {in_full(noise)}."
    )
    draft.show_formulas(DECAY, SERIES_VARIANCE)
    draft.givens = {"intercept": in_full(intercept), "slope": in_full(slope), "noise": in_full(noise), "lag": lag}
    decay = draft.ask_number(
        Quantity(
            "model-autocorrelation",
            "Follow a deviation from the mean forward, one period at a time.",
            minimum=-1,
            maximum=1,
        ),
        f"Calculate the model’s autocorrelation at lag {lag}.",
        solve(DECAY, beta_1=slope, j=lag),
        [
            mistakes.OTHER_LAG.changes(_OTHER_POWER, j=lag - 1),
            mistakes.OTHER_LAG.changes(_OTHER_POWER, j=lag + 1),
            mistakes.SLOPE_TIMES_LAG.uses(DECAY.altered("**", "*")),
        ],
    )
    variance = draft.ask_number(
        Quantity(
            "series-variance",
            "Take the variance of both sides. Stationarity makes it the same at both times.",
            positive=True,
        ),
        "Calculate the variance of ‹y_t›.",
        solve(SERIES_VARIANCE, sigma2=noise, beta_1=slope),
        [
            mistakes.SLOPE_UNSQUARED.uses(SERIES_VARIANCE.altered("beta_1**2", "beta_1")),
            mistakes.VARIANCE_FACTOR.uses(SERIES_VARIANCE.altered("/", "*")),
            mistakes.VARIANCE_FACTOR.uses(SERIES_VARIANCE.altered("(1 - beta_1**2)", "(1 - abs(beta_1))**2")),
            mistakes.VARIANCE_FACTOR.uses(SERIES_VARIANCE.altered("(1 - beta_1**2)", "beta_1**2")),
            mistakes.VARIANCE_FACTOR.changes(beta_1=0),
            mistakes.DEVIATION_FOR_VARIANCE.uses(SERIES_VARIANCE.altered("sigma2", "sigma2**2")),
            mistakes.DEVIATION_FOR_VARIANCE.uses(SERIES_VARIANCE.altered("sigma2", "sqrt(sigma2)")),
        ],
    )
    draft.explain("Each period multiplies the correlation by the slope.", decay, lead="The autocorrelation.")
    draft.explain(
        "Taking variances gives ‹sigma2_y = beta_1**2*sigma2_y + sigma2›, in which the intercept plays no part.",
        variance,
        lead="The variance.",
    )
    draft.warn_of(variance, mistakes.SLOPE_UNSQUARED)
    return variance

"""Questions on Pearson residuals, and on the dispersion that they estimate."""

from fractions import Fraction

from quizgen.authoring import Asked, Draft, Draw, Formula, Quantity, in_full, listed, require, sift, solve, table
from quizgen.subjects.averages import summing_to_zero
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.glm import mistakes
from quizgen.subjects.linear_models.glm.studies import AMOUNTS, COUNTS
from quizgen.subjects.model_selection.mistakes import INTERCEPT_NOT_COUNTED, SIGN_REVERSED

PEARSON = Formula("r", "(y - mu)/sqrt(V)")
PEARSON_STATISTIC = Formula("X2", "sum((y - mu)**2/mu)")
DISPERSION = Formula("phihat", "X2/(n - k)")
ADJUSTED_ERROR = Formula("se_adjusted", "se*sqrt(phihat)")
_VARIANCES = {"Poisson": Formula("V", "phi*mu"), "gamma": Formula("V", "phi*mu**2")}


_VARIANCE = Quantity("variance", "The distribution says how the variance grows with the mean.", positive=True)
_RESIDUAL = Quantity("pearson", "Ask how many standard deviations the observation lies from its fitted mean.")
_STATISTIC = Quantity(
    "chi-square", "Set each squared miss against the variance that a Poisson count would have.", minimum=0
)
_ESTIMATE = Quantity(
    "dispersion", "Average the squared Pearson residuals, allowing for what was fitted.", positive=True
)
_ERROR = Quantity("standard-error", "The dispersion multiplies every variance.", positive=True)


def write_pearson(draft: Draft, draw: Draw) -> Asked:
    family = draw.pick(list(_VARIANCES))
    if family == "Poisson":
        study, model = draw.pick(COUNTS), "an overdispersed Poisson GLM"
        mu, phi = draw.decimal(1.5, 5, 0.5) ** 2, draw.pick([Fraction(root, 10) ** 2 for root in (12, 14, 15, 16, 20)])
        y = Fraction(draw.integer(round(mu / 3), round(2 * mu + 2)))
    else:
        study, model = draw.pick(AMOUNTS), "a gamma GLM"
        mu, phi = draw.decimal(2, 12, 0.5), draw.decimal(0.4, 0.8) ** 2
        y = draw.decimal(float(mu) * 0.3, float(mu) * 2.2)
    require(abs(y - mu) >= 1)
    draft.tell(
        f"{study.opening(draw, model)} The dispersion parameter is ‹phi = {in_full(phi)}›. For one {study.case}, the "
        f"fitted mean is {in_full(mu)} and the observed value is {in_full(y)}. The variance in a Pearson "
        "residual here includes ‹phi›."
    )
    draft.show_formulas(PEARSON)
    draft.givens = as_givens("pearson", family=family, y=y, mu=mu, phi=phi)

    formula, other = _VARIANCES[family], _VARIANCES["gamma" if family == "Poisson" else "Poisson"]
    slips = [
        mistakes.DISPERSION_OMITTED.changes(phi=1),
        mistakes.WRONG_POWER.uses(other),
        mistakes.VARIANCE_AT_OBSERVED.changes(mu=y),
    ]
    prompt = f"Calculate the estimated variance of this {study.case}’s response."
    variance = draft.ask_number(_VARIANCE, prompt, solve(formula, phi=phi, mu=mu), slips)
    slips = [
        mistakes.VARIANCE_UNROOTED.uses(PEARSON.altered("sqrt", "")),
        mistakes.RESIDUAL_UNSCALED.uses(Formula("r", "y - mu")),
        SIGN_REVERSED.uses(
            PEARSON.altered("y - mu", "mu - y"), "A residual is the observed value less the fitted one."
        ),
        mistakes.RESIDUAL_SQUARED.uses(Formula("r", "(y - mu)**2/V")).optional(),
    ]
    prompt = f"Calculate the Pearson residual for this {study.case}."
    residual = draft.ask_number(_RESIDUAL, prompt, solve(PEARSON, y=y, mu=mu, V=variance), slips)
    draft.explain(f"In {model}, the variance is {formula}.", variance, lead="The variance.")
    draft.explain(
        "Divide the raw residual by the standard deviation. That puts cases with different means on one scale.",
        residual,
        lead="The residual.",
    )
    draft.warn_of(residual, mistakes.VARIANCE_UNROOTED)
    return residual


def write_dispersion(draft: Draft, draw: Draw) -> Asked:
    study, (k, size) = draw.pick(COUNTS), draw.pick(((2, 3), (3, 2), (2, 4)))
    n, means = k * size, draw.sample((2, 4, 5, 8, 10), k)
    # A factor's fitted means are its groups' averages, so each group's residuals add up to 0.
    y = [mean + residual for mean in means for residual in _draw_residuals(draw, mean, size)]
    mu = [mean for mean in means for _ in range(size)]
    levels = study.levels[:k]
    error = Fraction(round(100 * (1 / (size * means[0]) + 1 / (size * means[1])) ** 0.5), 100)
    draft.tell(
        f"{study.opening(draw, 'a Poisson regression')} It has an intercept and one factor, “{study.factor}”, with the "
        f"levels {listed(levels)}. All of the data are below. The dispersion is to be estimated from Pearson’s "
        f"statistic. With the dispersion fixed at 1, the coefficient for {levels[1]} has a standard error of "
        f"{in_full(error)}.",
        table(
            {study.factor.capitalize(): [level for level in levels for _ in range(size)], "Count": y, "Fitted mean": mu}
        ),
    )
    draft.show_formulas(PEARSON_STATISTIC, DISPERSION)
    draft.givens = as_givens("dispersion", y=y, mu=mu, se=error)

    slips = [
        mistakes.RESIDUAL_UNSCALED.uses(PEARSON_STATISTIC.altered("/mu", "")),
        mistakes.WRONG_POWER.uses(
            PEARSON_STATISTIC.altered("/mu", "/mu**2"), "That divides by the squared mean. Divide by the mean."
        ),
        mistakes.VARIANCE_AT_OBSERVED.uses(PEARSON_STATISTIC.altered("/mu", "/y")),
    ]
    prompt = "Calculate Pearson’s chi-square statistic."
    statistic = draft.ask_number(_STATISTIC, prompt, solve(PEARSON_STATISTIC, y=y, mu=mu), slips)
    slips = [
        mistakes.DISPERSION_DIVISOR.changes("That divides by ‹n›. Subtract the number of coefficients first.", k=0),
        INTERCEPT_NOT_COUNTED.changes(k=k - 1),
        mistakes.DISPERSION_DIVISOR.changes("That subtracts too much. The baseline level has no coefficient.", k=k + 1),
    ]
    prompt = "Calculate the estimate of the dispersion parameter."
    dispersion = draft.ask_number(_ESTIMATE, prompt, solve(DISPERSION, X2=statistic, n=n, k=k), slips)
    require(dispersion.value > 1.1)
    slips = [
        mistakes.VARIANCE_UNROOTED.uses(ADJUSTED_ERROR.altered("sqrt", "")),
        mistakes.DISPERSION_OMITTED.changes(phihat=1).optional(),
    ]
    prompt = f"Calculate the standard error of the coefficient for {levels[1]}, allowing for the estimated dispersion."
    adjusted = draft.ask_number(_ERROR, prompt, solve(ADJUSTED_ERROR, se=error, phihat=dispersion), slips)
    draft.explain(
        "A Poisson variance is the mean, so divide each squared miss by it.", statistic, lead="The statistic."
    )
    draft.explain(
        f"There are {n} observations and {k} coefficients, counting the intercept.",
        dispersion,
        "A value above 1 suggests that the counts vary more than a Poisson model allows.",
        lead="The dispersion.",
    )
    draft.explain("Variances grow by the dispersion, so standard errors grow by its root.", adjusted, lead="The error.")
    draft.warn_of(dispersion, mistakes.DISPERSION_DIVISOR)
    return draw.shape.pick((dispersion, dispersion, adjusted))


def _draw_residuals(draw: Draw, mean: int, size: int) -> list[int]:
    return sift(
        lambda: summing_to_zero([draw.integer(1 - mean, mean) for _ in range(size - 1)]),
        lambda residuals: any(residuals) and -mean < residuals[-1] <= mean,
    )

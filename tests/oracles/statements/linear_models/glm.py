import numpy as np
from scipy import stats
from statsmodels.genmod import families
from statsmodels.genmod.families import links

from tests.oracles.statements.model_selection.regressions import averages, each
from tests.oracles.statements.simulations.glms import (
    AMOUNTS,
    COUNTS,
    X,
    compound,
    glm,
    is_canonical,
    is_linear,
    likelihood_ratios,
    poisson,
    tweedie_power,
)
from tests.oracles.statements.simulations.judging import DOWN, UP, correlation, same
from tests.oracles.statements.simulations.ordinary import fit
from tests.oracles.statements.verdicts import either

CHECKS = {
    "link-acts-on-mean": lambda: either(
        (COUNTS == 0).any() and is_linear(np.log(poisson().fittedvalues)), "mean", "observed value"
    ),
    "linear-model-is-a-glm": lambda: each(
        lambda meant: np.allclose(glm(AMOUNTS, families.Gaussian(meant())).params, fit(AMOUNTS, X).params),
        ("identity", links.Identity),
        ("log", links.Log),
    ),
    "log-link-is-positive": lambda: either((links.Log().inverse(10 * X) > 0).all(), "cannot", "can"),
    "canonical-poisson": lambda: each(
        lambda meant: is_canonical(links.Log(), meant()), ("Poisson", families.Poisson), ("gamma", families.Gamma)
    ),
    "link-is-a-choice": lambda: either(
        glm(AMOUNTS, families.Gamma(links.Log())).converged and not is_canonical(links.Log(), families.Gamma()),
        "may use a link other than",
        "has to use",
    ),
    "log-link-is-not-log-response": lambda: either(
        not np.allclose(glm(AMOUNTS, families.Gaussian(links.Log())).params, fit(np.log(AMOUNTS), X).params, atol=0.01),
        "different models",
        "the same model",
    ),
    "gamma-variance": lambda: each(
        lambda meant: same(meant(stats.gamma(3, scale=1)), meant(stats.gamma(3, scale=5))),
        ("coefficient of variation", lambda amount: amount.std() / amount.mean()),
        ("variance", lambda amount: amount.var()),
    ),
    "inverse-gaussian-variance": lambda: each(
        lambda meant: np.sign(families.InverseGaussian().variance(5.0) - families.Gamma().variance(5.0)) == meant,
        ("inverse Gaussian", UP),
        ("gamma", DOWN),
    ),
    "distribution-sets-variance": lambda: either(
        families.Gamma(links.Log()).variance(5.0)
        == families.Gamma().variance(5.0)
        != families.Poisson(links.Log()).variance(5.0),
        "distribution",
        "link function",
    ),
    "exponential-family": lambda: each(
        lambda meant: is_linear(meant(2).logpdf(X + 9) - meant(3).logpdf(X + 9)),
        ("inverse Gaussian", stats.invgauss),
        ("lognormal", lambda median: stats.lognorm(1, scale=median)),
    ),
    "tweedie-mass-at-zero": lambda: each(
        lambda meant: (meant == 0).mean() > 0.1, ("Tweedie", compound(1)), ("gamma", AMOUNTS)
    ),
    "tweedie-power": lambda: each(
        lambda meant: all(meant < tweedie_power(shape) < meant + 1 for shape in (0.2, 1, 9)),
        ("1 and 2", 1),
        ("2 and 3", 2),
    ),
    "maximum-likelihood": lambda: either(
        all(
            poisson().model.loglike(poisson().params + step) < poisson().llf
            for step in 0.01 * np.vstack([np.eye(2), -np.eye(2)])
        ),
        "maximum likelihood",
        "ordinary least squares",
    ),
    "likelihood-ratio-freedom": lambda: each(
        lambda meant: averages(likelihood_ratios(), meant), ("extra coefficients", 1), ("coefficients in all", 2)
    ),
    "saturated-deviance": lambda: each(
        lambda meant: same(families.Gamma().deviance(AMOUNTS, meant), 0),
        ("saturated", AMOUNTS),
        ("intercept-only", np.full_like(AMOUNTS, AMOUNTS.mean())),
    ),
    "deviance-falls": lambda: each(
        lambda meant: all(
            np.sign(glm(COUNTS, families.Poisson(), np.column_stack([X, X**power])).deviance - poisson().deviance)
            != meant
            for power in (2, 3, 4)
        ),
        ("raise", UP),
        ("lower", DOWN),
    ),
    "normal-deviance": lambda: each(
        lambda meant: same(glm(AMOUNTS, families.Gaussian()).deviance, getattr(fit(AMOUNTS, X), meant)),
        ("residual", "ssr"),
        ("regression", "ess"),
    ),
    "sums-of-squares-fail": lambda: either(
        not same(poisson().resid_response @ (poisson().fittedvalues - COUNTS.mean()), 0, tolerance=1e-3),
        "need not",
        "has to",
    ),
    "pearson-residual": lambda: each(
        lambda meant: np.allclose(poisson().resid_pearson, poisson().resid_response / poisson().fittedvalues ** meant),
        ("standard deviation", 0.5),
        ("variance", 1),
    ),
    "deviance-residuals": lambda: each(
        lambda meant: same((getattr(poisson(), meant) ** 2).sum(), poisson().deviance),
        ("deviance", "resid_deviance"),
        ("Pearson", "resid_pearson"),
    ),
    "raw-residuals-fan": lambda: each(
        lambda meant: correlation(abs(getattr(poisson(), meant)), poisson().fittedvalues) > 0.25,
        ("raw", "resid_response"),
        ("Pearson", "resid_pearson"),
    ),
    "pearson-statistic": lambda: each(
        lambda meant: same(meant(poisson().resid_pearson).sum(), poisson().pearson_chi2),
        ("squares", np.square),
        ("absolute values", np.abs),
    ),
    "pearson-finds-outliers": lambda: each(
        lambda meant: meant(abs(glm(COUNTS + 20 * (X[100] == X), families.Poisson()).resid_pearson)) == 100,
        ("far from", np.argmax),
        ("close to", np.argmin),
    ),
    "pearson-finds-predictors": lambda: either(
        correlation(glm(COUNTS, families.Poisson(), X**2).resid_pearson, X)
        > 0.5
        > abs(correlation(poisson().resid_pearson, X**2)),
        "add that variable",
        "keep that variable out",
    ),
    "tweedie-chance-of-zero": lambda: each(
        lambda meant: abs((compound(2) == 0).mean() - meant) < 0.01,
        ("‹exp(-lambda)›", np.exp(-1)),
        ("‹1 - exp(-lambda)›", 1 - np.exp(-1)),
    ),
    "tweedie-limits": lambda: either(
        1 < tweedie_power(1000) < 1.01, "a limit of, but not one of,", "one particular member of"
    ),
    "tweedie-is-exponential-family": lambda: either(
        is_linear(
            np.subtract(*(families.Tweedie(var_power=1.5).loglike_obs(X + 3, np.full_like(X, mean)) for mean in (2, 3)))
        ),
        "inside",
        "outside",
    ),
}

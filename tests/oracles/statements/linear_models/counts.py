import numpy as np
from scipy import special, stats
from statsmodels.genmod import families
from statsmodels.genmod.families import links

from tests.oracles.statements.model_selection.regressions import each
from tests.oracles.statements.simulations.glms import (
    COUNTS,
    SUPPORT,
    X,
    glm,
    hurdle,
    overdispersed,
    poisson,
    variance_less_mean,
    zero_inflated,
)
from tests.oracles.statements.simulations.judging import DOWN, UP, same
from tests.oracles.statements.verdicts import either

CHECKS = {
    "poisson-variance": lambda: each(
        lambda meant: same(stats.poisson.var(3), 3**meant), ("its mean", 1), ("the square of its mean", 2)
    ),
    "log-link-multiplies": lambda: each(
        lambda meant: same(
            meant(poisson().predict([1, 1])[0], poisson().predict([1, 0])[0]), np.exp(poisson().params[1])
        ),
        ("multiplies the mean by", np.divide),
        ("adds to the mean", np.subtract),
    ),
    "offset": lambda: each(
        lambda meant: same(links.Log().inverse(0.3 + meant(6)), 2 * links.Log().inverse(0.3 + meant(3))),
        ("logarithm of the exposure", np.log),
        ("exposure itself", float),
    ),
    "offset-coefficient": lambda: either(
        len(glm(COUNTS, families.Poisson(), offset=X**2).params) == len(poisson().params),
        "fixed at 1",
        "estimated from the data",
    ),
    "poisson-balance": lambda: either(same(poisson().fittedvalues.sum(), COUNTS.sum()), "must", "need not"),
    "overdispersion-effect": lambda: each(
        lambda meant: np.sign(abs(overdispersed().tvalues[1]) - abs(overdispersed(scale="X2").tvalues[1])) == meant,
        ("more", UP),
        ("less", DOWN),
    ),
    "quasi-poisson": lambda: each(
        lambda meant: not np.allclose(getattr(overdispersed(), meant), getattr(overdispersed(scale="X2"), meant)),
        ("standard errors", "bse"),
        ("fitted means", "fittedvalues"),
    ),
    "negative-binomial": lambda: each(
        lambda meant: all(
            np.sign(stats.nbinom.var(size, 0.4) - stats.nbinom.mean(size, 0.4)) == meant for size in (0.5, 2, 9)
        ),
        ("above", UP),
        ("below", DOWN),
    ),
    "gamma-mixture": lambda: either(
        np.allclose(
            [stats.gamma(2).expect(lambda mean, j=j: np.exp(-mean) * mean**j / special.factorial(j)) for j in range(3)],
            stats.nbinom.pmf(range(3), 2, 0.5),
        ),
        "negative binomial",
        "Tweedie",
    ),
    "hurdle-is-two-sided": lambda: each(
        lambda meant: any(
            variance_less_mean(meant(share, mean)) < -1e-6 for share in (0.05, 0.5, 0.9) for mean in (0.5, 2)
        ),
        ("hurdle", hurdle),
        ("zero-inflated", zero_inflated),
    ),
    "inflation-lowers-mean": lambda: each(
        lambda meant: np.sign(zero_inflated(0.3, 2) @ SUPPORT - 2) == meant, ("below", DOWN), ("above", UP)
    ),
}

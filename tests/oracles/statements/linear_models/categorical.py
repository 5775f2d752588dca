import numpy as np
import statsmodels.api as sm
from scipy import special, stats
from statsmodels.genmod import families
from statsmodels.genmod.families import links

from tests.oracles.statements.model_selection.regressions import each
from tests.oracles.statements.simulations.glms import OUTCOMES, X, binary, glm, is_linear, true_linear_probability
from tests.oracles.statements.simulations.judging import same
from tests.oracles.statements.simulations.ordinary import fit
from tests.oracles.statements.verdicts import either

CHECKS = {
    "fitted-probability-range": lambda: each(
        lambda meant: meant.predict([1, 50])[0] > 1,
        ("linear probability", fit(OUTCOMES, X)),
        ("logistic regression", binary()),
    ),
    "binary-variance": lambda: each(
        lambda meant: meant([0.1, 0.3, 0.5, 0.8], key=stats.bernoulli.var) == 0.5, ("largest", max), ("smallest", min)
    ),
    "binary-residuals": lambda: either(
        set(np.round(true_linear_probability().resid + true_linear_probability().fittedvalues, 9)) == {0, 1},
        "even if",
        "only if",
    ),
    "logit-is-linear": lambda: each(
        lambda meant: is_linear(meant(binary().fittedvalues)),
        ("logarithm of the odds", special.logit),
        ("probability of the event", np.asarray),
    ),
    "odds-ratio": lambda: each(
        lambda meant: same(
            meant(binary().predict([1, 1])[0]) / meant(binary().predict([1, 0])[0]), np.exp(binary().params[1])
        ),
        ("odds", lambda chance: chance / (1 - chance)),
        ("probability", float),
    ),
    "zero-logit": lambda: each(lambda meant: same(links.Logit().inverse(0), meant), ("one half", 0.5), ("zero", 0)),
    "steepest-in-the-middle": lambda: each(
        lambda meant: meant(special.logit([0.02, 0.5, 0.98]), key=links.Logit().inverse_deriv) == 0,
        ("one half", max),
        ("0 or 1", min),
    ),
    "swapping-the-event": lambda: each(
        lambda meant: np.allclose(glm(1 - OUTCOMES, families.Binomial()).params, meant(binary().params)),
        ("negative", np.negative),
        ("reciprocal", np.reciprocal),
    ),
    "probit-uses-normal": lambda: each(
        lambda meant: same(meant().inverse(0.7), stats.norm.cdf(0.7)), ("probit", links.Probit), ("logit", links.Logit)
    ),
    "logit-and-probit-agree": lambda: each(
        lambda meant: np.allclose(getattr(binary(), meant), getattr(binary(links.Probit), meant), atol=0.03),
        ("fitted probabilities", "fittedvalues"),
        ("coefficients", "params"),
    ),
    "threshold-reading": lambda: each(
        lambda meant: is_linear(special.logit(meant.sf(-X))), ("logistic", stats.logistic), ("normal", stats.norm)
    ),
    "asymmetric-link": lambda: each(
        lambda meant: same(meant()(0.2), -meant()(0.8)),
        ("probit", links.Probit),
        ("complementary log-log", links.CLogLog),
    ),
    "nominal-equations": lambda: each(
        lambda meant: sm.MNLogit(np.arange(len(X)) % 4, sm.add_constant(X)).fit(disp=0).params.shape[1] == meant,
        ("three", 3),
        ("four", 4),
    ),
    "irrelevant-alternatives": lambda: either(
        same(*(np.divide(*special.softmax([0.3, 1, third])[:2]) for third in (0, 2))), "cannot", "can"
    ),
    "link-for-probabilities": lambda: each(
        lambda meant: (meant().inverse(5 * X) <= 1).all(), ("logit", links.Logit), ("log", links.Log)
    ),
    "binary-heteroscedastic": lambda: either(same(*stats.bernoulli.var([0.1, 0.4])), "is unrelated to", "changes with"),
}

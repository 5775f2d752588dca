import numpy as np
from scipy import stats

from tests.oracles.statements.model_selection.regressions import averages, each
from tests.oracles.statements.simulations.judging import DOWN, UP, same
from tests.oracles.statements.simulations.ordinary import (
    SIZE,
    fit,
    interval,
    multiple,
    noise_fit,
    normal_likelihood_fit,
    simple,
    width,
)
from tests.oracles.statements.simulations.sampling import (
    LEAST_SQUARES_WEIGHTS,
    Repeated,
    other_weights,
    trend_standard_error_bias,
)
from tests.oracles.statements.verdicts import either

CHECKS = {
    "spread-helps": lambda: each(
        lambda meant: np.sign(Repeated(spread=3).slope.std() - Repeated().slope.std()) == meant,
        ("smaller", DOWN),
        ("larger", UP),
    ),
    "four-times-the-data": lambda: each(
        lambda meant: abs(Repeated(copies=4).slope.std() / Repeated().slope.std() - meant) < 0.05,
        ("a half", 0.5),
        ("a quarter", 0.25),
    ),
    "intercept-and-slope": lambda: each(
        lambda meant: all(np.sign(fit(m.y, m.x + 50).cov_params()[0, 1]) == meant for m in simple()),
        ("negatively", DOWN),
        ("positively", UP),
    ),
    "small-p-value": lambda: each(
        lambda meant: np.sign(np.median(Repeated().p_value) - np.median(Repeated(slopes=(0, 0)).p_value)) == meant,
        ("small", DOWN),
        ("large", UP),
    ),
    "interval-and-test": lambda: each(
        lambda meant: all((m.pvalues[1] < 0.05) == ((m.conf_int()[1].prod() > 0) == meant) for m in multiple()),
        ("excludes", True),
        ("contains", False),
    ),
    "one-sided-p-value": lambda: each(
        lambda meant: same(stats.t.sf(stats.t.isf(0.08 / 2, 20), 20), meant), ("0.04", 0.04), ("0.16", 0.16)
    ),
    "f-is-t-squared": lambda: each(
        lambda meant: all(same(m.fvalue, abs(m.tvalues[1]) ** meant) for m in simple()),
        ("square", 2),
        ("square root", 0.5),
    ),
    "f-under-the-null": lambda: each(lambda meant: abs(stats.f.mean(4, 200) - meant) < 0.1, ("1", 1), ("0", 0)),
    "many-t-tests": lambda: either(
        np.mean([noise_fit(400, 100, seed).pvalues[1:].min() < 0.05 for seed in range(10)]) > 0.8, "likely", "unlikely"
    ),
    "prediction-is-wider": lambda: each(
        lambda meant: all(width(m, 1, new=meant) > width(m, 1, new=not meant) for m in simple()),
        ("prediction interval for a new response", True),
        ("confidence interval for the mean response", False),
    ),
    "narrowest-at-the-mean": lambda: each(
        lambda meant: all(np.sign(width(m, m.x.mean()) - width(m, m.x.mean() + 1)) == meant for m in simple()),
        ("narrowest", DOWN),
        ("widest", UP),
    ),
    "same-centre": lambda: either(
        all(same(interval(m, 1, new=True).mean(), interval(m, 1, new=False).mean()) for m in simple()),
        "have to",
        "need not",
    ),
    "interval-in-the-limit": lambda: each(
        lambda meant: width(noise_fit(40_000, 1), 0, new=meant) < 0.05,
        ("confidence interval for a mean response", False),
        ("prediction interval for a new response", True),
    ),
    "higher-confidence": lambda: each(
        lambda meant: all(
            np.sign(np.ptp(m.conf_int(0.01)[1]) - np.ptp(m.conf_int(0.05)[1])) == meant for m in simple()
        ),
        ("wider", UP),
        ("narrower", DOWN),
    ),
    "unbiased-without-normality": lambda: either(averages(Repeated(errors="skewed").slope, 1), "cannot", "can"),
    "gauss-markov": lambda: each(
        lambda meant: all(
            weights @ weights >= LEAST_SQUARES_WEIGHTS @ LEAST_SQUARES_WEIGHTS - 1e-12
            for weights in other_weights(unbiased=meant)
        ),
        ("linear unbiased", True),
        ("linear", False),
    ),
    "least-squares-is-likelihood": lambda: each(
        lambda meant: same(*meant(simple()[0], normal_likelihood_fit(simple()[0])), tolerance=1e-3),
        ("each slope", lambda m, best: (m.params[1], best[1])),
        ("the error variance", lambda m, best: (m.scale, np.exp(2 * best[2]))),
    ),
    "correlated-errors": lambda: each(
        lambda meant: np.sign(trend_standard_error_bias()) == meant, ("understate", DOWN), ("overstate", UP)
    ),
    "omitted-variable-bias": lambda: each(
        lambda meant: not averages(Repeated(slopes=(1, 1), kept=1, overlap=meant).slope, 1),
        ("correlated", 0.7),
        ("uncorrelated", 0),
    ),
    "needless-predictor": lambda: each(
        lambda meant: meant(Repeated(overlap=0.8).slope, Repeated(overlap=0.8, kept=1).slope),
        ("variance", lambda large, small: large.var() > 1.5 * small.var()),
        ("bias", lambda large, _: not averages(large, 1)),
    ),
    "underfitting-inflates-s": lambda: each(
        lambda meant: np.sign(Repeated(slopes=(1, 1), kept=1).rss.mean() / (SIZE - 2) - 1) == meant,
        ("overestimate", UP),
        ("underestimate", DOWN),
    ),
    "direction-of-bias": lambda: each(
        lambda meant: np.sign(Repeated(slopes=(1, 1), kept=1, overlap=-0.7).slope.mean() - 1) == meant,
        ("downward", DOWN),
        ("upward", UP),
    ),
    "intervals-without-noise": lambda: either(
        all(
            same(*(width(fit(3 + 2 * m.x[:, 0] + 1e-9 * m.errors, m.x), 1, new=new) for new in (True, False)))
            for m in simple()
        ),
        "the same as",
        "wider than",
    ),
    "interval-holds-the-point": lambda: either(
        all((interval(m, 1, new=True) - m.params.sum()).prod() < 0 for m in simple()),
        "always contains",
        "sometimes excludes",
    ),
    "models-predict-differently": lambda: either(
        all(same(m.params.sum(), fit(m.y, m.x[:, :2]).params.sum()) for m in multiple()),
        "must give the same prediction",
        "may give different predictions",
    ),
    "underfitting-widens": lambda: each(
        lambda meant: (
            np.sign(
                np.median(
                    [
                        width(fit(m.y, m.x[:, 0]), 0) - np.ptp(m.get_prediction([1, 0, 0, 0]).conf_int(obs=True))
                        for m in multiple()
                    ]
                )
            )
            == meant
        ),
        ("wider", UP),
        ("narrower", DOWN),
    ),
}

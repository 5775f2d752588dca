"""Settles the statements about Cp on simulated regressions."""

import numpy as np

from tests.oracles.statements.model_selection.regressions import (
    FULL,
    NOISE,
    P,
    additions,
    averages,
    design,
    each,
    fits,
    is_significant,
    lowers,
    nested,
    pairs,
    partial_f,
    repeated,
    rss_of,
    sampled_cp,
    studies,
)
from tests.oracles.statements.simulations.judging import same
from tests.oracles.statements.verdicts import either

CORRECT = (0,)


def submodels():
    return [(fit, study.full) for study in studies() for fit in study.fits[:-1]]


def breaks_even_at(convention, multiple, cost):
    return all(
        lowers(convention, "cp", a, b) == (a.rss - b.rss > multiple * a.sigma2)
        for a, b in nested()
        if b.k - a.k == cost
    )


def is_unbiased(divisor):
    x, y = repeated()
    return averages(rss_of(design(x, FULL), y) / divisor, 1)


def excess(effect):
    return sampled_cp(CORRECT, effect=effect).mean() - 2


def larger_variance(convention):
    def size(study, factor):
        return min(study.fits, key=lambda f: f.changed(sigma2=factor * f.sigma2).score(convention, "cp")).k

    return each(lambda sign: all(sign * (size(s, 3) - size(s, 1)) >= 0 for s in studies()), more=-1, fewer=1)


def questions_differ(study):
    subsets = study.fits[:-1]
    return min(subsets, key=lambda f: f.mallows) != min(subsets, key=lambda f: abs(f.mallows - f.k))


CHECKS = {
    "cp-direction": lambda c: each(
        lambda take: all(take(f, f.changed(rss=2 * f.rss), key=lambda g: g.score(c, "cp")) == f for f in fits()),
        smaller=min,
        larger=max,
    ),
    "variance-divisor": lambda _: each(
        is_unbiased, ("residual degrees of freedom", 20 - P - 1), ("observations in the sample", 20)
    ),
    "cp-far-above": lambda _: each(lambda sign: sign * excess(1.0) > 5, above=1, below=-1),
    "cp-benchmark": lambda _: each(
        lambda value: abs(sampled_cp(CORRECT, known=False).mean() - value) < 1, ("‹k›", 2), ("‹n›", 20)
    ),
    "cp-is-not-proof": lambda _: each(
        lambda holds: holds,
        ("is consistent with", any(abs(sampled_cp(CORRECT, known=False) - 2) < 0.1)),
        ("amounts to proof of", not any(abs(sampled_cp(CORRECT, known=False, effect=0.5) - 2) < 0.1)),
    ),
    "cp-penalty": lambda c: either(all(lowers(c, "cp", f.changed(k=f.k + 1), f) for f in fits()), "rise", "fall"),
    "cp-needs-more": lambda c: {
        "‹Cp›": all(b.rss < a.rss for a, b in additions() if lowers(c, "cp", a, b)),
        "RSS": all(lowers(c, "cp", a, b) for a, b in additions() if b.rss < a.rss),
    },
    "cp-break-even": lambda c: each(lambda bar: breaks_even_at(c, bar, 1), ("‹2*sigmahat2›", 2), ("‹sigmahat2›", 1)),
    "full-model-cp": lambda _: each(
        lambda count: all(same(s.full.mallows, count) for s in studies()), coefficients=P + 1, predictors=P
    ),
    "cp-below-k": lambda _: either(
        any(sampled_cp(CORRECT, known=False) < 2), "can arise by chance in", "cannot ever arise in"
    ),
    "cp-intercept-slip": lambda _: each(
        lambda shift: all(same(f.changed(k=f.k - 1).mallows, f.mallows + shift) for f in fits()), low=-2, high=2
    ),
    "cp-own-variance": lambda _: each(
        lambda times: all(same(f.changed(sigma2=f.rss / (f.n - f.k)).mallows, times * f.k) for f in fits()),
        ("‹k›", 1),
        ("‹2*k›", 2),
    ),
    "cp-two-questions": lambda _: either(any(map(questions_differ, studies())), "need not", "has to"),
    "cp-larger-variance": larger_variance,
    "cp-on-average": lambda _: {
        "on average over samples": averages(sampled_cp(CORRECT), 2),
        "in each single sample": np.allclose(sampled_cp(CORRECT), 2),
    },
    "cp-negative": lambda _: each(
        lambda k: any(f.mallows < 0 for f in fits() if f.k == k), ("a small submodel", 2), ("the full model", P + 1)
    ),
    "cp-unequal-variances": lambda _: either(
        abs(sampled_cp(CORRECT, errors="correlated").mean() - 2) > 10, "can fail badly", "still always holds"
    ),
    "expected-cp-floor": lambda _: each(
        lambda sign: not any(sign * excess(effect) > 0.2 for effect in (0.0, 0.5, 1.0)), below=-1, above=1
    ),
    "cp-floor": lambda _: each(
        lambda floor: all(f.mallows > floor(f.k) - NOISE for f in fits()),
        ("‹2*k - k_F›", lambda k: 2 * k - P - 1),
        ("‹k - 1›", lambda k: k - 1),
    ),
    "cp-and-f": lambda c: each(
        lambda bar: all(lowers(c, "cp", full, f) == (partial_f(f, full) < bar) for f, full in submodels()),
        ("2", 2),
        ("1", 1),
    ),
    "cp-and-adjusted": lambda _: each(
        lambda sign: all((f.mallows < f.k) == (sign * (f.adjusted - full.adjusted) > 0) for f, full in submodels()),
        above=1,
        below=-1,
    ),
    "cp-is-not-a-test": lambda c: either(
        any(lowers(c, "cp", a, b) and not is_significant(a, b) for a, b in additions()), "need not", "is sure to"
    ),
    "cp-without-normality": lambda _: either(
        averages(sampled_cp(CORRECT, errors="skewed"), 2), "even without", "only with"
    ),
    "cp-estimated-variance": lambda _: {
        "greater than": sampled_cp(CORRECT, known=False).mean() > 2.2,
        "exactly": averages(sampled_cp(CORRECT, known=False), 2),
    },
    "cp-two-forms": lambda _: either(
        all(lowers("islr", "cp", a, b) == lowers("gaussian", "cp", a, b) for a, b in pairs()), "always", "do not always"
    ),
    "cp-factor-price": lambda c: each(
        lambda bar: breaks_even_at(c, bar, 3), ("‹6*sigmahat2›", 6), ("‹8*sigmahat2›", 8)
    ),
    "cp-largest-rise": lambda _: each(
        lambda sign: not any(sign * (b.mallows - a.mallows) > 2 + NOISE for a, b in additions()),
        ("increase", 1),
        decrease=-1,
    ),
    "cp-useless-predictor": lambda _: each(
        lambda rise: averages(sampled_cp((0, 1)) - sampled_cp(CORRECT), rise), ("1", 1), ("2", 2)
    ),
    "cp-lack-of-fit": lambda _: each(
        lambda times: abs(excess(2.0) / excess(1.0) - times) < 0.2, quadruples=4, doubles=2
    ),
}

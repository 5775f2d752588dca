"""Settles the statements about AIC and BIC on simulated regressions."""

from functools import cache
from math import log, pi

import numpy as np
from scipy import stats

from tests.oracles.criteria import score
from tests.oracles.statements.model_selection.regressions import (
    Fit,
    Study,
    design,
    each,
    fits,
    generator,
    lowers,
    pairs,
    rescaled,
    rss_of,
    studies,
)
from tests.oracles.statements.simulations.judging import same
from tests.oracles.statements.verdicts import either

BOTH = {"AIC": "aic", "BIC": "bic"}


def price(convention, criterion, n):
    """What one more coefficient costs, at a residual variance of 1, on the scale where AIC charges 2."""
    small = Fit((), n, 2, n, 2 * n, 1)
    rise = small.changed(k=3).score(convention, criterion) - small.score(convention, criterion)
    return rise * n if convention == "islr" else rise


def likelihood(study, fit):
    residuals = study.y - design(study.x, fit.terms) @ study.coefficients[fit.terms]
    return stats.norm.logpdf(residuals, scale=residuals.std()).sum()


def charged_for(convention, count):
    fit = studies()[0].fit[0, 1, 2]
    rest = fit.score(convention, "aic") - fit.n * log(fit.rss / fit.n) - 2 * count
    return same(rest, 0) or same(rest, fit.n * (log(2 * pi) + 1))


def parameters(convention):
    return each(lambda count: charged_for(convention, count), four=4, five=5)


@cache
def useless_gains():
    """RSS without and with a useless predictor, in 2,000 samples of 1,000."""
    rng = generator()
    x, y = rng.normal(size=(1000, 1)), rng.normal(size=(1000, 2000))
    return list(zip(rss_of(design(x, ()), y), rss_of(design(x, (0,)), y), strict=True))


def false_alarms(convention, criterion):
    def value(k, rss, full):
        return score(convention, criterion, n=1000, k=k, rss=rss, sigma2=full / 998)

    return np.mean([value(2, large, large) < value(1, small, large) for small, large in useless_gains()])


def survives_new_units(convention, rival):
    """Whether comparing a full model with a rival of another kind gives one verdict in any units."""

    def verdict(study):
        return study.full.score(convention, "aic") < rival(study).score(convention, "aic")

    def positive(study, unit):
        return Study(study.x, unit * np.exp(study.y / 5))

    return all(verdict(positive(study, 1e-4)) == verdict(positive(study, 1e4)) for study in studies()[:10])


def missing_rows(convention):
    """Two rows, at the response's mean, lack a predictor of the full model. Only a model without it can use them."""

    def on_more_rows(study):
        return Study(np.vstack([study.x, study.x[:2]]), np.append(study.y, [study.y.mean()] * 2)).fit[0, 1]

    return each(
        lambda rival: survives_new_units(convention, rival),
        ("every one of the models", lambda s: s.fit[0, 1]),
        ("just the models using it", on_more_rows),
    )


def normal_likelihood(_):
    study = studies()[0]

    def unequal(study, fit):
        residuals = study.y - design(study.x, fit.terms) @ study.coefficients[fit.terms]
        return -sum(len(half) * log(np.mean(half**2)) for half in np.array_split(residuals, 2)) / 2

    def leaves_a_constant(loglik):
        return np.ptp([-2 * loglik(study, fit) - fit.n * log(fit.rss / fit.n) for fit in study.fits]) < 1e-7

    return each(leaves_a_constant, ("one common variance", likelihood), ("unequal variances", unequal))


def likelihood_ratio(convention):
    def agrees(multiple):
        return all(
            lowers(convention, "aic", small, s.full)
            == (2 * (likelihood(s, s.full) - likelihood(s, small)) > multiple * (s.full.k - small.k))
            for s in studies()[:10]
            for small in s.fits[:-1]
        )

    return each(agrees, twice=2, half=0.5)


def keeps_choices(convention, move):
    return all(
        lowers(convention, "aic", a, b)
        == lowers(convention, "aic", a.changed(rss=move(a.rss)), b.changed(rss=move(b.rss)))
        for a, b in pairs()
    )


def base_10_size(study):
    return min(study.fits, key=lambda f: f.n * np.log10(f.rss / f.n) + 2 * f.k).k


def constant(fit):
    return fit.score("r", "aic") - fit.score("gaussian", "aic")


CHECKS = {
    "aic-direction": lambda c: each(
        lambda take: all(take(f, f.changed(rss=2 * f.rss), key=lambda g: g.score(c, "aic")) == f for f in fits()),
        lowest=min,
        highest=max,
    ),
    "bic-charges-more": lambda c: either(price(c, "bic", 100) > price(c, "aic", 100), "BIC", "AIC"),
    "penalty-and-n": lambda c: each(lambda one: same(price(c, one, 1000) - price(c, one, 100), log(10)), **BOTH),
    "natural-logarithm": lambda c: each(
        lambda value: same(price(c, "bic", 100), value), ("base-10", 2), natural=log(100)
    ),
    "criteria-disagree": lambda c: either(
        any(len({s.pick(c, one) for one in ("adj-r2", "cp", "aic", "bic")}) > 1 for s in studies()), "may", "cannot"
    ),
    "winner-is-not-truth": lambda c: either(
        any(s.pick(c, "bic").terms != s.truth for s in studies()), "sometimes fails", "is certain"
    ),
    "equal-fits": lambda c: either(all(lowers(c, "bic", f.changed(k=f.k + 1), f) for f in fits()), "fewer", "more"),
    "predictors-in-islr": lambda c: each(
        lambda d: all(same(f.score(c, "bic"), (f.rss + d * f.sigma2 * log(f.n)) / f.n) for f in fits() if f.k == 5),
        ("‹d = 4›", 4),
        ("‹d = 5›", 5),
    ),
    "variance-is-counted": parameters,
    "variance-is-not-counted": parameters,
    "bic-is-smaller": lambda c: each(
        lambda sign: not any(sign * (s.pick(c, "bic").k - s.pick(c, "aic").k) > 0 for s in studies()),
        larger=1,
        smaller=-1,
    ),
    "shared-constant": lambda c: either(
        all(min(s.fits, key=lambda f: f.score(c, "aic") - 500) == s.pick(c, "aic") for s in studies()),
        "cannot",
        "may",
    ),
    "variance-parameter": lambda _: either(
        all(lowers("gaussian", "bic", a, b) == lowers("step", "bic", a, b) for a, b in pairs()), "cannot", "can"
    ),
    "negative-aic": lambda c: either(
        all(
            b.full.changed(rss=b.full.rss / 2).score(c, "aic") < b.full.score(c, "aic") < 0
            for _, b in rescaled(response=0.001)
        ),
        "preferred to",
        "ranked behind",
    ),
    "logged-response": lambda c: either(survives_new_units(c, lambda s: Study(s.x, np.log(s.y)).full), "can", "cannot"),
    "missing-rows": missing_rows,
    "aic-is-cp": lambda c: each(lambda one: all(s.pick(c, one) == s.pick(c, "cp") for s in studies()), **BOTH),
    "normal-likelihood": normal_likelihood,
    "aic-is-not-cp": lambda c: either(
        any(s.pick(c, "aic") != s.pick(c, "cp") for s in studies()), "sometimes", "never"
    ),
    "bic-crossover": lambda c: each(
        lambda least: next(n for n in range(4, 20) if price(c, "bic", n) > price(c, "aic", n)) == least,
        ("‹n = 8›", 8),
        ("‹n = 7›", 7),
    ),
    "bic-is-consistent": lambda c: each(lambda one: false_alarms(c, one) < 0.02, **BOTH),
    "aic-false-alarms": lambda c: each(
        lambda rate: abs(false_alarms(c, "aic") - rate) < 0.03, ("16%", 0.16), ("5%", 0.05)
    ),
    "aic-and-likelihood-ratio": likelihood_ratio,
    "aic-uses-ratio": lambda c: each(
        lambda move: keeps_choices(c, move), ("ratio of", lambda rss: 7 * rss), ("gap between", lambda rss: rss + 100)
    ),
    "units-and-ranking": lambda c: either(
        all(a.pick(c, "aic").terms == b.pick(c, "aic").terms for a, b in rescaled(response=10)), "cannot", "can"
    ),
    "bic-implies-aic": lambda c: each(
        lambda order: all(lowers(c, order[1], a, b) for a, b in pairs() if lowers(c, order[0], a, b)),
        BIC=("bic", "aic"),
        AIC=("aic", "bic"),
    ),
    "constant-needs-same-n": lambda _: each(
        lambda name: all(
            same(constant(a), constant(b))
            for a in fits()[:80]
            for b in fits()[:80]
            if getattr(a, name) == getattr(b, name)
        ),
        ("‹n›", "n"),
        ("‹k›", "k"),
    ),
    "base-10-effect": lambda c: each(
        lambda sign: all(sign * (base_10_size(s) - s.pick(c, "aic").k) >= 0 for s in studies()), smaller=-1, larger=1
    ),
    "same-size-criteria": lambda c: either(
        all(
            (a.score(c, "aic") < b.score(c, "aic")) == (a.score(c, "bic") < b.score(c, "bic"))
            for a, b in pairs()
            if a.k == b.k
        ),
        "always make the same choice",
        "sometimes make different choices",
    ),
}

"""Settles the statements about test error and cross-validation on simulated regressions."""

from functools import cache

import numpy as np

from tests.oracles.statements.model_selection.regressions import (
    FULL,
    NOISE,
    P,
    averages,
    design,
    each,
    generator,
    hat,
    repeated,
    rss_of,
    studies,
)
from tests.oracles.statements.verdicts import either

CHAIN = [FULL[:size] for size in range(P + 1)]


def held_out_residuals(columns, y, folds):
    """Refits without each fold in turn."""
    residuals = np.empty(len(y))
    for fold in folds:
        kept = np.setdiff1d(np.arange(len(y)), fold)
        residuals[fold] = y[fold] - columns[fold] @ np.linalg.lstsq(columns[kept], y[kept])[0]
    return residuals


def split(n, count, seed=0):
    return np.array_split(np.random.default_rng(seed).permutation(n), count)


def large_studies():
    return [study for study in studies() if study.n >= 20][:20]


@cache
def left_out(study):
    return held_out_residuals(design(study.x, FULL), study.y, split(study.n, study.n))


def ignores_shuffling(count):
    study = large_studies()[0]
    first, second = (
        held_out_residuals(design(study.x, FULL), study.y, split(study.n, count or study.n, seed)) for seed in (1, 2)
    )
    return np.allclose(first, second)


def is_shortcut(sign):
    projections = ((study, hat(design(study.x, FULL))) for study in large_studies())
    return all(np.allclose(left_out(s), (s.y - h @ s.y) / (1 + sign * np.diag(h))) for s, h in projections)


@cache
def one_se_shift(study):
    """The size that the rule picks, less the size with the smallest CV error."""
    folds = split(study.n, 5)
    residuals = [held_out_residuals(design(study.x, terms), study.y, folds) for terms in CHAIN]
    errors = np.array([[np.mean(one[fold] ** 2) for fold in folds] for one in residuals])
    means = errors.mean(axis=1)
    return np.argmax(means <= means.min() + errors[means.argmin()].std(ddof=1) / 5**0.5) - means.argmin()


def moves_one_way(measure, sign):
    """Along each chain of nested models, whether no entry of the measure ever moves in the direction of `sign`."""
    chains = ([measure(hat(design(s.x, terms)), s) for terms in CHAIN] for s in large_studies())
    return not any((sign * np.diff(chain, axis=0) > NOISE).any() for chain in chains)


def new_error(terms, effect=0.0):
    """Each repeated sample's fit, tried on the next sample."""
    x, y = repeated(effect=effect)
    return ((np.roll(y, 1, axis=1) - hat(design(x, terms)) @ y) ** 2).mean(axis=0)


@cache
def optimism():
    x, y = repeated()
    return new_error(FULL) - rss_of(design(x, FULL), y) / len(x)


@cache
def selected_error(afresh):
    """CV error from picking one of 200 useless predictors. No model can truly beat the error variance, 1."""
    rng, errors = generator(), []
    for _ in range(40):
        x, y = rng.normal(size=(20, 200)), rng.normal(size=20)
        for fold in split(20, 5):
            rows = np.setdiff1d(np.arange(20), fold) if afresh else np.arange(20)
            term = np.argmax(abs((y[rows] - y[rows].mean()) @ x[rows]) / x[rows].std(axis=0))
            errors += list(held_out_residuals(design(x, (term,)), y, [fold])[fold] ** 2)
    return np.mean(errors)


@cache
def half_sample_gap():
    halves = (held_out_residuals(design(s.x, FULL), s.y, [np.arange(s.n // 2)])[: s.n // 2] for s in large_studies())
    return np.mean([np.mean(half**2) - s.fresh_error(s.full) for half, s in zip(halves, large_studies(), strict=True)])


CHECKS = {
    "training-is-optimistic": lambda _: either(optimism().mean() > 0, "understate", "overstate"),
    "test-error-can-rise": lambda _: each(
        lambda error: any(error(s, s.full) > error(s, s.fit[0, 1]) + NOISE for s in studies()),
        test=lambda s, fit: s.fresh_error(fit),
        training=lambda _, fit: fit.rss,
    ),
    "held-out-once": lambda _: each(
        lambda times: all(np.bincount(np.concatenate(split(47, 10))) == times), ("exactly once", 1), ("nine times", 9)
    ),
    "more-variance": lambda _: each(lambda sign: moves_one_way(lambda h, _: np.diag(h), sign), lowers=-1, raises=1),
    "less-bias": lambda _: each(
        # Any vector serves as the true mean, so the response does.
        lambda sign: moves_one_way(lambda h, s: ((s.y - h @ s.y) ** 2).sum(), sign),
        raises=1,
        lowers=-1,
    ),
    "one-se-is-smaller": lambda _: each(
        lambda sign: not any(sign * one_se_shift(s) > 0 for s in large_studies()), larger=1, smaller=-1
    ),
    "leave-one-out-is-fixed": lambda _: each(ignores_shuffling, ("leave-one-out", None), ("five-fold", 5)),
    "leave-one-out-shortcut": lambda _: each(is_shortcut, ("‹1 - h›", -1), ("‹1 + h›", 1)),
    "leave-one-out-is-larger": lambda _: each(
        lambda sign: not any(sign * ((left_out(s) ** 2).sum() - s.full.rss) > 0 for s in large_studies()),
        below=-1,
        above=1,
    ),
    "optimism": lambda _: each(
        lambda times: averages(optimism(), times * (P + 1) / 20), ("‹2*k*sigma2/n›", 2), ("‹k*sigma2/n›", 1)
    ),
    "select-within-folds": lambda _: each(
        lambda afresh: selected_error(afresh) >= 1,
        ("afresh in each training set", True),
        ("once, on the whole data set", False),
    ),
    "half-sample": lambda _: either(half_sample_gap() > 0, "overstate", "understate"),
    "omitting-can-help": lambda _: either(
        new_error((0,), 0.05).mean() < new_error((0, 1), 0.05).mean(), "can", "cannot"
    ),
}

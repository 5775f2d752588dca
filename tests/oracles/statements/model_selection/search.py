"""Settles the statements about searches on simulated regressions."""

from functools import cache
from itertools import combinations, pairwise

import numpy as np

from tests.oracles.statements.model_selection.regressions import (
    FULL,
    NOISE,
    P,
    Study,
    design,
    each,
    generator,
    hat,
    is_significant,
    rss_of,
    studies,
)
from tests.oracles.statements.verdicts import either

SIZES = range(P + 1)
EVERY_SUBSET = sum(1 for size in range(11) for _ in combinations(range(10), size))


def models_fitted(start):
    """By a stepwise search over 10 predictors, which toggles one more of them at each step."""
    fitted, held = {frozenset(start)}, frozenset(start)
    for step in range(10):
        fitted |= {held ^ {term} for term in range(step, 10)}
        held ^= {step}
    return len(fitted)


def is_nested(choose):
    return all(set(choose(s, size).terms) < set(choose(s, size + 1).terms) for s in studies() for size in range(P))


def is_best(choose, sizes):
    return all(choose(s, size) == s.best(size) for s in studies() for size in sizes)


def uncorrelated(study):
    return Study(np.linalg.qr(study.x - study.x.mean(axis=0))[0], study.y)


def is_unmasked(study):
    """Predictor 0 is not significant in the full model, and is once predictor 1 has gone."""
    return not is_significant(study.fit[1, 2, 3], study.full) and is_significant(study.fit[2, 3], study.fit[0, 2, 3])


@cache
def false_discoveries():
    """How often the best of 20 useless predictors passes a 5% test."""
    rng = generator()
    x, y = rng.normal(size=(30, 20)), rng.normal(size=(30, 500))
    rss = np.min([rss_of(design(x, (term,)), y) for term in range(20)], axis=0)
    return np.mean((rss_of(design(x, ()), y) - rss) / (rss / 28) > 4.196)


def t_values(study):
    columns = design(study.x, FULL)
    return study.coefficients[FULL] / np.sqrt(np.diag(np.linalg.inv(columns.T @ columns)) * study.full.sigma2)


def names_the_cheapest_drop(measure):
    return all(np.argmin(abs(measure(s)[1:])) not in s.backward(P - 1).terms for s in studies())


def has_unique_fit(predictors):
    columns = design(generator().normal(size=(10, 15)), range(predictors))
    return np.linalg.matrix_rank(columns) == columns.shape[1]


def saturated(_):
    rng = generator()
    columns, y, new_y = rng.normal(size=(8, 8)), rng.normal(size=8), rng.normal(size=8)
    return each(lambda target: np.allclose(hat(columns) @ y, target), training=y, test=new_y)


CHECKS = {
    "subset-count": lambda _: each(lambda count: count == EVERY_SUBSET, ("‹2**p›", 2**10), ("‹p**2›", 10**2)),
    "forward-keeps": lambda _: either(is_nested(Study.forward), "never removes", "may remove"),
    "stepwise-is-cheaper": lambda _: either(models_fitted(()) < EVERY_SUBSET, "forward", "best-subset"),
    "best-is-best": lambda _: each(lambda how: is_best(how, SIZES), ("Best-subset", Study.best), Forward=Study.forward),
    "choosing-a-size": lambda c: each(
        lambda measure: any(min(map(s.best, SIZES), key=measure) != s.full for s in studies()),
        BIC=lambda f: f.score(c, "bic"),
        RSS=lambda f: f.rss,
    ),
    "forward-is-nested": lambda _: each(is_nested, ("best-subset", Study.best), forward=Study.forward),
    "backward-is-nested": lambda _: either(is_nested(Study.backward), "must", "need not"),
    "directions-differ": lambda _: either(any(s.forward(2) != s.backward(2) for s in studies()), "can", "cannot"),
    "stepwise-count": lambda _: each(lambda count: models_fitted(()) == count, ("56", 56), ("55", 55)),
    "equal-work": lambda _: each(
        lambda times: models_fitted(range(10)) == times * models_fitted(()), exactly=1, twice=2
    ),
    "wide-data": lambda _: each(has_unique_fit, forward=1, backward=15),
    "best-fits-better": lambda _: each(
        lambda sign: not any(sign * (s.best(2).rss - s.forward(2).rss) > NOISE for s in studies()), above=1, below=-1
    ),
    "p-values-move": lambda _: either(any(map(is_unmasked, studies())), "can", "cannot"),
    "first-step": lambda _: each(lambda how: is_best(how, [1]), forward=Study.forward, backward=Study.backward),
    "last-step": lambda _: each(lambda how: is_best(how, [P - 1]), forward=Study.forward, backward=Study.backward),
    "best-on-new-data": lambda _: each(
        lambda error: all(error(s, s.best(2)) <= error(s, s.forward(2)) for s in studies()),
        training=lambda _, fit: fit.rss,
        test=Study.fresh_error,
    ),
    "paths-cross": lambda _: either(
        any(not set(s.forward(2).terms) < set(s.backward(3).terms) for s in studies()), "need not", "has to"
    ),
    "uncorrelated-predictors": lambda _: either(
        all(s.forward(size) == s.best(size) for s in map(uncorrelated, studies()[:40]) for size in SIZES),
        "always",
        "do not always",
    ),
    "selected-p-values": lambda _: {"small": false_discoveries() > 0.3, "large": false_discoveries() < 0.05},
    "best-rss-falls": lambda _: either(
        all(b.rss < a.rss + NOISE for s in studies() for a, b in pairwise(map(s.best, SIZES))),
        "can never",
        "can sometimes",
    ),
    "backward-by-t": lambda _: each(
        names_the_cheapest_drop, ("‹t› statistic", t_values), coefficient=lambda s: s.coefficients[FULL]
    ),
    "saturated-model": saturated,
}

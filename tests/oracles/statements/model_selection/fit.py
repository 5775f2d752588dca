"""Settles the statements about RSS, R² and adjusted R² on simulated regressions."""

import numpy as np

from tests.oracles.statements.model_selection.regressions import (
    FULL,
    NOISE,
    additions,
    averages,
    design,
    each,
    fits,
    generator,
    hat,
    is_significant,
    nested,
    pairs,
    partial_f,
    rescaled,
    rss_of,
    studies,
)
from tests.oracles.statements.simulations.judging import same
from tests.oracles.statements.verdicts import either

MEASURES = (("adjusted ‹R2›", "adjusted"), ("unadjusted ‹R2›", "r2"))
GROUPS = np.eye(5)[np.arange(40) % 5]


def rank(*columns):
    return np.linalg.matrix_rank(np.column_stack(columns))


def is_unchanged(measure, **units):
    return all(same(measure(a.full), measure(b.full)) for a, b in rescaled(**units))


def noise_r2(_):
    x, y = generator().normal(size=(20, 4)), np.random.default_rng(1).normal(size=(20, 20_000))
    unexplained = rss_of(design(x, FULL), y) / rss_of(design(x, ()), y)
    return each(lambda r2: averages(r2, 0), adjusted=1 - unexplained * 19 / 15, unadjusted=1 - unexplained)


def rank_counts(_):
    x = studies()[0].x
    columns = np.column_stack([design(x, (0, 1)), x[:, 0] + x[:, 1]])
    counts = {"rank": rank(columns), "column count": columns.shape[1]}
    return each(lambda k: same(np.trace(hat(columns)), k), **counts)


def ranks_as_adjusted(mean_square):
    return all(min(s.fits, key=mean_square) == s.pick("gaussian", "adj-r2") for s in studies())


def gives_adjusted(divisors):
    return all(same(f.adjusted, 1 - f.rss / divisors(f)[0] / (f.tss / divisors(f)[1])) for f in fits())


CHECKS = {
    "nested-rss": lambda _: each(
        lambda sign: not any(sign * (b.rss - a.rss) > NOISE for a, b in additions()), ("raise", 1), lower=-1
    ),
    "nested-r2": lambda _: each(
        lambda sign: all(sign * (a.r2 - b.r2) > -NOISE for a, b in additions()), falls=-1, rises=1
    ),
    "adjusted-direction": lambda _: each(
        lambda take: all(take(f, f.changed(rss=2 * f.rss), key=lambda g: g.adjusted) == f for f in fits()),
        larger=max,
        smaller=min,
    ),
    "adjusted-can-fall": lambda _: each(
        lambda name: any(getattr(b, name) < getattr(a, name) - NOISE for a, b in additions()), *MEASURES
    ),
    "r2-picks-full": lambda _: each(
        lambda name: all(max(s.fits, key=lambda f: getattr(f, name)) == s.full for s in studies()), *MEASURES
    ),
    "adjusted-divisors": lambda _: each(
        gives_adjusted, ("‹n - k›", lambda f: (f.n - f.k, f.n - 1)), ("‹n - 1›", lambda f: (f.n - 1, f.n - f.k))
    ),
    "total-is-shared": lambda _: each(
        lambda squares: all(same(squares(a), squares(b)) for a, b in pairs()),
        total=lambda f: f.tss,
        regression=lambda f: f.tss - f.rss,
    ),
    "intercept-counts": lambda _: each(
        lambda left: 20 - rank(design(studies()[0].x, (0, 1, 2))) == left, ("16", 16), ("17", 17)
    ),
    "empty-model": lambda _: each(
        lambda share: all(same(s.fit[()].rss, share * s.full.tss) for s in studies()),
        ("RSS equals TSS", 1),
        ("RSS equals 0", 0),
    ),
    "adjusted-negative": lambda _: each(
        lambda name: any(getattr(f, name) < -NOISE for f in fits()),
        ("Adjusted ‹R2›", "adjusted"),
        ("Unadjusted ‹R2›", "r2"),
    ),
    "adjusted-is-lower": lambda _: each(
        lambda sign: not any(sign * (f.adjusted - f.r2) > NOISE for f in fits()), above=1, below=-1
    ),
    "adjusted-mean-square": lambda _: each(
        ranks_as_adjusted, ("‹RSS/(n - k)›", lambda f: f.rss / (f.n - f.k)), ("‹RSS/n›", lambda f: f.rss / f.n)
    ),
    "factor-cost": lambda _: each(
        lambda cost: rank(np.ones(20), np.eye(4)[np.arange(20) % 4]) == 1 + cost, three=3, four=4
    ),
    "unnested-rss": lambda _: each(
        lambda among: any((a.k, b.k) == (3, 4) and b.rss > a.rss + NOISE for a, b in among),
        ("not nested", pairs()),
        nested=nested(),
    ),
    "same-size": lambda c: either(
        all((a.adjusted > b.adjusted) == (a.score(c, "bic") < b.score(c, "bic")) for a, b in pairs() if a.k == b.k),
        "must",
        "need not",
    ),
    "predictor-units": lambda _: each(
        lambda units: is_unchanged(lambda f: f.rss, **units),
        ("a predictor", {"predictors": (10, 1, 1, 1)}),
        ("the response", {"response": 10}),
    ),
    "adjusted-and-f": lambda _: each(
        lambda bar: all((b.adjusted > a.adjusted) == (partial_f(a, b) > bar) for a, b in nested()), ("1", 1), ("2", 2)
    ),
    "adjusted-and-tests": lambda _: {
        "is significant at the 5% level": all(b.adjusted > a.adjusted for a, b in additions() if is_significant(a, b)),
        "raises adjusted ‹R2›": all(is_significant(a, b) for a, b in additions() if b.adjusted > a.adjusted),
    },
    "no-intercept-count": lambda _: each(
        lambda k: rank(GROUPS, generator().normal(size=40)) == k, ("‹k = 6›", 6), ("‹k = 5›", 5)
    ),
    "rank-counts": rank_counts,
    "noise-r2": noise_r2,
    "response-units": lambda c: each(
        lambda criterion: is_unchanged(lambda f: f.score(c, criterion), response=10),
        ("adjusted ‹R2›", "adj-r2"),
        AIC="aic",
    ),
    "rss-above-tss": lambda _: {
        "lacks": all(f.rss < f.tss + NOISE for f in fits()),
        "has": all(rss_of(s.x, s.y) < s.full.tss for s in studies()),
    },
    "adjusted-is-lenient": lambda c: each(
        lambda sign: not any(sign * (s.pick(c, "adj-r2").k - s.pick(c, "cp").k) > 0 for s in studies()),
        smaller=-1,
        larger=1,
    ),
}

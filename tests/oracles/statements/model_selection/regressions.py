"""Simulated regressions, each fitted on every subset of its predictors."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations

import numpy as np
from scipy import stats

from tests.oracles.criteria import score

P = 4
FULL = tuple(range(P))
SUBSETS = [subset for size in range(P + 1) for subset in combinations(FULL, size)]
NOISE = 1e-9


def generator():
    return np.random.default_rng(2024)


def design(x, terms):
    return np.column_stack([np.ones(len(x)), x[:, list(terms)]])


def hat(columns):
    return columns @ np.linalg.pinv(columns)


def rss_of(columns, y):
    """Of each column of `y`, if it has several."""
    return ((y - hat(columns) @ y) ** 2).sum(axis=0)


@dataclass(frozen=True)
class Fit:
    terms: tuple
    n: int
    k: int
    rss: float
    tss: float
    sigma2: float

    def score(self, convention, criterion):
        return score(convention, criterion, n=self.n, k=self.k, rss=self.rss, tss=self.tss, sigma2=self.sigma2)

    def changed(self, **changes):
        return replace(self, **changes)

    @property
    def r2(self):
        return 1 - self.rss / self.tss

    @property
    def adjusted(self):
        return self.score("gaussian", "adj-r2")

    @property
    def mallows(self):
        return self.score("gaussian", "cp")


class Study:
    def __init__(self, x, y):
        self.x, self.y, self.n = x, y, len(y)
        self.coefficients = {terms: np.linalg.lstsq(design(x, terms), y)[0] for terms in SUBSETS}
        rss = {terms: float(((y - design(x, terms) @ b) ** 2).sum()) for terms, b in self.coefficients.items()}
        tss, sigma2 = float(y.var() * self.n), rss[FULL] / (self.n - P - 1)
        self.fit = {terms: Fit(terms, self.n, len(terms) + 1, rss[terms], tss, sigma2) for terms in SUBSETS}
        self.fits, self.full = list(self.fit.values()), self.fit[FULL]

    def pick(self, convention, criterion):
        return (max if criterion == "adj-r2" else min)(self.fits, key=lambda fit: fit.score(convention, criterion))

    def best(self, size):
        return min((fit for fit in self.fits if fit.k == size + 1), key=lambda fit: fit.rss)

    def forward(self, size):
        held = set(self.forward(size - 1).terms) if size else set()
        return min((fit for fit in self.fits if fit.k == size + 1 and held <= set(fit.terms)), key=lambda fit: fit.rss)

    def backward(self, size):
        held = set(self.backward(size + 1).terms if size < P else FULL)
        return min((fit for fit in self.fits if fit.k == size + 1 and held >= set(fit.terms)), key=lambda fit: fit.rss)

    def fresh_error(self, fit):
        """MSE on new data. Only the studies of `studies()` have any."""
        return np.mean((self.new_y - design(self.new_x, fit.terms) @ self.coefficients[fit.terms]) ** 2)


@cache
def studies():
    """Correlated predictors on unlike scales, with effects from none to strong."""
    rng, made = generator(), []
    for _ in range(120):
        n, scales = rng.integers(8, 50), rng.uniform(0.2, 5, P)
        x = rng.normal(size=(n + 100, P)) @ (np.eye(P) + rng.normal(0, 0.7, (P, P)))
        slopes = rng.normal(0, 0.6, P) * (rng.random(P) < 0.6)
        y = 3 + x @ slopes + rng.normal(size=n + 100)
        study = Study(x[:n] * scales, y[:n])
        study.new_x, study.new_y, study.truth = x[n:] * scales, y[n:], tuple(np.flatnonzero(slopes))
        made.append(study)
    return made


@cache
def rescaled(response=1, predictors=1):
    return [(study, Study(study.x * predictors, study.y * response)) for study in studies()[:20]]


@cache
def fits():
    return [fit for study in studies() for fit in study.fits]


@cache
def pairs():
    """Any two candidates of one study, the second no smaller than the first."""
    return [pair for study in studies()[:40] for pair in combinations(study.fits, 2)]


@cache
def nested():
    return [(small, large) for small, large in pairs() if set(small.terms) < set(large.terms)]


@cache
def additions():
    return [(small, large) for small, large in nested() if large.k == small.k + 1]


def partial_f(small, large):
    return (small.rss - large.rss) / (large.k - small.k) / (large.rss / (large.n - large.k))


@cache
def _critical_f(freedom):
    return stats.f.isf(0.05, 1, freedom)


def is_significant(small, large):
    return partial_f(small, large) > _critical_f(large.n - large.k)


def lowers(convention, criterion, small, large):
    return large.score(convention, criterion) < small.score(convention, criterion)


@cache
def repeated(effect=0.0, n=20, errors="normal"):
    """One design with 20,000 responses of error variance 1. Predictor 0 matters, and predictor 1 by `effect`."""
    rng = generator()
    x = rng.normal(size=(n, P))
    noise = {
        "normal": lambda: rng.normal(size=(n, 20_000)),
        "skewed": lambda: rng.exponential(size=(n, 20_000)) - 1,
        "correlated": lambda: 0.9**0.5 * rng.normal(size=20_000) + 0.1**0.5 * rng.normal(size=(n, 20_000)),
    }[errors]()
    return x, (1 + x[:, 0] + effect * x[:, 1])[:, None] + noise


@cache
def sampled_cp(terms, *, known=True, **conditions):
    """Mallows' Cp of one model in each of the repeated samples."""
    x, y = repeated(**conditions)
    variance = 1 if known else rss_of(design(x, FULL), y) / (len(x) - P - 1)
    return rss_of(design(x, terms), y) / variance - len(x) + 2 * (len(terms) + 1)


def averages(sample, value):
    return abs(np.mean(sample) - value) < 4 * np.std(sample) / len(sample) ** 0.5


def each(check, *wordings, **named):
    """The verdict of `check` on each wording, given as (words, what they stand for)."""
    return {words: bool(check(meaning)) for words, meaning in (*wordings, *named.items())}

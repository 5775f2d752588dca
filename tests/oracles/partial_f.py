"""Rebuilds the two sums of squares, up to scale, and compares the criteria themselves."""

from fractions import Fraction

from scipy import stats

from tests.oracles.criteria import score


def expected(problem):
    givens = problem.givens
    n, (small, large) = givens["n"], givens["sizes"]
    if "models" in givens:
        sums = [Fraction(model["rss"]) for model in givens["models"]]
    elif "r2" in givens:
        sums = [1 - Fraction(r2) for r2 in givens["r2"]]
    else:
        sums = [Fraction(givens["cp"]) + n - 2 * small, Fraction(n - large)]
    sigma2 = sums[1] / (n - large)
    f = float((sums[0] - sums[1]) / (large - small) / sigma2)
    answers = {("partial-f", None): f}
    for criterion in ("adj-r2", "cp"):
        before, after = (
            score("gaussian", criterion, n=n, k=k, rss=rss, tss=2 * sums[0], sigma2=sigma2)
            for k, rss in zip((small, large), sums, strict=True)
        )
        answers[f"change:{criterion}", None] = ("rises" if after > before else "falls",)
    answers["implied-cp", "M1"] = before
    answers["significant", None] = ("yes" if stats.f.sf(f, large - small, n - large) < 0.05 else "no",)
    return answers

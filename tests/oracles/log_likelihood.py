"""Works from the deviances, and tests by the p-value in place of a critical value."""

from math import log

from scipy import stats

from tests.oracles.criteria import best


def expected(problem):
    givens = problem.givens
    scale = givens["family"] in ("normal", "gamma")
    counts = {fit["name"]: fit["coefficients"] + scale for fit in givens["fits"]}
    deviances = {fit["name"]: -2 * float(fit["loglik"]) for fit in givens["fits"]}
    answers = {("parameters", name): count for name, count in counts.items()}
    for criterion, price in (("aic", 2), ("bic", log(givens["n"]))):
        scores = {name: deviances[name] + price * counts[name] for name in counts}
        answers |= {(f"likelihood-{criterion}", name): value for name, value in scores.items()}
        answers[f"preferred:{criterion}", None] = best(scores)
        # The value that multiple choice pairs with each model.
        answers |= {(f"preferred:{criterion}", name): value for name, value in scores.items()}
    if "tested" in givens:
        small, large = givens["tested"]
        ratio = answers["likelihood-ratio", None] = deviances[small] - deviances[large]
        answers["significant", None] = ("yes" if stats.chi2.sf(ratio, counts[large] - counts[small]) < 0.05 else "no",)
    return answers

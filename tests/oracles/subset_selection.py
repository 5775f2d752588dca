"""Runs each search by comparing sets of predictors directly."""

from tests.oracles.criteria import score


def expected(problem):
    givens = problem.givens
    names = {frozenset(model["name"].split("+")) - {"intercept"}: model["name"] for model in givens["models"]}
    rss = {terms: float(model["rss"]) for terms, model in zip(names, givens["models"], strict=True)}
    full = max(names, key=len)
    forward, backward = [frozenset()], [full]
    for _ in full:
        forward.append(min((forward[-1] | {term} for term in full - forward[-1]), key=rss.get))
        backward.insert(0, min((backward[0] - {term} for term in backward[0]), key=rss.get))
    best = [min((terms for terms in rss if len(terms) == size), key=rss.get) for size in range(len(full) + 1)]
    shared = {"n": givens["n"], "tss": rss[frozenset()], "sigma2": rss[full] / (givens["n"] - len(full) - 1)}
    answers = {("sigma2", None): shared["sigma2"]}
    for procedure, path in {"best-subset": best, "forward": forward, "backward": backward}.items():
        answers |= {(f"{procedure}:{len(terms)}", None): (names[terms],) for terms in path}
        for criterion in ("adj-r2", "cp", "aic", "bic"):
            scores = {t: score(problem.convention, criterion, k=len(t) + 1, rss=rss[t], **shared) for t in path}
            final = (max if criterion == "adj-r2" else min)(scores, key=scores.get)
            answers[f"final:{procedure}:{criterion}", None] = (names[final],)
    return answers

"""Scores both models in full, where the kind works with their difference."""

from tests.oracles.criteria import scores


def expected(problem):
    smaller, larger = problem.givens["models"]
    cp = scores(problem, "cp")
    change = cp["M2"] - cp["M1"]
    drop = int(smaller["rss"]) - int(larger["rss"])
    return {
        ("cp-change", None): change,
        ("rss", "M2"): int(larger["rss"]),
        ("break-even", None): drop + change * int(problem.givens["sigma2"]),
        ("direction", None): ("unchanged" if abs(change) < 1e-9 else "rises" if change > 0 else "falls",),
    }

"""Ranks the candidates by their textbook Cp, and by its gap from the size."""

from tests.oracles.criteria import best, scores


def expected(problem):
    cp = scores(problem, "cp")
    excess = {model["name"]: cp[model["name"]] - model["coefficients"] for model in problem.givens["models"]}
    distance = {name: abs(value) for name, value in excess.items()}
    return {("excess", name): value for name, value in excess.items()} | {
        ("closest", None): best(distance),
        ("furthest", None): best(excess, largest=True),
    }

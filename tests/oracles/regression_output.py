"""The inputs behind the output. Other tests check that the printed output gives them."""

from fractions import Fraction


def expected(problem):
    givens = problem.givens
    answers = {("n", None): givens["n"]}
    for model in givens["models"]:
        answers["coefficients", model["name"]] = model["coefficients"]
        answers["rss", model["name"]] = float(Fraction(model["rss"]))
    return answers

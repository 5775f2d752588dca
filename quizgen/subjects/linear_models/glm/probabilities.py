"""What every model of a probability shares."""

from quizgen.authoring import Formula, Quantity

LOGISTIC = Formula("p", "1/(1 + exp(-eta))", "exp(eta)/(1 + exp(eta))")
PROBABILITY = Quantity(
    "probability",
    "The linear predictor is not yet a probability. Ask what the link says it is.",
    positive=True,
    maximum=1,
)

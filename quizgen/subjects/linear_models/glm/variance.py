"""How a GLM's variance depends on its mean."""

from quizgen.authoring import Formula

VARIANCE = Formula("Var(y)", "phi*mu**p")
POWERS = {"normal": 0, "overdispersed Poisson": 1, "gamma": 2, "inverse Gaussian": 3}

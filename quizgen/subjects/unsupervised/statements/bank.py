"""Every idea about unsupervised learning."""

from quizgen.authoring import Bank
from quizgen.subjects.unsupervised.statements import (
    components,
    hierarchy,
    k_means,
    plots,
    practice,
    situations,
    variance,
)

STATEMENTS = (
    *components.STATEMENTS,
    *variance.STATEMENTS,
    *k_means.STATEMENTS,
    *hierarchy.STATEMENTS,
    *practice.STATEMENTS,
)
BANK = Bank(STATEMENTS, situations.SITUATIONS, plots.PLOTS)

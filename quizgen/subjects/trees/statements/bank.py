"""Every idea about decision trees."""

from quizgen.authoring import Bank
from quizgen.subjects.trees.statements import averaging, boosting, growing, impurity, plots, pruning, situations

STATEMENTS = (
    *growing.STATEMENTS,
    *pruning.STATEMENTS,
    *impurity.STATEMENTS,
    *averaging.STATEMENTS,
    *boosting.STATEMENTS,
)
BANK = Bank(STATEMENTS, situations.SITUATIONS, plots.PLOTS)

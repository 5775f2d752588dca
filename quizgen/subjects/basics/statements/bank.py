"""Every idea about the basics of statistical learning."""

from quizgen.authoring import Bank
from quizgen.subjects.basics.statements import accuracy, learning, plots, resampling, situations

STATEMENTS = (*learning.STATEMENTS, *accuracy.STATEMENTS, *resampling.STATEMENTS)
BANK = Bank(STATEMENTS, situations.SITUATIONS, plots.PLOTS)

"""Every idea about model selection."""

from quizgen.authoring import Bank
from quizgen.subjects.model_selection.statements import cp, fit, information, search, situations, terms, validation

STATEMENTS = (*fit.STATEMENTS, *cp.STATEMENTS, *information.STATEMENTS, *search.STATEMENTS, *validation.STATEMENTS)
BANK = Bank(STATEMENTS, situations.SITUATIONS, terms=terms.SETTING, symbols=terms.SYMBOLS)

"""The four criteria, as each book and program defines them."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from quizgen.authoring import ChoiceRule, Draft, Formula, Quantity, largest, smallest


class Criterion(NamedTuple):
    name: str
    title: str
    """Its name in the middle of a sentence."""
    heading: str
    hint: str
    largest_wins: bool = False

    @property
    def best(self) -> str:
        return "largest" if self.largest_wins else "smallest"

    @property
    def choose(self) -> Callable[..., ChoiceRule]:
        """Makes the rule that takes the best of some scores."""
        return largest if self.largest_wins else smallest

    @property
    def score(self) -> Quantity:
        return Quantity(self.name, self.hint, maximum=1 if self.largest_wins else None)

    @property
    def choice(self) -> Quantity:
        hint = f"Find {self.title} for every model first. Then ask whether a good model makes it large or small."
        return Quantity(f"best:{self.name}", hint)


_COUNT_FIRST = "Count first: check whether this formula’s size includes the intercept"
ADJUSTED_R2 = Criterion(
    "adj-r2",
    "adjusted ‹R2›",
    "Adjusted ‹R2›",
    "Turn each sum of squares into a mean square first. The model loses a degree of freedom for its intercept too.",
    largest_wins=True,
)
CP = Criterion("cp", "‹Cp›", "‹Cp›", f"{_COUNT_FIRST}. The variance estimate is the full model’s for every candidate.")
AIC = Criterion("aic", "AIC", "AIC", f"{_COUNT_FIRST} or the error variance. Work the fit and the penalty apart.")
BIC = Criterion("bic", "BIC", "BIC", f"{_COUNT_FIRST} or the error variance. Each logarithm is a natural one.")
CRITERIA = {criterion.name: criterion for criterion in (ADJUSTED_R2, CP, AIC, BIC)}

VARIANCE = Formula("sigmahat2", "RSS_F/(n - k_F)")
PLAIN_R2 = Formula("R2", "1 - RSS/TSS")
MALLOWS = Formula("Cp", "RSS/sigmahat2 - n + 2*k")
_ADJUSTED_R2 = Formula(
    "R2adj",
    "1 - (RSS/(n - k))/(TSS/(n - 1))",
    "1 - (RSS/TSS)*((n - 1)/(n - k))",
    "1 - (RSS/TSS)*(n - 1)/(n - k)",
)


def _likelihood_formula(symbol: str, rest: str, divisor: str = "n") -> Formula:
    by_quotient = f"n*log(RSS/{divisor}) + {rest}"
    by_difference = f"n*(log(RSS) - log({divisor})) + {rest}"
    return Formula(symbol, by_quotient, by_difference)


def _islr_formula(symbol: str, penalty: str) -> Formula:
    return Formula(symbol, f"(RSS + {penalty})/n", f"RSS/n + {penalty}/n")


class Convention(NamedTuple):
    name: str
    source: str
    """Completes "the formulas of …"."""
    cp: Formula
    aic: Formula
    bic: Formula
    counts_variance: bool = False
    """Whether AIC and BIC charge for the error variance as a parameter."""

    @property
    def aic_is_cp(self) -> bool:
        return self.aic.text == self.cp.text

    def formula(self, criterion: Criterion) -> Formula:
        return _ADJUSTED_R2 if criterion is ADJUSTED_R2 else getattr(self, criterion.name)

    def author_of(self, criterion: Criterion) -> str:
        return "Mallows" if self.formula(criterion) is MALLOWS else self.source


_CONSTANT = "n*(log(2*pi) + 1)"
_R_BIC = _likelihood_formula("BIC", f"{_CONSTANT} + (k + 1)*log(n)")

CONVENTIONS = {
    convention.name: convention
    for convention in (
        Convention(
            "gaussian",
            "the Gaussian convention, which drops the likelihood’s constant and counts the error variance as a "
            "parameter",
            MALLOWS,
            _likelihood_formula("AIC", "2*(k + 1)"),
            _likelihood_formula("BIC", "(k + 1)*log(n)"),
            counts_variance=True,
        ),
        Convention(
            "islr",
            "An Introduction to Statistical Learning (2nd edition) and Exam SRM",
            _islr_formula("Cp", "2*d*sigmahat2"),
            _islr_formula("AIC", "2*d*sigmahat2"),
            _islr_formula("BIC", "d*sigmahat2*log(n)"),
        ),
        Convention(
            "frees",
            "Frees’s Regression Modeling",
            MALLOWS,
            _likelihood_formula("AIC", "n*log(2*pi) + n + 3 + d", divisor="(n - k)"),
            _R_BIC,
            counts_variance=True,
        ),
        Convention(
            "r",
            "R’s AIC() and BIC()",
            MALLOWS,
            _likelihood_formula("AIC", f"{_CONSTANT} + 2*(k + 1)"),
            _R_BIC,
            counts_variance=True,
        ),
        Convention(
            "step",
            "R’s step() and SAS",
            MALLOWS,
            _likelihood_formula("AIC", "2*k"),
            _likelihood_formula("BIC", "k*log(n)"),
        ),
        Convention(
            "statsmodels",
            "Python’s statsmodels",
            MALLOWS,
            _likelihood_formula("AIC", f"{_CONSTANT} + 2*k"),
            _likelihood_formula("BIC", f"{_CONSTANT} + k*log(n)"),
        ),
    )
}


def convention_of(draft: Draft) -> Convention:
    return CONVENTIONS[draft.convention]


def size_symbol(*formulas: Formula) -> Literal["k", "d"]:
    """The count to state in a question that uses these formulas.

    ISLR's have only d. Given k and no formula, a student could not tell which of the two was meant to be used.
    """
    return "d" if any("d" in formula.inputs and "k" not in formula.inputs for formula in formulas) else "k"


def formula_in_force(draft: Draft, criterion: Criterion) -> Formula:
    """The convention's formula, which an open-book paper will now list."""
    convention = convention_of(draft)
    draft.list_formula(convention.formula(criterion), convention.source)
    return convention.formula(criterion)


def formulas_of(*criteria: Criterion) -> Callable[[str], list[Formula]]:
    """What a kind declares as its `formulas`, if they depend on the convention."""
    return lambda convention: [CONVENTIONS[convention].formula(criterion) for criterion in criteria]

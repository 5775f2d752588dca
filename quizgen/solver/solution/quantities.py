"""The results that `solve` can give, each with the formulas that reach it from different givens."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from quizgen.authoring import Formula, Quantity, Text
from quizgen.subjects.model_selection.conventions import ADJUSTED_R2, CRITERIA, MALLOWS, Convention, Criterion


class Statistic(NamedTuple):
    """A result that ranks nothing."""

    name: str
    title: Text
    """As prose, in the middle of a sentence."""
    heading: Text
    hint: Text
    maximum: int | None = None

    @property
    def score(self) -> Quantity:
        return Quantity(self.name, self.hint, minimum=0, maximum=self.maximum)


_GAIN = "Find how much the fit improves, and how many coefficients that takes."
R2 = Statistic("r2", "‹R2›", "‹R2›", "Find the share of the total sum of squares that the model explains.", maximum=1)
OVERALL_F = Statistic("overall-f", "the overall F", "Overall F", f"Compare with the intercept alone. {_GAIN}")
PARTIAL_F = Statistic("partial-f", "the partial F", "Partial F", f"{_GAIN} The larger model estimates the variance.")
RATIO = Statistic("lr", "the likelihood ratio statistic", "Likelihood ratio", "It compares twice the log-likelihoods.")
STEP_F = Statistic("step-f", "the sequential F", "Sequential F", f"{_GAIN} The full model estimates the variance.")
STEP_RATIO = RATIO._replace(name="step-lr", title="the sequential likelihood ratio", heading="Sequential ratio")

Wanted = Criterion | Statistic
TESTS = (PARTIAL_F, RATIO, STEP_F, STEP_RATIO)
WANTED: Mapping[str, Wanted] = {**CRITERIA, **{one.name: one for one in (R2, OVERALL_F, *TESTS)}}

MEANINGS = {
    "df": "the residual degrees of freedom",
    "p": "the number of estimated parameters",
    "q": "the number of coefficients that the larger model adds",
    "s": "the residual standard error",
    "s2": "the residual mean square",
    "ell": "the log-likelihood",
    "L": "the likelihood",
    "G": "−2 times the log-likelihood",
    "H": "the negative log-likelihood",
    "D": "the deviance",
}
_OF_A_MODEL = MEANINGS | {
    "RSS": "the residual sum of squares",
    "R2": "the coefficient of determination",
    "AIC": "the AIC",
}
MEANINGS |= {
    f"{symbol}_{suffix}": f"{_OF_A_MODEL[symbol]} of the {model} model"
    for suffix, model, symbols in (("L", "larger", "RSS R2 ell L D AIC df"), ("F", "full", "RSS R2 df"))
    for symbol in symbols.split()
}

# In a test, a plain symbol is the smaller model's, and one with L is the larger's. F marks the full model.
_RATIOS = ("2*(ell_L - ell)", "2*log(L_L/L)", "D - D_L", "AIC - AIC_L + 2*q")
# Each statistic has its symbol first, and then its formulas.
_STATISTICS = {
    R2: ("R2", "R2"),
    OVERALL_F: ("F", "F", "((TSS - RSS)/d)/(RSS/df)", "(df/d)*R2/(1 - R2)"),
    PARTIAL_F: ("F", "((RSS - RSS_L)/q)/(RSS_L/df_L)", "(df_L/q)*(R2_L - R2)/(1 - R2_L)"),
    RATIO: ("LR", *_RATIOS),
    STEP_F: ("F", "((RSS - RSS_L)/q)/(RSS_F/df_F)", "(df_F/q)*(R2_L - R2)/(1 - R2_F)"),
    STEP_RATIO: ("LR", *_RATIOS),
}
_OTHER_WAYS = {
    "adj-r2": ("R2adj", "1 - (1 - R2)*(n - 1)/(n - k)"),
    "cp": (),
    "aic": ("-2*ell + 2*p", "-2*log(L) + 2*p", "AIC"),
    "bic": ("-2*ell + p*log(n)", "-2*log(L) + p*log(n)", "AIC - 2*p + p*log(n)"),
}
_SAME_RANKING = {
    "adj-r2": ("RSS/df", "(1 - R2)/df"),
    "cp": (),
    "aic": ("D + 2*p", "D - 2*df", "-2*ell - 2*df", "-2*log(L) - 2*df"),
    "bic": ("D + p*log(n)",),
}


@cache
def formulas_for(wanted: Wanted, convention: Convention) -> tuple[Formula, ...]:
    """In order of preference. A formula that is a bare symbol stands for a value that is known already."""
    if isinstance(wanted, Statistic):
        symbol, *texts = _STATISTICS[wanted]
        return tuple(Formula(symbol, text) for text in texts)
    usual = convention.formula(wanted)
    by_shares = ["df_F*(1 - R2)/(1 - R2_F) - n + 2*k"] if usual is MALLOWS else []
    return usual, *(Formula(usual.symbol, text) for text in (*by_shares, *_OTHER_WAYS[wanted.name]))


@cache
def relative_scores_for(criterion: Criterion, convention: Convention) -> tuple[Formula, ...]:
    """Scores that rank the models as the criterion does, smallest first, where its own values are out of reach."""
    texts = list(_SAME_RANKING[criterion.name])
    if criterion is not ADJUSTED_R2:
        # The ranking is the same in any units, so the TSS may be taken as 1.
        texts.append(
            convention.formula(criterion).text.replace("RSS", "(1 - R2)").replace("sigmahat2", "(1 - R2_F)/df_F")
        )
    # Mallows' Cp divides by the variance, which the replacement would get wrong. It has its own formula from R².
    return tuple(Formula("score", text) for text in texts if "/(1 - R2_F)" not in text)

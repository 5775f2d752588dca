"""RSS, R² and adjusted R², and how coefficients are counted."""

from quizgen.authoring import Statement
from quizgen.subjects.model_selection.statements import terms, themes

STATEMENTS = (
    Statement(
        "nested-rss",
        "easy",
        (themes.NESTED_FIT,),
        "Adding a predictor to a model can never {raise|lower} its RSS.",
        "The larger model can set the new coefficient to 0, so its RSS is no higher. Usually it is lower.",
        "ISLR 6.1.1",
    ),
    Statement(
        "nested-r2",
        "easy",
        (themes.NESTED_FIT,),
        "When a predictor is dropped from a model, ‹R2› either stays the same or {falls|rises}.",
        "Dropping a predictor cannot lower RSS and leaves TSS alone, so ‹1 - RSS/TSS› cannot rise.",
        "ISLR 6.1.1",
    ),
    Statement(
        "adjusted-direction",
        "easy",
        (themes.DIRECTION,),
        "Of two candidates, adjusted ‹R2› prefers the one with the {larger|smaller} value.",
        "Adjusted ‹R2› measures variation explained, so it is maximised. ‹Cp›, AIC and BIC are minimised.",
        "ISLR 6.1.3",
        given_away_by=("R2adj", "r2-picks-full", "adjusted-mean-square"),
    ),
    Statement(
        "adjusted-can-fall",
        "easy",
        (themes.ADJUSTMENT, themes.NESTED_FIT),
        "Adding a predictor to a model can lower its {adjusted ‹R2›|unadjusted ‹R2›}.",
        "RSS cannot rise, so plain ‹R2› cannot fall. Adjusted ‹R2› falls if the gain does not pay for the lost "
        "degree of freedom.",
        "ISLR 6.1.3",
    ),
    Statement(
        "r2-picks-full",
        "easy",
        (themes.NESTED_FIT, themes.ADJUSTMENT),
        "Barring ties, choosing among all subsets by the largest {unadjusted ‹R2›|adjusted ‹R2›} always leads to the "
        "full model.",
        "No subset has a smaller RSS than the full model, so plain ‹R2› picks it. Adjusted ‹R2› charges for size and "
        "often does not.",
        "ISLR 6.1.1",
    ),
    Statement(
        "adjusted-divisors",
        "easy",
        (themes.ADJUSTMENT,),
        "Adjusted ‹R2› divides RSS by {‹n - k›|‹n - 1›} and TSS by {‹n - 1›|‹n - k›}.",
        "Each sum of squares is divided by its own degrees of freedom: ‹n - k› for RSS and ‹n - 1› for TSS.",
        "ISLR 6.1.3",
        given_away_by=("R2adj",),
    ),
    Statement(
        "total-is-shared",
        "easy",
        (themes.TOTAL_VARIATION,),
        "The {total|regression} sum of squares is always the same for every candidate.",
        "TSS depends on the response alone. The regression sum of squares, ‹TSS - RSS›, changes with the model.",
        "Frees 2.3",
        given_away_by=("R2adj",),
    ),
    Statement(
        "intercept-counts",
        "easy",
        (themes.COUNTING,),
        "A model with three numeric predictors, fitted to 20 observations, has {16|17} residual degrees of freedom.",
        "The intercept is estimated too, so there are four coefficients, and ‹20 - 4 = 16›.",
        "Frees 3.3",
        given_away_by=("R2adj",),
    ),
    Statement(
        "empty-model",
        "easy",
        (themes.TOTAL_VARIATION,),
        "For the intercept-only model, {RSS equals TSS|RSS equals 0}.",
        "That model predicts the sample mean for everyone, so its residuals are the deviations that make up TSS.",
        "Frees 2.3",
    ),
    Statement(
        "adjusted-negative",
        "medium",
        (themes.ADJUSTMENT,),
        "{Adjusted ‹R2›|Unadjusted ‹R2›} can be negative on the data that fitted the model.",
        "With an intercept ‹RSS ≤ TSS›, so ‹R2 ≥ 0›. Adjusted ‹R2› is negative whenever ‹RSS/(n - k) > TSS/(n - 1)›.",
        "ISLR 6.1.3",
    ),
    Statement(
        "adjusted-is-lower",
        "medium",
        (themes.ADJUSTMENT,),
        "A model’s adjusted ‹R2› is never {above|below} its ‹R2›.",
        "The adjustment multiplies ‹RSS/TSS› by ‹(n - 1)/(n - k)›, which is at least 1, before subtracting it from 1.",
        "ISLR 6.1.3",
    ),
    Statement(
        "adjusted-mean-square",
        "medium",
        (themes.ADJUSTMENT,),
        "The candidate with the largest adjusted ‹R2› always has the smallest {‹RSS/(n - k)›|‹RSS/n›}.",
        "‹TSS/(n - 1)› is shared, so adjusted ‹R2› ranks by ‹RSS/(n - k)›. Ranking by ‹RSS/n› would ignore size.",
        "ISLR 6.1.3",
        given_away_by=("R2adj",),
    ),
    Statement(
        "factor-cost",
        "medium",
        (themes.COUNTING,),
        "Beside an intercept, a factor with four levels adds {three|four} coefficients.",
        "One level is the baseline, which the intercept covers. Each of the other three needs a coefficient.",
        "Frees 3.5.1",
    ),
    Statement(
        "unnested-rss",
        "medium",
        (themes.NESTED_FIT,),
        "A model with three predictors can have a larger RSS than one with two, when the models are "
        "{not nested|nested}.",
        "Only nesting guarantees that the larger model fits as well. Two good predictors can beat three other, poor "
        "ones.",
        "ISLR 6.1.1",
    ),
    Statement(
        "same-size",
        "medium",
        (themes.SAME_SIZE,),
        "Among models with the same number of coefficients, adjusted ‹R2› and BIC {must|need not} agree on the "
        "ranking.",
        "With ‹k› fixed, the penalty is the same for all of them, so every criterion ranks them by RSS.",
        "ISLR 6.1.1",
    ),
    Statement(
        "predictor-units",
        "medium",
        (themes.UNITS,),
        "Changing the units of {a predictor|the response} never changes a model’s RSS.",
        "A rescaled predictor’s coefficient rescales to match, so the fit is the same. A rescaled response rescales "
        "every residual.",
        "Frees 5.6",
    ),
    Statement(
        "adjusted-and-f",
        "hard",
        (themes.ADJUSTMENT, themes.BREAK_EVEN),
        "Adding predictors raises adjusted ‹R2› exactly when their partial ‹F› exceeds {1|2}.",
        "‹RSS/(n - k)› falls exactly when the drop in RSS per added coefficient exceeds the new residual mean "
        "square, that is, when ‹F > 1›.",
        "Frees 3.3",
    ),
    Statement(
        "adjusted-and-tests",
        "hard",
        (themes.SIGNIFICANCE, themes.ADJUSTMENT),
        "One added numeric predictor that {is significant at the 5% level|raises adjusted ‹R2›} must also {raise "
        "adjusted ‹R2›|be significant at the 5% level}.",
        "Adjusted ‹R2› asks only for ‹t**2 > 1›. A two-sided test at 5% asks for ‹t**2› above 3.84 at the least.",
        "Frees 3.3",
        assumes=terms.TWO_SIDED,
    ),
    Statement(
        "no-intercept-count",
        "hard",
        (themes.COUNTING,),
        "A model with no intercept fits a separate constant to each of five groups, and one common slope. It has "
        "{‹k = 6›|‹k = 5›}.",
        "With no intercept there is no baseline, so all five constants are estimated. The slope makes six.",
        "Frees 3.5.1",
    ),
    Statement(
        "rank-counts",
        "hard",
        (themes.COUNTING,),
        "If one predictor is exactly the sum of two others, the residual degrees of freedom are ‹n› less the design "
        "matrix’s {rank|column count}.",
        "The redundant column changes no fitted value and uses no degree of freedom, so it is the rank that counts.",
        "Frees 5.5.1",
    ),
    Statement(
        "noise-r2",
        "hard",
        (themes.ADJUSTMENT,),
        "If the responses are independent draws from one normal distribution, whatever the predictors, then "
        "{adjusted|unadjusted} ‹R2› has expected value 0.",
        "Fitting noise gives plain ‹R2› the expected value ‹(k - 1)/(n - 1)›. The adjustment removes exactly that.",
        "ISLR 6.1.3",
    ),
    Statement(
        "response-units",
        "hard",
        (themes.UNITS,),
        "Multiplying the response by 10 leaves a model’s {adjusted ‹R2›|AIC} unchanged.",
        "Every sum of squares is multiplied by 100. That cancels in ‹RSS/TSS›, but it changes the value of AIC.",
        "Frees 5.6",
    ),
    Statement(
        "rss-above-tss",
        "hard",
        (themes.TOTAL_VARIATION,),
        "With TSS measured about the mean, RSS can exceed TSS only in a model that {lacks|has} an intercept.",
        "A model with an intercept can fall back on the mean, whose RSS is TSS. A model without one cannot.",
        "Frees 2.3",
    ),
    Statement(
        "adjusted-is-lenient",
        "hard",
        (themes.STRICTNESS, themes.ADJUSTMENT, themes.BREAK_EVEN),
        "Among all subsets, adjusted ‹R2› never picks a {smaller|larger} model than ‹Cp› does.",
        "At its choice, adjusted ‹R2› would accept any coefficient that saves ‹RSS/(n - k)›, which is at most "
        "‹sigmahat2›. ‹Cp› asks for ‹2*sigmahat2›.",
        "ISLR 6.1.3",
        assumes=terms.USUAL_VARIANCE,
    ),
)

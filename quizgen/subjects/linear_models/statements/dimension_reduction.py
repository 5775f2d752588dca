"""Principal components regression, partial least squares, and very many predictors."""

from quizgen.authoring import Statement
from quizgen.subjects.linear_models.statements import themes

STATEMENTS = (
    Statement(
        "pls-uses-response",
        "easy",
        (themes.COMPONENTS,),
        "{Partial least squares|Principal components regression} uses the response in constructing its directions.",
        "Principal components come from the predictors alone. Partial least squares favours predictors that are "
        "related to the response.",
        "ISLR 6.3.2",
    ),
    Statement(
        "first-component",
        "easy",
        (themes.COMPONENTS,),
        "The first direction in principal components regression is the one with the greatest {variance of the "
        "predictors|correlation with the response}.",
        "The components are found before the response is consulted. The method hopes that directions of high variance "
        "also predict well.",
        "ISLR 6.3.1",
    ),
    Statement(
        "pcr-does-not-select",
        "medium",
        (themes.COMPONENTS, themes.SPARSITY),
        "Principal components regression with two components typically needs the values of {all|just two} of the "
        "original predictors.",
        "Each component is a combination of every predictor. The method reduces dimension, but it does not select "
        "variables.",
        "ISLR 6.3.1",
    ),
    Statement(
        "pls-weights",
        "hard",
        (themes.COMPONENTS,),
        "With standardized predictors, the first partial least squares direction weights each one in proportion to "
        "its slope in {a simple|the multiple} regression of the response.",
        "Each weight is found from that predictor alone, so it is proportional to the predictor’s correlation with "
        "the response.",
        "ISLR 6.3.2",
    ),
    Statement(
        "last-component-may-matter",
        "hard",
        (themes.COMPONENTS,),
        "The principal component with the smallest variance {can|cannot} be the one most correlated with the response.",
        "Nothing ties the response to the directions in which the predictors vary most. When it lies along a minor "
        "one, PCR with few components does badly.",
        "ISLR 6.3.1",
    ),
    Statement(
        "components-are-uncorrelated",
        "medium",
        (themes.COMPONENTS, themes.COLLINEARITY),
        "In principal components regression, adding one more component {cannot|can} change the coefficients of "
        "the components already in the model.",
        "The components are uncorrelated with one another, so each has the same coefficient whichever others are "
        "present.",
        "ISLR 6.3.1",
    ),
    Statement(
        "all-components",
        "easy",
        (themes.COMPONENTS_KEPT,),
        "With {as many components as predictors|a single component}, principal components regression always gives the "
        "same fitted values as least squares on all the predictors.",
        "All the components together span the same space as the predictors. Using fewer constrains the fit.",
        "ISLR 6.3.1",
        assumes="Suppose that there are more observations than predictors.",
    ),
    Statement(
        "more-components",
        "medium",
        (themes.COMPONENTS_KEPT,),
        "Using more components in principal components regression tends to {lower|raise} the bias and {raise|lower} "
        "the variance.",
        "Each component frees one more coefficient, and takes the fit a step closer to least squares.",
        "ISLR 6.3.1",
    ),
    Statement(
        "pls-fits-closer",
        "hard",
        (themes.COMPONENTS_KEPT, themes.COMPONENTS),
        "With one direction each, the training error of partial least squares is never {above|below} that of "
        "principal components regression.",
        "Its direction is chosen with the response in view, so it fits the training data at least as well. That need "
        "not carry over to new data.",
        "ISLR 6.3.2",
    ),
    Statement(
        "components-need-scaling",
        "medium",
        (themes.STANDARDIZING, themes.COMPONENTS),
        "If the predictors are not standardized, the first direction in principal components regression tends to be "
        "dominated by the one with the {largest|smallest} variance.",
        "The first component seeks variance, and a predictor can have a great deal of it merely through its units.",
        "ISLR 6.3.1",
    ),
    Statement(
        "perfect-fit-by-chance",
        "medium",
        (themes.HIGH_DIMENSIONS,),
        "With 30 observations and 29 predictors of pure noise, least squares typically gives a training ‹R2› of {1|0}.",
        "With as many coefficients as observations, the fit can pass through every point, whether or not the "
        "predictors mean anything.",
        "ISLR 6.4.2",
    ),
    Statement(
        "reporting-wide-fits",
        "easy",
        (themes.HIGH_DIMENSIONS,),
        "With more predictors than observations, a model’s quality should be judged by its {error on held-out "
        "data|‹R2› on the training data}.",
        "Such a model can fit its training data perfectly even when it has learned nothing.",
        "ISLR 6.4.4",
    ),
    Statement(
        "wide-selection-is-unstable",
        "hard",
        (themes.HIGH_DIMENSIONS,),
        "With far more predictors than observations, the set that the lasso selects is best read as {one of many that "
        "would predict about as well|the only one that is related to the response}.",
        "Each predictor is then a linear combination of others, so different sets can stand in for one another, and a "
        "new sample would select differently.",
        "ISLR 6.4.4",
    ),
)

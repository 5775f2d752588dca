"""How much the components explain, and how many to keep."""

from quizgen.authoring import Statement
from quizgen.subjects.unsupervised.statements import assumptions, themes

STATEMENTS = (
    Statement(
        "shares-decline",
        "easy",
        (themes.VARIANCE_EXPLAINED, themes.COMPONENT_DIRECTION, themes.COMPONENT_COUNT),
        "The third principal component never explains {more|less} variance than the second.",
        "Each component takes the most variance that it can, under one more constraint than the one before. The "
        "shares can therefore only fall or stay level.",
        "ISLR 12.2.3",
        given_away_by=("plot-of-variances", "pca"),
    ),
    Statement(
        "shares-total",
        "easy",
        (themes.VARIANCE_EXPLAINED,),
        "Over all the principal components, the {proportions of variance explained|variances of the scores} always "
        "add up to 1.",
        "The components share out the total variance of the variables. Their variances add up to that total, and so "
        "their proportions add up to 1.",
        "ISLR 12.2.3",
        given_away_by=("pca",),
    ),
    Statement(
        "scree-elbow",
        "easy",
        (themes.COMPONENT_COUNT,),
        "A scree plot is used to help choose the number of {principal components|original variables} to keep.",
        "It shows the variance that each component explains. An elbow, after which the rest add little, suggests a "
        "place to stop.",
        "ISLR 12.2.4",
        given_away_by=("plot-of-variances", "pca"),
    ),
    Statement(
        "cumulative-share",
        "medium",
        (themes.VARIANCE_EXPLAINED,),
        "As more principal components are kept, the cumulative proportion of variance explained {cannot|can} decrease.",
        "Each component adds a variance, which is never negative. It is the share of each further component that "
        "falls.",
        "ISLR 12.2.3",
        given_away_by=("pca",),
    ),
    Statement(
        "standardized-total",
        "medium",
        (themes.VARIANCE_EXPLAINED, themes.COMPONENT_SCALING),
        "With eight standardized variables, a principal component whose scores have variance 2 explains {25%|50%} of "
        "the total variance.",
        "Each standardized variable has variance 1, so the total is 8, and the share is 2 out of 8.",
        "ISLR 12.2.3",
        given_away_by=("pca",),
    ),
    Statement(
        "components-by-validation",
        "medium",
        (themes.COMPONENT_COUNT, themes.NO_RESPONSE),
        "Cross-validating prediction error is a standard way to choose the number of components when they are used "
        "for {regression|exploration}.",
        "A regression has a response against which held-out predictions can be scored. In exploration the choice "
        "rests on judgment, often from a scree plot.",
        "ISLR 12.2.4",
    ),
    Statement(
        "all-components-exact",
        "medium",
        (themes.RECONSTRUCTION, themes.COMPONENT_COUNT),
        "The scores and loadings of all the principal components together reproduce the data {exactly|only "
        "approximately}.",
        "Keeping every component merely rotates the axes. Information is lost when some components are dropped.",
        "ISLR 12.2.2",
        assumes=assumptions.CENTRED,
        given_away_by=("pca",),
    ),
    Statement(
        "component-limit",
        "hard",
        (themes.COMPONENT_COUNT,),
        "A data set of 10 observations on 50 variables {cannot|can} have 10 principal components of positive variance.",
        "Centring costs one dimension, so ten points can fill nine. In general the limit is the smaller of ‹n - 1› "
        "and the number of variables.",
        "ISLR 12.2.4",
        assumes=assumptions.CENTRED,
    ),
    Statement(
        "dropped-variance",
        "hard",
        (themes.RECONSTRUCTION, themes.VARIANCE_EXPLAINED),
        "If the kept components explain 80% of the variance, the squared errors of the approximation that they give "
        "total {20%|4%} of the data’s sum of squares.",
        "The total sum of squares splits into a kept part and a residual part. The proportion explained is thus the "
        "‹R2› of the approximation.",
        "ISLR 12.2.3",
        assumes=assumptions.CENTRED,
    ),
    Statement(
        "correlation-concentrates",
        "hard",
        (themes.VARIANCE_EXPLAINED, themes.COMPONENT_DIRECTION),
        "For two standardized variables, the first component explains {more|less} variance when their correlation is "
        "−0.9 than when it is 0.5.",
        "Its share is ‹(1 + abs(r))/2›, which is 95% against 75%. The strength of the correlation matters, and its "
        "sign sets the direction.",
        "ISLR 12.2.3",
    ),
    Statement(
        "first-share-floor",
        "hard",
        (themes.VARIANCE_EXPLAINED,),
        "With five variables, the first principal component {must explain at least|may explain less than} 20% of the "
        "total variance.",
        "The five shares add up to 100%, and the first is the largest. It is as low as 20% when the variables are "
        "uncorrelated and equally variable.",
        "ISLR 12.2.3",
    ),
    Statement(
        "few-components-summarise",
        "easy",
        (themes.COMPONENT_COUNT,),
        "To understand a data set through its principal components, an analyst aims to keep {a few that explain most "
        "of the variance|as many of them as there are variables}.",
        "The purpose is a summary in fewer dimensions. Keeping them all merely rotates the data, and leaves as much "
        "to look at as before.",
        "ISLR 12.2.4",
    ),
    Statement(
        "signal-comes-first",
        "medium",
        (themes.COMPONENT_DIRECTION, themes.VARIANCE_EXPLAINED),
        "When many variables share one strong pattern, and each has a little independent noise, the {last|first} "
        "principal component holds mostly noise.",
        "The shared pattern moves all the variables together, which makes it the direction of greatest variance. What "
        "is left for the later components is the noise.",
        "ISLR 12.2.5",
    ),
)

"""What principal components are, and how their loadings and scores behave."""

from quizgen.authoring import Statement
from quizgen.subjects.unsupervised.statements import assumptions, themes

STATEMENTS = (
    Statement(
        "components-unsupervised",
        "easy",
        (themes.NO_RESPONSE,),
        "Principal components are computed {without|with} reference to a response variable.",
        "They summarise how the features vary together. That is what makes the method unsupervised, even when its "
        "scores are later used in a regression.",
        "ISLR 12.2",
    ),
    Statement(
        "greatest-variance",
        "easy",
        (themes.COMPONENT_DIRECTION, themes.VARIANCE_EXPLAINED, themes.RECONSTRUCTION),
        "The first principal component is the direction along which the observations vary {most|least}.",
        "Among all weightings of unit length, its loadings give the scores with the largest variance, and so keep the "
        "most information in one number.",
        "ISLR 12.2.1",
    ),
    Statement(
        "linear-combination",
        "easy",
        (themes.LOADINGS, themes.COMPONENT_DIRECTION),
        "Each principal component is a {linear combination|selected subset} of the original variables.",
        "A score is a weighted sum, usually with some weight on every variable. The method reduces dimension without "
        "choosing among the variables.",
        "ISLR 12.2.1",
        given_away_by=("pca",),
    ),
    Statement(
        "loadings-squares",
        "easy",
        (themes.LOADINGS,),
        "For any principal component, the {squares|absolute values} of the loadings add up to 1.",
        "A loading vector has length 1. Without such a limit, the variance of the scores could be raised at will by "
        "enlarging the weights.",
        "ISLR 12.2.1",
        given_away_by=("pca",),
    ),
    Statement(
        "scores-uncorrelated",
        "easy",
        (themes.LATER_COMPONENTS,),
        "The scores on the first two principal components are {uncorrelated|positively correlated}.",
        "The second component is the most variable combination that is uncorrelated with the first, so it repeats "
        "none of its information.",
        "ISLR 12.2.1",
    ),
    Statement(
        "scale-matters",
        "easy",
        (themes.COMPONENT_SCALING,),
        "Standardizing the variables beforehand {can|cannot} change the principal components.",
        "The method seeks variance, and a variable’s variance depends on its units. Standardizing gives each the same "
        "weight at the outset.",
        "ISLR 12.2.4",
    ),
    Statement(
        "nearest-line",
        "medium",
        (themes.COMPONENT_DIRECTION, themes.RECONSTRUCTION),
        "With two variables, the first principal component’s line always minimises the sum of squared "
        "{perpendicular|vertical} distances to the points.",
        "The method treats both variables alike, and measures straight to the line. Vertical distances belong to the "
        "regression of one variable on the other.",
        "ISLR 12.2.2",
        assumes=assumptions.CENTRED,
    ),
    Statement(
        "loadings-orthogonal",
        "medium",
        (themes.LATER_COMPONENTS, themes.LOADINGS),
        "The loading vectors of two different principal components have an inner product of {zero|one}.",
        "The directions are perpendicular, which is what keeps their scores uncorrelated. It is a vector’s product "
        "with itself that is 1.",
        "ISLR 12.2.1",
        given_away_by=("pca",),
    ),
    Statement(
        "score-length",
        "medium",
        (themes.LOADINGS,),
        "A principal component has one {score|loading} for each observation and one {loading|score} for each variable.",
        "Loadings are the weights on the variables, and define the direction. A score is one observation’s position "
        "along it.",
        "ISLR 12.2.1",
        given_away_by=("pca",),
    ),
    Statement(
        "large-variance-dominates",
        "medium",
        (themes.COMPONENT_SCALING,),
        "If the variables are not scaled, one with a far larger variance than the rest tends to get a loading of "
        "large size on the {first|last} component.",
        "Most of the total variance lies along that variable’s axis, so the first component points almost along it, "
        "whether or not it is important.",
        "ISLR 12.2.4",
    ),
    Statement(
        "sign-flip",
        "medium",
        (themes.COMPONENT_SIGNS,),
        "Changing the sign of {every loading|one loading} of a principal component always gives an equally valid "
        "version of that component.",
        "Reversing the whole vector gives the same line, and scores of the same variance. Reversing one entry "
        "generally points along another line.",
        "ISLR 12.2.4",
    ),
    Statement(
        "scores-average",
        "medium",
        (themes.LOADINGS,),
        "The scores on the first principal component always have a {mean of zero|variance of one}.",
        "They are weighted sums of variables that average zero. Their variance is whatever the component explains, "
        "and is made as large as possible.",
        "ISLR 12.2.1",
        assumes=assumptions.CENTRED,
        given_away_by=("pca",),
    ),
    Statement(
        "shift-no-effect",
        "hard",
        (themes.COMPONENT_SCALING,),
        "When the variables are centred but not scaled, {adding 100 to|multiplying by 100} the values of one variable "
        "never changes the loadings.",
        "Centring removes an added constant. A multiplier inflates that variable’s variance, and pulls the first "
        "component towards it.",
        "ISLR 12.2.4",
    ),
    Statement(
        "common-factor",
        "hard",
        (themes.COMPONENT_SCALING,),
        "Multiplying every unscaled variable by 10 leaves the components’ directions unchanged, and also the {share "
        "of the variance that each explains|amount of variance that each explains}.",
        "The cloud keeps its shape and directions. Every variance is multiplied by 100, so the shares of the total "
        "stay the same.",
        "ISLR 12.2.4",
    ),
    Statement(
        "two-standardized",
        "hard",
        (themes.COMPONENT_DIRECTION, themes.COMPONENT_SCALING, themes.LOADINGS),
        "For two standardized variables with correlation 0.3, the first component’s loadings are {equal|unequal} in "
        "size.",
        "With equal variances the cloud is symmetric about the diagonal. The correlation sets how much variance lies "
        "along it, and not its direction.",
        "ISLR 12.2.1",
    ),
    Statement(
        "earlier-unchanged",
        "hard",
        (themes.LATER_COMPONENTS, themes.COMPONENT_COUNT),
        "Keeping three principal components instead of two {does not change|usually changes} the first two, apart "
        "from their signs.",
        "Each component is defined by the data and by the components before it. Later ones are added without "
        "disturbing those.",
        "ISLR 12.2.1",
        assumes=assumptions.DISTINCT,
    ),
    Statement(
        "curved-pattern",
        "hard",
        (themes.COMPONENT_DIRECTION, themes.RECONSTRUCTION),
        "If points in a plane lie exactly on a {straight line|smooth curve}, the first principal component must "
        "explain all of their variance.",
        "A component is a straight line, and captures linear structure alone. Points spread evenly around a circle "
        "lie on one curve, yet any line explains just half of their variance.",
        "ISLR 12.2.2",
    ),
    Statement(
        "not-most-predictive",
        "hard",
        (themes.NO_RESPONSE, themes.COMPONENT_DIRECTION),
        "Of all the principal components, the first {need not be|is always} the one most strongly correlated with a "
        "response.",
        "The components are found without the response. It can depend on a direction in which the predictors vary "
        "very little.",
        "ISLR 6.3.1",
    ),
    Statement(
        "nearest-plane",
        "hard",
        (themes.COMPONENT_DIRECTION, themes.RECONSTRUCTION),
        "Of all planes, the one spanned by the {first|last} two principal components has the smallest sum of squared "
        "distances to the observations.",
        "Each point’s squared length is its squared distance to the plane plus the squared length of its projection. "
        "The plane that keeps the most variance therefore leaves the least distance.",
        "ISLR 12.2.2",
        assumes=assumptions.CENTRED,
    ),
    Statement(
        "small-loading",
        "hard",
        (themes.LOADINGS,),
        "A loading near zero on the first principal component shows that a variable contributes little to {that "
        "component|the data’s total variance}.",
        "A loading measures a variable’s part in one component alone. Its squared loadings add up to 1 over all the "
        "components, so a variable that is absent from one is prominent in others, and need not be noise.",
        "ISLR 12.2.1",
    ),
)

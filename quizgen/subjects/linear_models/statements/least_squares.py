"""The least-squares fit, and what its coefficients mean."""

from quizgen.authoring import Statement
from quizgen.subjects.linear_models.statements import themes

STATEMENTS = (
    Statement(
        "vertical-distances",
        "easy",
        (themes.LINE,),
        "The least-squares line minimises the sum of the squared {vertical|perpendicular} distances from the points "
        "to the line.",
        "It minimises errors in predicting the response, which are measured along the response’s axis.",
        "Frees 2.1",
    ),
    Statement(
        "through-the-means",
        "easy",
        (themes.LINE,),
        "The least-squares line always passes through the point whose coordinates are the two sample {means|medians}.",
        "The intercept is ‹ybar - b_1*xbar›, so the fitted value at ‹xbar› is ‹ybar›.",
        "Frees 2.1",
        given_away_by=("simple-regression",),
    ),
    Statement(
        "residuals-sum-to-zero",
        "easy",
        (themes.LINE,),
        "In a linear regression, the {residuals|true errors} always add up to 0.",
        "Fitting the intercept forces the residuals to cancel. The true errors have mean 0 only in expectation.",
        "Frees 2.3",
    ),
    Statement(
        "residuals-and-fitted",
        "medium",
        (themes.LINE, themes.RESIDUAL_PLOTS),
        "In a linear regression, the residuals always have zero sample correlation with the {fitted|observed} values "
        "of the response.",
        "Least squares leaves nothing in the residuals that is linear in the predictors. Each observed value contains "
        "its own residual, so those two are correlated.",
        "Frees 5.3.1",
    ),
    Statement(
        "no-intercept-residuals",
        "hard",
        (themes.LINE,),
        "If a line is fitted by least squares with no intercept, its residuals {need not|have to} add up to 0.",
        "It is the equation for the intercept that makes them cancel. Without it, only their products with ‹x› must "
        "add up to 0.",
        "Frees 2.3",
    ),
    Statement(
        "reverse-regression",
        "hard",
        (themes.LINE, themes.CORRELATION),
        "The slope from regressing ‹y› on ‹x›, times the slope from regressing ‹x› on ‹y›, always equals {‹R2›|1}.",
        "The slopes are ‹r*s_y/s_x› and ‹r*s_x/s_y›. The two lines coincide only when the fit is perfect.",
        "Frees 2.1",
        given_away_by=("simple-regression",),
    ),
    Statement(
        "slope-and-correlation",
        "easy",
        (themes.CORRELATION,),
        "In a simple linear regression, the slope always has the same {sign|value} as the sample correlation.",
        "The slope is the correlation times ‹s_y/s_x›, which is positive but seldom 1.",
        "Frees 2.1",
        given_away_by=("simple-regression",),
    ),
    Statement(
        "r2-is-squared-correlation",
        "easy",
        (themes.CORRELATION,),
        "In a simple linear regression, ‹R2› is the {square|absolute value} of the correlation between the predictor "
        "and the response.",
        "The regression sum of squares is ‹r**2› times the total, so a correlation of ‹-0.6› explains 36% of the "
        "variation.",
        "Frees 2.3",
        given_away_by=("simple-regression",),
    ),
    Statement(
        "zero-correlation",
        "easy",
        (themes.CORRELATION,),
        "Two variables with a correlation of 0 {can|cannot} be strongly related.",
        "Correlation measures only straight-line association. A symmetric U shape has a correlation of 0.",
        "Frees 2.1",
    ),
    Statement(
        "multiple-correlation",
        "medium",
        (themes.CORRELATION,),
        "In a multiple linear regression, ‹R2› is the squared correlation between the response and the {fitted "
        "values|strongest predictor}.",
        "The fitted values are the linear combination of the predictors that is most correlated with the response.",
        "Frees 3.3",
    ),
    Statement(
        "high-r2-wrong-form",
        "medium",
        (themes.CORRELATION, themes.RESIDUAL_PLOTS),
        "An ‹R2› above 0.9 {still allows|rules out} a true relationship that is curved.",
        "A line can capture most of a steadily rising curve. It is the residual plot that shows the bend.",
        "Frees 2.6",
    ),
    Statement(
        "simple-divisor",
        "easy",
        (themes.ERROR_VARIANCE,),
        "In a simple linear regression, the unbiased estimate of the error variance divides the residual sum of "
        "squares by {‹n - 2›|‹n - 1›}.",
        "Two coefficients were estimated, and each uses up one degree of freedom.",
        "Frees 2.3.2",
        given_away_by=("simple-regression", "coefficient-test"),
    ),
    Statement(
        "residual-error-units",
        "medium",
        (themes.ERROR_VARIANCE, themes.RESCALING),
        "{The residual standard error|The coefficient of determination} is measured in the same units as the response.",
        "‹s› is the size of a typical residual. ‹R2› is a ratio of two sums of squares, so it has no units.",
        "Frees 2.3.2",
    ),
    Statement(
        "held-fixed",
        "easy",
        (themes.COEFFICIENTS, themes.PARTIAL),
        "In a multiple linear regression, a slope is the change in the mean response for one more unit of its "
        "predictor, with the other predictors {held fixed|left free to vary}.",
        "Each slope is a partial effect. Letting the others move along with it gives the slope of a simple regression.",
        "Frees 3.2.2",
    ),
    Statement(
        "intercept-meaning",
        "easy",
        (themes.COEFFICIENTS,),
        "In a linear regression, the intercept is always the fitted response when every predictor equals {zero|its "
        "mean}.",
        "Setting the predictors to 0 leaves only the intercept. At their means, the fitted value is ‹ybar›.",
        "Frees 2.2",
    ),
    Statement(
        "sign-can-flip",
        "medium",
        (themes.COEFFICIENTS, themes.PARTIAL, themes.SPECIFICATION),
        "A predictor that is positively correlated with the response {can|cannot} have a negative coefficient in a "
        "multiple regression.",
        "The correlation includes the effects of other predictors that move with it. The coefficient holds them fixed.",
        "Frees 3.4.3",
    ),
    Statement(
        "log-log-slope",
        "hard",
        (themes.COEFFICIENTS, themes.TRANSFORMATIONS),
        "If ‹log(y)› is regressed on {‹log(x)›|‹x›} and the slope is 0.4, then a 1% rise in ‹x› always goes with a "
        "rise of about 0.4% in the fitted ‹y›.",
        "With both variables logged, the slope is an elasticity. With only ‹y› logged, it gives the proportional "
        "change for one more unit of ‹x›.",
        "Frees 3.2.2",
    ),
    Statement(
        "linear-in-coefficients",
        "medium",
        (themes.TRANSFORMATIONS, themes.COEFFICIENTS),
        "A model whose mean is {‹beta_0 + beta_1*x + beta_2*x**2›|‹beta_0 + beta_1*x**beta_2›} can be fitted as a "
        "linear regression, with all three coefficients unknown.",
        "A linear model must be linear in its coefficients. Any known function of ‹x› may serve as a predictor, but "
        "an unknown power may not.",
        "Frees 3.5.2",
    ),
    Statement(
        "indicator-meaning",
        "easy",
        (themes.INDICATORS,),
        "With no interactions, adding an indicator variable gives its two groups different {intercepts|slopes}.",
        "The indicator’s coefficient is added to every fitted value in one group, which makes two parallel lines.",
        "Frees 3.5.1",
    ),
    Statement(
        "baseline-choice",
        "medium",
        (themes.INDICATORS,),
        "In a linear regression, the fitted values {must stay the same|may well change} when another level of a "
        "categorical predictor is made the baseline.",
        "Each coefficient is a difference from the baseline, so they all change. The model can still give each level "
        "the same mean as before.",
        "ISLR 3.3.1",
    ),
    Statement(
        "indicator-is-a-difference",
        "medium",
        (themes.INDICATORS,),
        "If the only predictor is an indicator coded 0 or 1, its coefficient is the {difference between the two "
        "groups’ mean responses|mean response of the group that is coded 1}.",
        "The intercept is the mean of the group coded 0, and the coefficient is what must be added to reach the other "
        "group’s mean.",
        "ISLR 3.3.1",
    ),
    Statement(
        "every-level",
        "hard",
        (themes.INDICATORS, themes.COLLINEARITY),
        "A regression with an indicator for every level of a factor has unique least-squares coefficients only if it "
        "{omits|includes} the intercept.",
        "The indicators add up to 1 in every row, which duplicates the intercept’s column.",
        "Frees 3.5.1",
    ),
    Statement(
        "interaction-meaning",
        "easy",
        (themes.INTERACTIONS,),
        "Adding the {product|sum} of two predictors to a model that has both lets the effect of one depend on the "
        "value of the other.",
        "With the product, the slope of ‹x_1› is ‹beta_1 + beta_3*x_2›. Their sum adds nothing that the model did not "
        "have.",
        "Frees 3.5.3",
    ),
    Statement(
        "hierarchy",
        "medium",
        (themes.INTERACTIONS,),
        "By the hierarchical principle, a model that has the interaction of two predictors should {keep|drop} the "
        "main effect of either one when that effect’s p-value is large.",
        "Without its main effects, an interaction’s meaning depends on where each predictor’s zero happens to lie.",
        "ISLR 3.3.2",
    ),
    Statement(
        "main-effect-with-interaction",
        "hard",
        (themes.INTERACTIONS, themes.COEFFICIENTS),
        "If the mean is ‹beta_0 + beta_1*x_1 + beta_2*x_2 + beta_3*x_1*x_2›, then ‹beta_1› is the slope of ‹x_1› "
        "{when ‹x_2› is 0|at any fixed ‹x_2›}.",
        "The slope of ‹x_1› is ‹beta_1 + beta_3*x_2›, which changes with ‹x_2›.",
        "Frees 3.5.3",
        assumes="Suppose that ‹beta_3› is not 0.",
    ),
    Statement(
        "rescaled-predictor",
        "medium",
        (themes.RESCALING,),
        "Expressing a predictor in thousands of dollars, in place of dollars, {never changes|may change} its ‹t› "
        "statistic.",
        "The coefficient and its standard error are both multiplied by 1000, so their ratio stays.",
        "Frees 2.5.1",
    ),
    Statement(
        "centred-predictor",
        "medium",
        (themes.RESCALING,),
        "In a simple linear regression, subtracting a constant from the predictor never changes the {slope|intercept}.",
        "The points slide sideways together. The line keeps its tilt, and crosses the new vertical axis at another "
        "height.",
        "Frees 2.1",
    ),
    Statement(
        "added-variable-slope",
        "hard",
        (themes.PARTIAL,),
        "The slope of the least-squares line in a predictor’s added variable plot equals its coefficient in the "
        "{multiple|simple} regression.",
        "The plot sets two sets of residuals against each other, after the other predictors have been removed from "
        "both the response and this predictor.",
        "Frees 3.4.3",
    ),
    Statement(
        "partial-correlation-sign",
        "hard",
        (themes.PARTIAL,),
        "A predictor’s partial correlation with the response always has the same sign as its {coefficient in the "
        "multiple regression|ordinary correlation with the response}.",
        "The partial correlation and the coefficient both allow for the other predictors. The ordinary correlation "
        "does not, and may point the other way.",
        "Frees 3.4.4",
        given_away_by=("coefficient-test",),
    ),
    Statement(
        "population-line",
        "medium",
        (themes.LINE, themes.ESTIMATORS),
        "From one sample to the next, the {least-squares|population} regression line changes, while the "
        "{population|least-squares} regression line stays fixed.",
        "The population line has the true coefficients, which are unknown constants. Least squares estimates them "
        "from whichever sample was drawn.",
        "ISLR 3.1.2",
    ),
    Statement(
        "error-is-independent",
        "medium",
        (themes.ESTIMATORS,),
        "In the model ‹y = beta_0 + beta_1*x + epsilon›, the error is usually assumed to be independent of the "
        "{predictor|response}.",
        "The error gathers whatever the predictor does not explain. It is a part of the response, so those two are "
        "bound to be related.",
        "ISLR 3.1.2",
    ),
)

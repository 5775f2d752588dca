"""Residuals, influence, collinearity and unequal variances."""

from quizgen.authoring import Statement
from quizgen.subjects.linear_models.statements import assumptions, themes

STATEMENTS = (
    Statement(
        "funnel",
        "easy",
        (themes.RESIDUAL_PLOTS, themes.UNEQUAL_VARIANCES),
        "Residuals that fan out as the fitted values increase point to {unequal error variances|collinear predictors}.",
        "The vertical spread of the residuals estimates the errors’ standard deviation. Collinearity leaves no mark "
        "on a residual plot.",
        "ISLR 3.3.3",
        given_away_by=("remedy-for-a-funnel",),
    ),
    Statement(
        "curved-residuals",
        "easy",
        (themes.RESIDUAL_PLOTS,),
        "A U shape in the plot of residuals against a predictor suggests {adding that predictor’s square|removing "
        "that predictor altogether}.",
        "The residuals hold what the model has missed, and here that is curvature in this predictor.",
        "ISLR 3.3.3",
    ),
    Statement(
        "tracking",
        "medium",
        (themes.RESIDUAL_PLOTS,),
        "Long runs of residuals with the same sign, in time order, point to {positively|negatively} correlated errors.",
        "Positive correlation makes each error resemble the last. Negative correlation makes the signs alternate.",
        "ISLR 3.3.3",
    ),
    Statement(
        "residual-variances",
        "hard",
        (themes.SCALED_RESIDUALS, themes.HAT_VALUES),
        "The residual of an observation with high leverage has a {smaller|larger} variance than that of one with low "
        "leverage.",
        "A residual’s variance is ‹sigma2*(1 - h)›. An observation with high leverage pulls the fit towards itself.",
        "Frees 5.3.1",
        assumes=assumptions.USUAL,
        given_away_by=("influence",),
    ),
    Statement(
        "studentized-omits",
        "medium",
        (themes.SCALED_RESIDUALS,),
        "Scaling a residual with an ‹s› from the fit that omits its observation makes a gross outlier stand out "
        "{more|less} than using the ordinary ‹s›.",
        "An outlier inflates the ordinary ‹s›, and so partly hides itself. Leaving it out of ‹s› prevents that.",
        "Frees 5.3.1",
    ),
    Statement(
        "why-standardize",
        "easy",
        (themes.SCALED_RESIDUALS,),
        "A rule that flags values beyond 2 or 3 in size as outliers should be applied to the {standardized|raw} "
        "residuals.",
        "Raw residuals are in the response’s units, so no fixed cutoff can suit them. Dividing by a standard error "
        "removes the units.",
        "Frees 5.3.2",
    ),
    Statement(
        "leverage-ignores-response",
        "easy",
        (themes.HAT_VALUES,),
        "In a linear regression, an observation has high leverage when its {predictor values are|response is} unusual.",
        "Leverage is computed from the predictors alone. An unusual response makes an outlier.",
        "Frees 5.4.1",
        given_away_by=("intervals", "influence", "hidden-leverage"),
    ),
    Statement(
        "leverages-add-up",
        "medium",
        (themes.HAT_VALUES,),
        "In a linear regression, the leverages always add up to {the number of coefficients|one}.",
        "They are the diagonal of the hat matrix, whose trace counts the coefficients, including the intercept.",
        "Frees 5.4.1",
        given_away_by=("influence",),
    ),
    Statement(
        "leverage-floor",
        "medium",
        (themes.HAT_VALUES,),
        "In a simple linear regression, an observation’s leverage {cannot|can} be exactly 0.",
        "Leverage is ‹1/n + (x - xbar)**2/Sxx›. Even a central observation helps to set the height of the line.",
        "Frees 5.4.1",
        given_away_by=("intervals", "influence"),
    ),
    Statement(
        "hidden-leverage",
        "hard",
        (themes.HAT_VALUES,),
        "An observation that is well inside the range of each predictor taken singly {can|cannot} have by far the "
        "highest leverage.",
        "Its combination of values may be unusual, such as a low value of one predictor with a high value of another "
        "that normally rises with it.",
        "ISLR 3.3.3",
    ),
    Statement(
        "cook-combines",
        "easy",
        (themes.INFLUENCE,),
        "Cook’s distance depends on an observation’s leverage {together with|but not on} its residual.",
        "It measures how far the fitted values move when the observation is deleted. That takes both a pull on the "
        "fit and a disagreement with it.",
        "Frees 5.4.2",
        given_away_by=("influence",),
    ),
    Statement(
        "leverage-without-influence",
        "medium",
        (themes.INFLUENCE,),
        "An observation with very high leverage {need not|has to} have a large Cook’s distance.",
        "If it lies on the line that the other observations give, deleting it changes nothing.",
        "Frees 5.4.2",
        given_away_by=("influence",),
    ),
    Statement(
        "central-outlier",
        "hard",
        (themes.INFLUENCE,),
        "In a simple linear regression, an added outlier whose predictor equals the sample mean {has to leave|need "
        "not leave} the slope unchanged.",
        "It sits at the pivot, so it lifts or lowers the whole line without tilting it. It also inflates ‹s›.",
        "ISLR 3.3.3",
    ),
    Statement(
        "influence-hides",
        "hard",
        (themes.INFLUENCE, themes.SCALED_RESIDUALS),
        "The observation with the largest Cook’s distance {need not|must also} have the largest raw residual in "
        "absolute value.",
        "An observation with high leverage drags the line towards itself, and so can be very influential with a "
        "modest residual.",
        "Frees 5.4.2",
    ),
    Statement(
        "collinearity-meaning",
        "easy",
        (themes.COLLINEARITY,),
        "Collinearity is a near-linear relationship between a predictor and {the other predictors|the response "
        "variable}.",
        "It makes the predictors’ separate effects hard to tell apart. A strong relationship with the response is "
        "simply a good fit.",
        "Frees 5.5.1",
        given_away_by=("symptoms-of-collinearity", "pairwise-is-not-enough", "funnel", "remedy-for-a-funnel"),
    ),
    Statement(
        "collinearity-inflates",
        "easy",
        (themes.COLLINEARITY, themes.INFLATION),
        "Other things being equal, collinearity makes the standard errors of the affected coefficients "
        "{larger|smaller}.",
        "Many combinations of those coefficients fit almost equally well, so the data pin down each one poorly.",
        "Frees 5.5.1",
        given_away_by=("assumption-checks",),
    ),
    Statement(
        "collinearity-is-unbiased",
        "medium",
        (themes.COLLINEARITY,),
        "In a correctly specified linear model, strong but imperfect collinearity {cannot|can} bias the least-squares "
        "coefficients.",
        "No assumption of the model is broken. The estimates vary widely, but around the right values.",
        "Frees 5.5.1",
    ),
    Statement(
        "significant-f-only",
        "medium",
        (themes.COLLINEARITY, themes.OVERALL_TEST),
        "A regression’s overall ‹F› test {can|cannot} be highly significant when none of its slopes’ ‹t› tests is.",
        "Each ‹t› test asks what a predictor adds to the rest. Collinear predictors can each be dispensable, and yet "
        "matter together.",
        "Frees 5.5.1",
    ),
    Statement(
        "collinear-predictions",
        "hard",
        (themes.COLLINEARITY,),
        "Strong collinearity does much more harm to the precision of {individual coefficients|fitted values at the "
        "observed points} than to that of {fitted values at the observed points|individual coefficients}.",
        "Errors in the coefficients of collinear predictors offset one another wherever the predictors keep their "
        "usual relationship.",
        "Frees 5.5.1",
    ),
    Statement(
        "pairwise-is-not-enough",
        "hard",
        (themes.COLLINEARITY, themes.INFLATION),
        "Severe collinearity {can|cannot} be present when no two predictors have a correlation above 0.5 in absolute "
        "value.",
        "One predictor may be nearly the sum of many others, and only modestly correlated with each. A VIF detects "
        "this.",
        "ISLR 3.3.3",
    ),
    Statement(
        "vif-floor",
        "easy",
        (themes.INFLATION,),
        "A predictor that is uncorrelated with all the others has a variance inflation factor of {1|0}.",
        "The VIF is ‹1/(1 - R2)›, with the ‹R2› from regressing that predictor on the others, which here is 0.",
        "Frees 5.5.2",
        given_away_by=("assumption-checks",),
    ),
    Statement(
        "vif-ignores-response",
        "medium",
        (themes.INFLATION,),
        "With the same observations of the predictors, switching to another response {cannot|can} change the variance "
        "inflation factors.",
        "Each comes from regressing one predictor on the other predictors.",
        "Frees 5.5.2",
        given_away_by=("assumption-checks",),
    ),
    Statement(
        "vif-and-standard-error",
        "hard",
        (themes.INFLATION,),
        "Other things being equal, a VIF of 9 makes a coefficient’s standard error {three|nine} times what it would "
        "be with uncorrelated predictors.",
        "The VIF multiplies the variance, so the standard error grows by its square root.",
        "Frees 5.5.2",
        given_away_by=("assumption-checks",),
    ),
    Statement(
        "suppressor",
        "hard",
        (themes.COLLINEARITY, themes.PARTIAL),
        "A predictor that is almost uncorrelated with the response {can|cannot} greatly improve the fit when it joins "
        "another predictor.",
        "It may cancel the irrelevant part of the other predictor. Such a predictor is called a suppressor variable.",
        "Frees 5.5.4",
    ),
    Statement(
        "unequal-variances-effect",
        "medium",
        (themes.UNEQUAL_VARIANCES, themes.ESTIMATORS),
        "Heteroscedasticity can bias the usual least-squares {standard errors|coefficient estimates}.",
        "The coefficients stay unbiased, since the errors still have mean 0. The usual standard errors assume one "
        "common variance.",
        "Frees 5.7.2",
    ),
    Statement(
        "weights",
        "easy",
        (themes.UNEQUAL_VARIANCES,),
        "Weighted least squares should give {less|more} weight to observations with a larger error variance.",
        "A noisy observation says less about the line. The best weights are the reciprocals of the variances.",
        "Frees 5.7.3",
    ),
    Statement(
        "robust-errors",
        "hard",
        (themes.UNEQUAL_VARIANCES,),
        "Switching to heteroscedasticity-consistent standard errors leaves a regression’s {coefficients|‹t› "
        "statistics} unchanged.",
        "The fit is still ordinary least squares. Only its estimated precision is revised, and the tests with it.",
        "Frees 5.7.2",
    ),
    Statement(
        "breusch-pagan-null",
        "medium",
        (themes.UNEQUAL_VARIANCES,),
        "A small p-value in the Breusch–Pagan test is evidence that the error variance is {not constant|constant}.",
        "Its null hypothesis is one common variance. It rejects when the squared residuals can be predicted from "
        "other variables.",
        "Frees 5.7.1",
        given_away_by=("assumption-checks",),
    ),
    Statement(
        "concave-transformation",
        "easy",
        (themes.TRANSFORMATIONS, themes.UNEQUAL_VARIANCES),
        "If the spread of a positive response grows in proportion to its mean, modelling its {logarithm|square} makes "
        "the spread more even.",
        "The logarithm turns equal percentage errors into equal absolute ones. Squaring stretches the large values "
        "further.",
        "Frees 5.7.4",
        given_away_by=("remedy-for-a-funnel",),
    ),
    Statement(
        "back-transformation",
        "hard",
        (themes.TRANSFORMATIONS,),
        "If ‹log(y)› follows a linear model with normal errors, exponentiating the mean of ‹log(y)› gives the "
        "{median|mean} of ‹y›.",
        "The exponential keeps the order of values, and so the median. The lognormal mean is larger, by the factor "
        "‹exp(sigma2/2)›.",
        "Frees 5.7.4",
    ),
    Statement(
        "square-root-steadies",
        "medium",
        (themes.TRANSFORMATIONS, themes.RESIDUAL_PLOTS),
        "If the variance of a response that is never negative grows in proportion to its mean, modelling its {square "
        "root|square} makes the spread more even.",
        "A power below 1 pulls large values together more than small ones. A power above 1 spreads them further apart.",
        "ISLR 3.3.3",
        given_away_by=("remedy-for-a-funnel",),
    ),
    Statement(
        "log-with-zeros",
        "easy",
        (themes.TRANSFORMATIONS,),
        "If a response ‹y› is 0 for some observations and positive for the rest, {‹log(1 + y)›|‹log(y)›} is a usable "
        "transformation of it.",
        "Zero has no logarithm. Adding a constant first keeps those observations, and the large values are still "
        "pulled in.",
        "Frees 5.7.4",
    ),
    Statement(
        "logit-needs-a-proportion",
        "hard",
        (themes.TRANSFORMATIONS,),
        "The logit transformation is defined for any response whose values are all {strictly between 0 and 1|greater "
        "than 0 and finite}.",
        "It is the logarithm of ‹y/(1 - y)›, and that ratio is negative once ‹y› passes 1. It suits proportions, and "
        "not amounts or counts.",
        "Frees 11.2",
        given_away_by=("logit",),
    ),
)

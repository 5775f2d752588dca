"""Described cases in which to choose a method, a diagnostic or a remedy for a linear model."""

from quizgen.authoring import Situation
from quizgen.subjects.linear_models.statements import themes

SITUATIONS = (
    Situation(
        "interval-for-one-policy",
        "easy",
        (themes.INTERVALS,),
        "An actuary has regressed claim cost on building size, and wants a range that is 95% likely to contain next "
        "year’s cost for one particular building. Determine what should be calculated.",
        "A prediction interval for the response",
        (
            (
                "A confidence interval for the mean response",
                "That covers the average cost of all buildings of this size.",
            ),
            ("A confidence interval for the slope", "That covers the effect of size, not a cost."),
            ("A confidence interval for the intercept", "That covers the mean cost at a size of 0."),
            ("The fitted value plus or minus ‹s›", "That covers only about two thirds of the responses."),
        ),
        "One building’s cost varies around the line, so the range must cover that scatter as well as the error in the "
        "line.",
        "Frees 2.5.3",
        given_away_by=("prediction-is-wider", "interval-in-the-limit"),
    ),
    Situation(
        "different-slopes",
        "easy",
        (themes.INTERACTIONS, themes.INDICATORS),
        "A regression of medical cost has age and a smoker indicator as predictors. An actuary believes that cost "
        "rises faster with age for smokers. Determine which term should be added.",
        "The product of age and the smoker indicator",
        (
            ("The square of age", "That bends the curve in the same way for both groups."),
            (
                "An indicator for the non-smokers",
                "That repeats what the intercept and the present indicator already say.",
            ),
            ("Age plus the smoker indicator", "A sum of two existing predictors adds nothing new."),
            ("The square of the smoker indicator", "The square of 0 or 1 is the indicator itself."),
        ),
        "The product’s coefficient is the difference between the smokers’ slope and the non-smokers’.",
        "Frees 3.5.3",
    ),
    Situation(
        "short-list-of-predictors",
        "easy",
        (themes.SPARSITY, themes.SHRINKAGE_USE),
        "An actuary has 200 candidate predictors and 150 observations, and wants a linear model that uses only a few "
        "of the predictors. Determine which method is most suitable.",
        "Lasso regression",
        (
            ("Ridge regression", "It copes with many predictors, but keeps them all."),
            ("Principal components regression", "It uses few components, but each is built from all the predictors."),
            ("Backward selection", "It starts from the full least-squares fit, which is not unique here."),
            ("Partial least squares", "Its directions are combinations of all the predictors."),
        ),
        "Its penalty sets many slopes exactly to 0, and it works with more predictors than observations.",
        "ISLR 6.2.2",
        given_away_by=("lasso-overfits", "wide-selection-is-unstable"),
    ),
    Situation(
        "remedy-for-a-funnel",
        "easy",
        (themes.TRANSFORMATIONS, themes.UNEQUAL_VARIANCES, themes.RESIDUAL_PLOTS),
        "In a regression of positive claim amounts, the spread of the residuals grows in proportion to the fitted "
        "values. Determine which step is most likely to even it out.",
        "Model the logarithm of the amount",
        (
            ("Model the square of the amount", "That stretches the large amounts, and widens the funnel."),
            ("Standardize each of the predictors", "That changes the coefficients, but no fitted value or residual."),
            ("Express the amount in thousands", "That shrinks all the residuals alike."),
            (
                "Drop the most collinear predictor",
                "Collinearity affects standard errors, not the pattern of the residuals.",
            ),
        ),
        "Errors that are a constant percentage of the mean have a constant spread on the log scale.",
        "Frees 5.7.4",
    ),
    Situation(
        "smooth-unknown-shape",
        "easy",
        (themes.NEIGHBOURHOODS,),
        "An actuary has 50,000 observations and two predictors. The response depends on them in a smooth but highly "
        "curved way, of unknown form, and only accuracy matters. Determine which method is likely to predict best.",
        "‹K›-nearest neighbours",
        (
            ("Least squares on the two predictors", "A plane cannot follow a curved surface."),
            ("Ridge regression", "It is still linear, and there is little variance for it to save."),
            ("The lasso", "It is still linear, and there are no spare predictors to drop."),
            ("Partial least squares", "Its directions are linear, so its fit is too."),
        ),
        "With many observations in two dimensions, every point has close neighbours, and no form needs to be assumed.",
        "ISLR 3.5",
    ),
    Situation(
        "symptoms-of-collinearity",
        "medium",
        (themes.COLLINEARITY, themes.OVERALL_TEST),
        "A regression has an ‹R2› of 0.92 and a highly significant ‹F› statistic, but no slope is significant. The "
        "slopes change greatly when any one predictor is removed. Determine the most likely cause.",
        "Collinearity among the predictors",
        (
            (
                "Unequal error variances",
                "They distort standard errors, but do not make slopes depend on which predictors are present.",
            ),
            ("Skewed errors", "They affect small-sample tests, but do not tie the slopes to one another."),
            ("Predictors with no effect", "Then the ‹F› statistic would not be highly significant."),
            ("Different units", "A change of units leaves every test as it was."),
        ),
        "The predictors explain the response together, but they overlap so much that none is needed once the others "
        "are in.",
        "Frees 5.5.1",
    ),
    Situation(
        "which-diagnostic",
        "medium",
        (themes.INFLUENCE, themes.HAT_VALUES),
        "An actuary wants one number for each observation that shows how much all the fitted values would change if "
        "it were deleted. Determine which measure does this.",
        "Cook’s distance",
        (
            ("Leverage", "It shows the potential to move the fit, but ignores the response."),
            ("The standardized residual", "It shows a poor fit, but a central outlier moves the line little."),
            ("The variance inflation factor", "It belongs to a predictor, not to an observation."),
            ("The raw residual", "An influential point may pull the line so close that this is small."),
        ),
        "It adds up the squared changes in the fitted values, and so reflects both leverage and the residual.",
        "Frees 5.4.2",
    ),
    Situation(
        "averages-of-groups",
        "medium",
        (themes.UNEQUAL_VARIANCES,),
        "Each response is the average cost of a group of independent policyholders, whose individual costs have one "
        "common variance. The groups have from 5 to 5,000 members. Determine the best weights for least squares.",
        "The number of members in the group",
        (
            (
                "The reciprocal of the group’s size",
                "That is proportional to the variance, so it favours the noisiest averages.",
            ),
            ("The square of the group’s size", "The variance of an average falls with the size, not with its square."),
            ("The group’s average cost", "Weights should reflect precision, and not the response itself."),
            ("The same for every group", "That is best only when the responses have equal variances."),
        ),
        "An average of ‹m› costs has variance ‹sigma2/m›, and the best weight is proportional to the reciprocal of "
        "the variance.",
        "Frees 5.7.3",
    ),
    Situation(
        "testing-several-slopes",
        "medium",
        (themes.OVERALL_TEST, themes.TESTING),
        "A linear regression has ten predictors. An actuary wants to test whether three particular ones can all be "
        "dropped together. Determine which procedure is most suitable.",
        "A partial ‹F› test of the two models",
        (
            ("The overall ‹F› test of the full model", "That tests whether all ten slopes are 0."),
            (
                "The three ‹t› tests in the full model",
                "Each assumes that the other two stay in, so correlated predictors can all look dispensable.",
            ),
            ("A check that ‹R2› is lower without them", "It almost always is, whether or not they matter."),
            ("The Breusch–Pagan test", "That tests for unequal error variances."),
        ),
        "It compares the residual sums of squares with and without the three, which tests them jointly.",
        "ISLR 3.2.2",
    ),
    Situation(
        "supervised-directions",
        "medium",
        (themes.COMPONENTS,),
        "An actuary wants to replace 60 correlated predictors by a few linear combinations of them, chosen with the "
        "help of the response. Determine which method does this.",
        "Partial least squares",
        (
            ("Principal components regression", "It builds combinations, but from the predictors alone."),
            ("Ridge regression", "It shrinks 60 slopes, and builds no new variables."),
            ("The lasso", "It selects among the original predictors."),
            ("Forward stepwise selection", "It uses the response, but to pick single predictors."),
        ),
        "It builds each direction by weighting the predictors according to their relationship with the response.",
        "ISLR 6.3.2",
    ),
    Situation(
        "unknown-variance-pattern",
        "hard",
        (themes.UNEQUAL_VARIANCES,),
        "In a large sample, the errors are independent but their variances differ in an unknown way. An actuary wants "
        "to keep the least-squares coefficients and test them validly. Determine which step is most suitable.",
        "Use heteroscedasticity-consistent standard errors",
        (
            ("Use weighted least squares", "It needs the pattern of the variances, and it changes the coefficients."),
            ("Take the logarithm of the response", "That changes the model and its coefficients."),
            ("Delete the largest residuals", "That changes the fit, and understates the variance."),
            ("Keep the usual ‹t› tests", "A large sample does not repair a formula that assumes equal variances."),
        ),
        "The coefficients are still unbiased. Heteroscedasticity-consistent standard errors estimate their variance "
        "from the squared residuals, with no model for it.",
        "Frees 5.7.2",
        given_away_by=("robust-errors",),
    ),
    Situation(
        "duplicated-rows",
        "hard",
        (themes.PRECISION, themes.ESTIMATORS),
        "By mistake, every row of a large data set is entered twice before a linear regression is fitted. Determine "
        "the effect on the slopes and their reported standard errors.",
        "Same slopes, standard errors about 29% smaller",
        (
            ("Same slopes, standard errors about 50% smaller", "It is the variances that are halved."),
            ("Same slopes, same standard errors", "There is no new information, but the formulas cannot know that."),
            (
                "Same slopes, standard errors about 41% larger",
                "The residual sum of squares doubles, but so do its degrees of freedom, roughly.",
            ),
            ("Doubled slopes, same standard errors", "Both sums in a slope’s formula double, so their ratio stays."),
        ),
        "The same line minimises the doubled sum of squares. The formulas count twice as many independent "
        "observations, and so divide the standard errors by about ‹sqrt(2)›.",
        "ISLR 3.3.3",
    ),
    Situation(
        "lasso-overfits",
        "hard",
        (themes.TUNING, themes.SHRINKAGE_USE),
        "A lasso fit keeps 90 of 100 predictors. Its training error is tiny and its cross-validation error is large. "
        "Determine which change is most likely to help, and why.",
        "Raise the penalty, to reduce the variance",
        (
            ("Raise the penalty, to reduce the bias", "A heavier penalty adds bias."),
            (
                "Lower the penalty, to reduce the variance",
                "A lighter penalty moves the fit towards least squares, which varies more.",
            ),
            (
                "Lower the penalty, to reduce the bias",
                "It would reduce the bias, but a tiny training error shows that bias is not the trouble.",
            ),
            ("Remove the penalty, to fit the data exactly", "That lowers only the training error."),
        ),
        "The gap between the two errors shows overfitting. A heavier penalty makes the fit less flexible.",
        "ISLR 6.2.3",
    ),
    Situation(
        "checking-a-new-predictor",
        "hard",
        (themes.PARTIAL,),
        "An actuary wants a plot that shows the relationship between the response and a new predictor, after the "
        "linear effects of the present predictors are removed from both. Determine which plot does this.",
        "An added variable plot",
        (
            ("A scatter plot of the two variables", "That includes whatever both share with the other predictors."),
            ("A plot of residuals against fitted values", "The new predictor does not appear in it."),
            ("A normal quantile plot", "That checks the shape of the errors’ distribution."),
            ("A scree plot", "That shows the variances of principal components."),
        ),
        "It plots the residuals of the response against the residuals of the new predictor, each regressed on the "
        "present predictors.",
        "Frees 3.4.3",
        given_away_by=("added-variable-slope",),
    ),
    Situation(
        "capped-claims",
        "hard",
        (themes.SAMPLING,),
        "Losses rise with building size, but every loss above a policy limit is recorded as the limit itself. Many "
        "large buildings reach it. Determine the flaw in the data, and its likely effect on the least-squares slope.",
        "Censoring, which flattens the slope",
        (
            ("Censoring, which steepens the slope", "Ask which end of the line the capped values pull down."),
            (
                "Truncation, which flattens the slope",
                "Truncated observations would be missing from the data altogether.",
            ),
            ("Truncation, which steepens the slope", "These losses are still recorded, and their values are lowered."),
            ("Collinearity, which leaves it unbiased", "The trouble is in the response, not among the predictors."),
        ),
        "The observations are present, but their values are capped. That pulls down the high end of the line.",
        "Frees 6.3.3",
    ),
)

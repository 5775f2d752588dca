"""Described cases in which to choose a search or a criterion."""

from quizgen.authoring import Situation
from quizgen.subjects.model_selection.statements import themes

SITUATIONS = (
    Situation(
        "search-for-wide-data",
        "easy",
        (themes.WIDE_DATA, themes.SEARCH_COST),
        "An actuary has 50 observations and 80 candidate predictors, and wants a least-squares model with a few of "
        "them. Determine which procedure is practical.",
        "Forward stepwise selection",
        (
            ("Backward stepwise selection", "It starts from the full model, which has no unique fit here."),
            ("Trying every subset", "There are ‹2**80› subsets, which is far too many to fit."),
            ("Keeping the full model’s significant terms", "The full model leaves no degrees of freedom for tests."),
            ("Taking the model with the largest ‹R2›", "Many large models fit these data perfectly, by chance alone."),
        ),
        "Forward selection begins with small models, each of which can be fitted, and it tries few of them.",
        "ISLR 6.1.2",
    ),
    Situation(
        "comparing-sizes",
        "easy",
        (themes.NESTED_FIT, themes.TEST_ERROR),
        "A search has found the best-fitting model of each size, from one predictor to ten. Determine which measure is "
        "suitable for choosing among these ten models.",
        "The cross-validation error",
        (
            ("The residual sum of squares", "It cannot rise as the size grows, so it would pick the largest model."),
            ("The unadjusted ‹R2›", "It cannot fall as the size grows, so it would pick the largest model."),
            ("The training MSE", "It is RSS divided by ‹n›, so it makes no charge for size."),
            ("The log-likelihood", "Without a penalty it only measures the fit to the training data."),
        ),
        "Every measure of training fit favours the largest model. Cross-validation estimates the error on new data.",
        "ISLR 6.1.3",
    ),
    Situation(
        "sparest-criterion",
        "medium",
        (themes.STRICTNESS,),
        "An actuary compares nested regressions on 5,000 observations, and wants the criterion that is least likely to "
        "keep a useless predictor. Determine which criterion that is.",
        "BIC",
        (
            ("AIC", "Its price for a coefficient does not grow with the sample."),
            ("‹Cp›", "In a large sample it behaves like AIC."),
            ("Adjusted ‹R2›", "It accepts any predictor whose ‹t› statistic exceeds 1 in size."),
            ("RSS", "It makes no charge for a coefficient at all."),
        ),
        "A useless predictor must pay ‹log(5000) ≈ 8.5› under BIC, about 2 under AIC and ‹Cp›, and about 1 under "
        "adjusted ‹R2›.",
        "ISLR 6.1.3",
        given_away_by=("AIC", "BIC", "bic-crossover"),
    ),
    Situation(
        "comparable-pair",
        "medium",
        (themes.COMPARABILITY,),
        "Model M1 regresses claim cost on age and region for 900 policies. Determine which model’s AIC can be compared "
        "directly with that of M1.",
        "Cost on vehicle type and mileage, for the same policies",
        (
            ("Log cost on age and region, for the same policies", "Its residuals are on another scale."),
            ("Cost on age and region, for 900 other policies", "The scores would differ because the data do."),
            ("Cost on age, for 700 of the same policies", "A score from fewer rows measures something else."),
            ("Cost in thousands on age, for the same policies", "A change of units alone changes AIC."),
        ),
        "AIC needs the same response on the same observations. The predictors may differ, and need not be nested.",
        "Frees 11.9.4",
    ),
    Situation(
        "search-gone-wrong",
        "hard",
        (themes.GREEDY_SEARCH, themes.NESTING),
        "By RSS, the best single predictor is ‹x_1›, and the best pair is ‹x_2› with ‹x_3›. There are six predictors, "
        "and no ties. Determine which conclusion must be true.",
        "Forward selection misses the best pair",
        (
            ("Backward selection misses the best pair", "It may drop the other four and arrive at just that pair."),
            ("Backward selection finds the best pair", "It may have dropped one of the two at an earlier step."),
            ("The best triple contains the best pair", "The best subsets of different sizes need not be nested."),
            ("The three predictors are uncorrelated", "Then the best pair would contain the best single predictor."),
        ),
        "Forward selection takes ‹x_1› first and never lets it go, so its pair must contain ‹x_1›.",
        "ISLR 6.1.2",
    ),
    Situation(
        "criteria-split",
        "hard",
        (themes.BREAK_EVEN, themes.STRICTNESS),
        "With 400 observations, a full model has one more coefficient than a smaller model, and that coefficient’s ‹t› "
        "statistic is 1.7. Determine which of adjusted ‹R2›, AIC and BIC prefer the full model.",
        "Adjusted ‹R2› and AIC only",
        (
            ("Adjusted ‹R2› only", "AIC does not ask for significance at the 5% level."),
            ("AIC and BIC only", "Adjusted ‹R2› is the most lenient of the three."),
            ("All three of the criteria", "With 400 observations, BIC asks for more than a test at 5% does."),
            ("None of the three criteria", "A coefficient can fail a test at 5% and still pay for itself."),
        ),
        "Here ‹t**2 = 2.89›. Adjusted ‹R2› asks for more than 1, AIC for about 2, and BIC for about ‹log(400) ≈ 6›.",
        "ISLR 6.1.3",
    ),
)

"""Standard errors, tests and intervals, and the assumptions behind them."""

from quizgen.authoring import Statement
from quizgen.subjects.linear_models.statements import assumptions, themes

STATEMENTS = (
    Statement(
        "spread-helps",
        "easy",
        (themes.PRECISION,),
        "Other things being equal, a wider spread of the predictor’s values makes the slope’s standard error "
        "{smaller|larger}.",
        "The standard error is ‹s/sqrt(Sxx)›. Points that are far apart fix the tilt of a line more firmly.",
        "Frees 2.4",
        given_away_by=("coefficient-test", "intervals", "assumption-checks"),
    ),
    Statement(
        "four-times-the-data",
        "medium",
        (themes.PRECISION,),
        "If the variances of the errors and of the predictor stay the same, four times as many observations cut the "
        "slope’s standard error to about {a half|a quarter}.",
        "The standard error falls with the square root of the sample size.",
        "Frees 2.4",
        given_away_by=("coefficient-test", "assumption-checks"),
    ),
    Statement(
        "intercept-and-slope",
        "hard",
        (themes.PRECISION,),
        "In a simple linear regression whose predictor has a positive mean, the estimates of the intercept and the "
        "slope are {negatively|positively} correlated.",
        "The line pivots about the point of means. Tilting it up lowers it at ‹x = 0›, which lies to the left.",
        "Frees 2.4",
        assumes=assumptions.USUAL,
    ),
    Statement(
        "small-p-value",
        "easy",
        (themes.TESTING,),
        "A very {small|large} p-value for a slope is evidence that the true slope is not 0.",
        "The p-value is the chance of so extreme an estimate if the true slope were 0. The smaller it is, the harder "
        "that is to believe.",
        "Frees 2.5.1",
    ),
    Statement(
        "p-value-meaning",
        "medium",
        (themes.TESTING,),
        "A slope’s p-value is the probability of {a statistic at least so extreme, given a true slope of 0|a true "
        "slope of 0, given a statistic at least so extreme}.",
        "It is computed by assuming the null hypothesis, so it cannot be the probability of that hypothesis.",
        "Frees 2.5.1",
    ),
    Statement(
        "interval-and-test",
        "medium",
        (themes.TESTING, themes.INTERVALS),
        "A two-sided ‹t› test at the 5% level rejects a slope of 0 exactly when the slope’s 95% confidence interval "
        "{excludes|contains} 0.",
        "Both ask whether the estimate lies more than the same number of standard errors from 0.",
        "Frees 2.5.2",
    ),
    Statement(
        "significance-and-size",
        "medium",
        (themes.TESTING,),
        "In a very large sample, a slope with a tiny p-value {may be too small|must be large enough} to matter in "
        "practice.",
        "Standard errors shrink as the sample grows, so even a trivial effect can be detected. Its size has to be "
        "judged separately.",
        "Frees 6.1.1",
    ),
    Statement(
        "significance-and-cause",
        "easy",
        (themes.TESTING, themes.SAMPLING),
        "In observational data, a highly significant slope is by itself enough to show {association|causation}.",
        "A third variable may drive both, or the effect may run the other way. A test cannot tell these apart.",
        "Frees 6.1.1",
    ),
    Statement(
        "one-sided-p-value",
        "hard",
        (themes.TESTING,),
        "If a slope’s estimate is positive and its two-sided p-value is 0.08, the p-value against the alternative of "
        "a positive slope is {0.04|0.16}.",
        "The two-sided value counts both tails of a symmetric distribution. The one-sided value counts only the tail "
        "that was observed.",
        "Frees 2.5.1",
    ),
    Statement(
        "overall-alternative",
        "easy",
        (themes.OVERALL_TEST,),
        "The alternative hypothesis of a regression’s overall ‹F› test is that {at least one|every one} of the slopes "
        "differs from 0.",
        "The null hypothesis is that all the slopes are 0, and one exception is enough to make it false.",
        "ISLR 3.2.2",
    ),
    Statement(
        "f-is-t-squared",
        "medium",
        (themes.OVERALL_TEST,),
        "In a simple linear regression, the ‹F› statistic is the {square|square root} of the slope’s ‹t› statistic.",
        "With one slope, the two tests have the same null hypothesis and the same p-value, and ‹F = t**2›.",
        "ISLR 3.2.2",
    ),
    Statement(
        "f-under-the-null",
        "medium",
        (themes.OVERALL_TEST,),
        "In a large sample in which no predictor is related to the response, the overall ‹F› statistic has a mean "
        "near {1|0}.",
        "Its numerator and its denominator are then both estimates of the error variance.",
        "ISLR 3.2.2",
        assumes=assumptions.USUAL,
    ),
    Statement(
        "many-t-tests",
        "hard",
        (themes.OVERALL_TEST, themes.TESTING),
        "If 100 uncorrelated predictors are all unrelated to the response in a large sample, it is very "
        "{likely|unlikely} that at least one has a p-value below 0.05.",
        "About five will, by chance. The overall ‹F› test allows for the number of predictors, and separate ‹t› tests "
        "do not.",
        "ISLR 3.2.2",
    ),
    Statement(
        "prediction-is-wider",
        "easy",
        (themes.INTERVALS,),
        "At the same predictor values and level, the {prediction interval for a new response|confidence interval for "
        "the mean response} is wider than the {confidence interval for the mean response|prediction interval for a "
        "new response}.",
        "Both allow for error in the fitted line. The prediction interval must also allow for the new observation’s "
        "own error.",
        "Frees 2.5.3",
        assumes="Suppose that a linear regression does not fit its data perfectly.",
        given_away_by=("intervals",),
    ),
    Statement(
        "narrowest-at-the-mean",
        "easy",
        (themes.INTERVALS,),
        "In a simple linear regression, a prediction interval is {narrowest|widest} where the predictor equals its "
        "sample mean.",
        "An error in the slope matters more the further the point lies from ‹xbar›.",
        "Frees 2.5.3",
        given_away_by=("intervals",),
    ),
    Statement(
        "same-centre",
        "medium",
        (themes.INTERVALS,),
        "At the same predictor values, a linear regression’s prediction interval and its confidence interval for the "
        "mean {have to|need not} share their midpoint.",
        "Both are centred on the fitted value. The prediction’s standard error also includes the variance of a new "
        "error.",
        "Frees 2.5.3",
        given_away_by=("intervals",),
    ),
    Statement(
        "interval-in-the-limit",
        "hard",
        (themes.INTERVALS,),
        "As the sample grows without limit, the width of the {confidence interval for a mean response|prediction "
        "interval for a new response} shrinks to 0.",
        "The line can be learned exactly, but a new response still scatters about it with variance ‹sigma2›.",
        "Frees 2.5.3",
        assumes=assumptions.USUAL,
        given_away_by=("intervals",),
    ),
    Statement(
        "higher-confidence",
        "easy",
        (themes.INTERVALS,),
        "From the same data, a 99% confidence interval for a slope is {wider|narrower} than a 95% one.",
        "To catch the true slope more often, the interval must reach more standard errors to each side.",
        "Frees 2.5.2",
    ),
    Statement(
        "unbiased-without-normality",
        "medium",
        (themes.ESTIMATORS,),
        "If the errors have mean 0 at all values of the predictors, skewness in them {cannot|can} bias the "
        "least-squares coefficients.",
        "Each estimate is the true coefficient plus a weighted sum of errors, whose mean is 0 whatever their shape.",
        "Frees 3.2.4",
    ),
    Statement(
        "gauss-markov",
        "hard",
        (themes.ESTIMATORS,),
        "With uncorrelated errors of mean 0 and equal variance, least squares has the smallest variance among all "
        "{linear unbiased|linear} estimators.",
        "That is the Gauss–Markov theorem. A biased linear estimator, such as ridge regression, can have a smaller "
        "variance.",
        "Frees 3.2.4",
    ),
    Statement(
        "what-is-normal",
        "easy",
        (themes.ESTIMATORS,),
        "Exact ‹t› tests in a small linear regression rest on the assumption that the {errors|predictors} are "
        "normally distributed.",
        "The predictors are treated as fixed numbers, and may be skewed or binary. The randomness is all in the "
        "errors.",
        "Frees 2.2",
    ),
    Statement(
        "least-squares-is-likelihood",
        "hard",
        (themes.ESTIMATORS, themes.LIKELIHOOD),
        "With independent normal errors of equal variance, the maximum likelihood estimate of {each slope|the error "
        "variance} equals its usual unbiased estimate.",
        "Maximising the normal likelihood minimises the residual sum of squares, so the slopes agree. Its estimate of "
        "the variance divides by ‹n›, and is too small on average.",
        "Frees 11.9.2",
    ),
    Statement(
        "correlated-errors",
        "hard",
        (themes.ESTIMATORS,),
        "When a trend is fitted to a series whose errors are positively correlated, the usual standard errors tend to "
        "{understate|overstate} the uncertainty of the estimates.",
        "Neighbouring observations partly repeat each other, so the sample holds less information than its size "
        "suggests.",
        "ISLR 3.3.3",
    ),
    Statement(
        "omitted-variable-bias",
        "medium",
        (themes.SPECIFICATION,),
        "Leaving out a predictor that affects the response biases the one remaining slope when the two predictors are "
        "{correlated|uncorrelated} in the sample.",
        "The remaining predictor takes credit for whatever part of the omitted one moves with it.",
        "Frees 6.3.4",
    ),
    Statement(
        "needless-predictor",
        "medium",
        (themes.SPECIFICATION,),
        "Adding a needless predictor to a correct linear model can increase the {variance|bias} of the other slopes’ "
        "estimates.",
        "The larger model is still correct, with one true coefficient of 0, so nothing is biased. Its cost is lost "
        "precision.",
        "Frees 6.2.1",
    ),
    Statement(
        "underfitting-inflates-s",
        "hard",
        (themes.SPECIFICATION, themes.ERROR_VARIANCE),
        "Leaving an important predictor out of a linear regression tends to make ‹s2› {overestimate|underestimate} "
        "the error variance.",
        "The omitted effect stays in the residuals, and is counted as if it were noise.",
        "Frees 6.2.2",
    ),
    Statement(
        "direction-of-bias",
        "hard",
        (themes.SPECIFICATION,),
        "If an omitted predictor raises the response and is negatively correlated with the only included one, the "
        "included slope is biased {downward|upward}.",
        "The bias is the omitted coefficient times the slope of the omitted predictor on the included one: a positive "
        "times a negative.",
        "Frees 6.3.4",
    ),
    Statement(
        "truncated-or-censored",
        "medium",
        (themes.SAMPLING,),
        "If losses below a deductible never appear in the data at all, the response is {truncated|censored}.",
        "A truncated observation is missing altogether. A censored one is recorded, but only as lying beyond a limit.",
        "Frees 6.3.3",
    ),
    Statement(
        "extrapolation",
        "hard",
        (themes.SAMPLING, themes.INTERVALS),
        "Far outside the range of the data, the usual prediction interval allows for error in the {estimated "
        "slope|assumed form of the model}.",
        "The formula takes the straight line as correct. If the relationship bends out there, the interval can miss "
        "badly.",
        "Frees 6.3.2",
    ),
    Statement(
        "interval-targets",
        "easy",
        (themes.INTERVALS,),
        "At given values of the predictors, a range for the expected response is called a {confidence|prediction} "
        "interval.",
        "A confidence interval allows for error in the fitted coefficients. A prediction interval is for one new "
        "response, and also allows for that response’s own error.",
        "ISLR 3.2.2",
        given_away_by=(
            "prediction-is-wider",
            "interval-in-the-limit",
            "same-centre",
            "intervals-without-noise",
            "intervals",
            "interval-for-one-policy",
        ),
    ),
    Statement(
        "intervals-without-noise",
        "hard",
        (themes.INTERVALS,),
        "If a correct linear model has an error variance of 0, its prediction interval is {the same as|wider than} "
        "its confidence interval for the mean response.",
        "The prediction interval’s extra width comes from the new response’s own error. With none, both intervals "
        "shrink to the same point.",
        "ISLR 3.2.2",
        given_away_by=("intervals",),
    ),
    Statement(
        "interval-holds-the-point",
        "easy",
        (themes.INTERVALS,),
        "A linear regression’s prediction interval {always contains|sometimes excludes} the point prediction.",
        "The interval is the point prediction plus or minus a margin. It gives the same best guess, and adds how far "
        "off that guess may be.",
        "Frees 2.5.3",
        given_away_by=("intervals",),
    ),
    Statement(
        "narrow-is-informative",
        "easy",
        (themes.INTERVALS,),
        "Of two valid 95% prediction intervals for the same response, the {narrower|wider} one says more about its "
        "value.",
        "Both are right equally often, and the narrower rules out more values. A point prediction alone says nothing "
        "of its own reliability.",
        "Frees 2.5.3",
    ),
    Statement(
        "new-case-same-model",
        "medium",
        (themes.SAMPLING, themes.INTERVALS),
        "A regression’s prediction interval assumes that the new observation has the same {model as|predictor values "
        "as one of} the observations in the sample.",
        "The coefficients and the error variance are carried over from the sample, so they have to hold for the new "
        "case too. Its predictor values may be new.",
        "Frees 2.5.3",
    ),
    Statement(
        "models-predict-differently",
        "easy",
        (themes.SPECIFICATION,),
        "Two reasonable regressions that are fitted to the same data {may give different predictions|must give the "
        "same prediction} for a new case.",
        "A prediction rests on the chosen predictors and form as well as on the data. The usual interval makes no "
        "allowance for that choice.",
        "Frees 6.1.2",
    ),
    Statement(
        "underfitting-widens",
        "hard",
        (themes.SPECIFICATION, themes.INTERVALS),
        "A regression that underfits, by leaving out an important predictor, tends to give {wider|narrower} "
        "prediction intervals than the correct model.",
        "The variation that the predictor would have explained goes into the residuals. That raises ‹s›, to which the "
        "interval’s width is proportional.",
        "Frees 6.2.2",
    ),
    Statement(
        "interval-shows-reliability",
        "easy",
        (themes.INTERVALS,),
        "An idea of how reliable a prediction is comes from {an interval prediction|a point prediction} of the "
        "response.",
        "A single number is a best guess, with no sign of how far off it may be. An interval’s width supplies that.",
        "Frees 2.5.3",
    ),
)

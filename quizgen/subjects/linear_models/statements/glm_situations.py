"""Described cases in which to choose a distribution, a link or a model for a response."""

from quizgen.authoring import Situation
from quizgen.subjects.linear_models.statements import themes

SITUATIONS = (
    Situation(
        "model-for-lapses",
        "easy",
        (themes.BINARY_LINKS, themes.LINKS, themes.LINEAR_PROBABILITY),
        "An actuary models whether each policy lapses within a year. Every fitted value must be a valid probability. "
        "Determine which distribution and link are most suitable.",
        "Bernoulli, with the logit link",
        (
            (
                "Bernoulli, with the identity link",
                "The distribution fits, but a linear mean can leave the interval from 0 to 1.",
            ),
            ("Poisson, with the log link", "It keeps the mean positive, but allows means and outcomes above 1."),
            (
                "Normal, with the identity link",
                "That is the linear probability model, whose fitted values are unbounded.",
            ),
            ("Gamma, with the log link", "A gamma response is continuous, and is never 0."),
        ),
        "The response is 0 or 1, and the logit link keeps every fitted mean between 0 and 1.",
        "Frees 11.2",
        given_away_by=("logit",),
    ),
    Situation(
        "model-for-claim-counts",
        "easy",
        (themes.POISSON, themes.LINKS),
        "An actuary models the number of claims on each policy in a year. Among similar policies the variance is "
        "close to the mean, and the rating factors should act multiplicatively. Determine which distribution and link "
        "are most suitable.",
        "Poisson, with the log link",
        (
            ("Poisson, with the identity link", "The distribution fits, but this link makes the effects add."),
            ("Gamma, with the log link", "The link fits, but a gamma response is continuous and is never 0."),
            ("Bernoulli, with the logit link", "It would record only whether there was a claim, and not how many."),
            ("Normal, with the log link", "The link fits, but the variance would not change with the mean."),
        ),
        "A count with variance equal to its mean is Poisson, and the log link turns added terms into multiplied "
        "factors.",
        "Frees 12.1.2",
        given_away_by=("glm-mean",),
    ),
    Situation(
        "model-for-severity",
        "easy",
        (themes.VARIANCE_FUNCTION, themes.LINKS),
        "Claim amounts are positive and skewed to the right, with a standard deviation roughly proportional to the "
        "mean. The rating factors should act multiplicatively. Determine which distribution and link are most "
        "suitable.",
        "Gamma, with the log link",
        (
            ("Gamma, with the reciprocal link", "That is the canonical link, but its effects do not multiply."),
            (
                "Poisson, with the log link",
                "For the Poisson it is the variance, not the standard deviation, that is proportional to the mean.",
            ),
            (
                "Normal, with the log link",
                "The link fits, but this distribution is symmetric with a constant variance.",
            ),
            (
                "Inverse Gaussian, with the log link",
                "It is positive and skewed, but its variance grows with the cube of the mean.",
            ),
        ),
        "A standard deviation proportional to the mean is a variance proportional to ‹mu**2›, which is the gamma’s. "
        "The log link makes the effects multiply.",
        "Frees 13.2",
    ),
    Situation(
        "model-for-pure-premium",
        "easy",
        (themes.TWEEDIE,),
        "An actuary wants one GLM for each policy’s total claim cost in a year. Most totals are exactly 0, and the "
        "rest are positive, continuous and skewed. Determine which distribution is most suitable.",
        "Tweedie",
        (
            ("Gamma", "It suits the positive totals, but gives no probability to 0."),
            ("Poisson", "It allows zeros, but its other values are whole numbers."),
            ("Inverse Gaussian", "It is skewed, but strictly positive."),
            ("Negative binomial", "It allows many zeros, but it is a distribution for counts."),
        ),
        "A Poisson sum of gamma amounts has a mass at 0 and a continuous, skewed positive part.",
        "Frees 13.6",
        given_away_by=("glm-distribution", "tweedie-power", "tweedie-construction"),
    ),
    Situation(
        "model-for-ratings",
        "easy",
        (themes.CATEGORIES,),
        "Each injury is graded minor, moderate, serious or fatal. An actuary wants a model for the grade that uses "
        "the order of the grades, without assuming that they are equally spaced. Determine which model is most "
        "suitable.",
        "Cumulative logit",
        (
            ("Generalized logit", "It handles several categories, but ignores their order."),
            ("Linear regression", "Scoring the grades 1 to 4 would assume equal steps between them."),
            ("Poisson regression", "The grades are labels with a top level, not counts of events."),
            ("Binary probit", "It would have to merge the four grades into two."),
        ),
        "It models the chance of being at or below each grade, with a separate intercept for each cut.",
        "Frees 11.6",
        given_away_by=("logit",),
    ),
    Situation(
        "model-for-plan-choice",
        "medium",
        (themes.CATEGORIES,),
        "Each employee picks one of four health plans, which have no natural order. An actuary wants the probability "
        "of each choice, given age and salary. Determine which model is most suitable.",
        "Generalized logit",
        (
            ("Cumulative logit", "It needs the categories to have an order."),
            ("Cumulative probit", "Changing the link does not remove the need for an order."),
            ("Poisson regression", "Numbering the plans does not make the choice a count."),
            ("Linear regression", "Its results would depend on the arbitrary numbers given to the plans."),
        ),
        "It compares each plan with a baseline plan, and gives four probabilities that add up to 1.",
        "Frees 11.5",
        given_away_by=(
            "logit",
            "nominal-equations",
        ),
    ),
    Situation(
        "model-for-overdispersion",
        "medium",
        (themes.DISPERSION,),
        "After a Poisson regression of claim counts, the Pearson chi-square statistic is three times its degrees of "
        "freedom. The model for the mean appears to be right. Determine which step is most suitable.",
        "Fit a negative binomial model",
        (
            ("Change to the identity link", "The link governs the mean, which is not at fault."),
            ("Fit a binomial model", "Its variance is below its mean, which is the wrong direction."),
            (
                "Keep the model and its standard errors",
                "A well-fitting Poisson model has a statistic near its degrees of freedom.",
            ),
            ("Remove the weakest predictors", "That leaves more variation unexplained, not less."),
        ),
        "The counts vary about three times as much as the Poisson allows. The negative binomial has a parameter for "
        "the extra variance.",
        "Frees 12.3",
    ),
    Situation(
        "model-for-unequal-terms",
        "medium",
        (themes.POISSON,),
        "Policies were in force for between one month and three years. In a Poisson regression with a log link, the "
        "expected number of claims should be proportional to the time in force. Determine how that time should enter "
        "the model.",
        "Its logarithm, as an offset",
        (
            ("Its own value, as an offset", "On the log scale, that makes the mean grow exponentially with time."),
            (
                "Its own value, as a predictor",
                "The mean would be an exponential function of time, whatever the coefficient.",
            ),
            ("Its logarithm, as a weight", "Weights change each observation’s influence, not its mean."),
            ("Its reciprocal, as a predictor", "No coefficient on this term makes the mean proportional to time."),
        ),
        "Adding the logarithm of the time to ‹log(mu)›, with a coefficient of 1, multiplies the mean by the time.",
        "Frees 12.1.2",
        given_away_by=("glm-mean",),
    ),
    Situation(
        "model-for-two-decisions",
        "hard",
        (themes.ZEROS,),
        "A patient decides whether to seek care at all. Anyone who does has at least one visit, and the doctor then "
        "decides how many. An actuary wants a count model whose two parts mirror these decisions. Determine which "
        "model is most suitable.",
        "A hurdle Poisson model",
        (
            ("A zero-inflated model", "Its count part can also give 0, but here everyone who seeks care has a visit."),
            ("A plain Poisson model", "One mean would govern both the zeros and the positive counts."),
            ("A negative binomial model", "It allows more zeros, but through one process and not two."),
            ("A Tweedie model", "Its positive values are continuous amounts."),
        ),
        "One part decides between zero and positive, and a count truncated at zero gives the number of visits.",
        "Frees 12.4.2",
        given_away_by=("glm-distribution",),
    ),
    Situation(
        "model-for-non-reporters",
        "hard",
        (themes.ZEROS,),
        "Some policyholders would never report a claim, and they cannot be identified. The rest report a Poisson "
        "number of claims, which may be 0. An actuary wants a count model whose two parts mirror these two groups. "
        "Determine which model is most suitable.",
        "A zero-inflated model",
        (
            (
                "A hurdle model with a logit first part",
                "Its first part separates zeros from positive counts, not those who would report from those who would "
                "not.",
            ),
            ("A truncated Poisson model", "That is for data in which zeros are never seen."),
            ("A cumulative logit model", "It treats the counts as ordered labels, with no Poisson part."),
            ("A Tweedie model", "It has a mass at 0, but its positive values are continuous."),
        ),
        "The counts are a mixture of certain zeros and a Poisson count, so a zero can come from either group.",
        "Frees 12.4.1",
        given_away_by=("glm-distribution",),
    ),
    Situation(
        "variance-from-groups",
        "hard",
        (themes.VARIANCE_FUNCTION,),
        "In three large groups of similar claims, the means are 2, 4 and 8, and the variances are 4, 32 and 256. "
        "Determine which distribution for a GLM with one dispersion parameter matches this pattern.",
        "Inverse Gaussian",
        (
            ("Gamma", "Doubling its mean multiplies its variance by 4."),
            ("Overdispersed Poisson", "Doubling its mean doubles its variance."),
            ("Normal", "Its variance does not change with its mean."),
            ("Tweedie with power 1.5", "Doubling its mean multiplies its variance by about 2.8."),
        ),
        "Each doubling of the mean multiplies the variance by 8, so the variance is proportional to ‹mu**3›.",
        "Frees 13.2.1",
        given_away_by=("glm-distribution",),
    ),
    Situation(
        "testing-a-factor",
        "hard",
        (themes.LIKELIHOOD, themes.DEVIANCE),
        "A region factor with five levels is added to a Poisson regression on 400 policies, and the deviance falls. "
        "Determine the distribution with which that fall should be compared, to test whether region matters.",
        "Chi-square with 4 degrees of freedom",
        (
            ("Chi-square with 5 degrees of freedom", "One level is the baseline, and needs no coefficient."),
            ("Chi-square with 1 degree of freedom", "Region is one variable, but it takes several coefficients."),
            (
                "Chi-square with 395 degrees of freedom",
                "Residual degrees of freedom go with a deviance itself, not with a difference of two.",
            ),
            ("Standard normal", "That suits one coefficient divided by its standard error."),
        ),
        "The fall in deviance is the likelihood ratio statistic, and five levels add four coefficients.",
        "Frees 13.3.3",
    ),
    Situation(
        "reading-an-odds-ratio",
        "medium",
        (themes.ODDS,),
        "In a logistic regression for having a claim, with no interactions, the indicator for urban drivers has the "
        "coefficient ‹log(2)›. Determine what this says of an urban driver, compared with an otherwise identical "
        "rural one.",
        "The odds of a claim are doubled",
        (
            (
                "The probability of a claim is doubled",
                "That is nearly so for rare events only. A probability of 0.6 cannot double.",
            ),
            (
                "The log-odds of a claim are doubled",
                "The coefficient is added to the log-odds, and does not multiply them.",
            ),
            ("The odds of a claim rise by 0.69", "It is the log-odds that rise by this amount."),
            ("The probability of a claim rises by 0.69", "That reads the model as a linear probability model."),
        ),
        "The coefficient is added to the log-odds, so the odds are multiplied by ‹exp(log(2)) = 2›.",
        "Frees 11.2.4",
        given_away_by=("logit",),
    ),
)

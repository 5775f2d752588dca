"""Models for binary, nominal and ordinal responses."""

from quizgen.authoring import Statement
from quizgen.subjects.linear_models.statements import assumptions, themes

STATEMENTS = (
    Statement(
        "fitted-probability-range",
        "easy",
        (themes.LINEAR_PROBABILITY,),
        "A {linear probability|logistic regression} model can give a fitted probability above 1.",
        "A straight line is unbounded. The logistic function squeezes every value of the linear predictor into the "
        "interval from 0 to 1.",
        "Frees 11.1",
        given_away_by=("logit",),
    ),
    Statement(
        "binary-variance",
        "medium",
        (themes.LINEAR_PROBABILITY, themes.VARIANCE_FUNCTION),
        "The variance of a response that is 0 or 1 is {largest|smallest} when its mean is one half.",
        "The variance is ‹pi*(1 - pi)›. Since it changes with the mean, a linear probability model is heteroscedastic.",
        "Frees 11.1",
    ),
    Statement(
        "binary-residuals",
        "hard",
        (themes.LINEAR_PROBABILITY, themes.GLM_RESIDUALS),
        "When a binary response is fitted by least squares, a plot of residuals against fitted values shows two "
        "parallel lines {even if|only if} the model for the mean is {right|wrong}.",
        "Each residual is either 1 or 0, less the fitted value. So the usual residual plots say little about a binary "
        "model.",
        "Frees 11.1",
    ),
    Statement(
        "logit-is-linear",
        "easy",
        (themes.ODDS,),
        "In logistic regression, the {logarithm of the odds|probability of the event} is a linear function of the "
        "predictors.",
        "The model sets ‹log(pi/(1 - pi))› equal to the linear predictor. The probability itself follows an S-shaped "
        "curve.",
        "Frees 11.2",
        given_away_by=("logit",),
    ),
    Statement(
        "odds-ratio",
        "easy",
        (themes.ODDS,),
        "In logistic regression, one more unit of a predictor with coefficient ‹beta› multiplies the "
        "{odds|probability} by ‹exp(beta)›.",
        "It adds ‹beta› to the log-odds. The probability cannot keep growing by one factor, since it must stay below "
        "1.",
        "Frees 11.2.4",
        assumes=assumptions.NO_OTHER_TERM,
        given_away_by=("logit",),
    ),
    Statement(
        "zero-logit",
        "medium",
        (themes.ODDS,),
        "In logistic regression, a linear predictor of 0 corresponds to a probability of {one half|zero}.",
        "Log-odds of 0 are odds of 1, so the event is as likely as not.",
        "Frees 11.2",
        given_away_by=("logit",),
    ),
    Statement(
        "steepest-in-the-middle",
        "hard",
        (themes.ODDS,),
        "In logistic regression, a small change in a predictor moves the probability most when the probability is "
        "near {one half|0 or 1}.",
        "The rate of change is ‹beta*pi*(1 - pi)›. The curve is steepest in the middle and flattens at both ends.",
        "Frees 11.2.4",
    ),
    Statement(
        "swapping-the-event",
        "hard",
        (themes.ODDS,),
        "Exchanging the labels 0 and 1 of the response replaces each logistic regression coefficient by its "
        "{negative|reciprocal}.",
        "The odds turn into their reciprocal, so the log-odds change sign.",
        "Frees 11.2.4",
    ),
    Statement(
        "probit-uses-normal",
        "easy",
        (themes.BINARY_LINKS,),
        "The {probit|logit} model turns the linear predictor into a probability with the standard normal distribution "
        "function.",
        "The probit model uses the normal distribution function, and the logit model the logistic one.",
        "Frees 11.2",
        given_away_by=("logit",),
    ),
    Statement(
        "logit-and-probit-agree",
        "medium",
        (themes.BINARY_LINKS,),
        "Logit and probit models fitted to the same data usually have nearly the same {fitted "
        "probabilities|coefficients}.",
        "The two curves have almost the same shape but different scales, so the logit coefficients are some 1.6 to "
        "1.8 times as large.",
        "Frees 11.2",
    ),
    Statement(
        "threshold-reading",
        "hard",
        (themes.BINARY_LINKS,),
        "If an event occurs whenever an unobserved linear response with {logistic|normal} errors passes a threshold, "
        "the event follows a logit model.",
        "The errors’ distribution function becomes the curve for the probability. Logistic errors give the logit "
        "model, and normal errors the probit.",
        "Frees 11.2.2",
    ),
    Statement(
        "asymmetric-link",
        "hard",
        (themes.BINARY_LINKS,),
        "The {probit|complementary log-log} link treats the event and its complement symmetrically.",
        "The normal and logistic curves are symmetric about a probability of one half. The complementary log-log "
        "curve approaches 1 faster than it approaches 0.",
        "Frees 13.2.2",
    ),
    Statement(
        "ordinal-model",
        "easy",
        (themes.CATEGORIES,),
        "A cumulative logit model is meant for a response whose categories are {ordered|unordered}.",
        "It models the chance of being at or below each category, which has a meaning only if they have an order.",
        "Frees 11.6",
        given_away_by=("logit",),
    ),
    Statement(
        "nominal-equations",
        "medium",
        (themes.CATEGORIES,),
        "A generalized logit model for a response with four unordered categories has {three|four} sets of "
        "coefficients to estimate.",
        "One category is the baseline, and each of the others is compared with it. The probabilities must add up to 1.",
        "Frees 11.5.1",
        given_away_by=("logit",),
    ),
    Statement(
        "proportional-odds",
        "hard",
        (themes.CATEGORIES,),
        "In a proportional odds model, the cumulative logits all share the same {slopes|intercept}.",
        "Each cut between categories has its own intercept. Common slopes make a predictor multiply all the "
        "cumulative odds alike.",
        "Frees 11.6.1",
        given_away_by=("logit",),
    ),
    Statement(
        "irrelevant-alternatives",
        "hard",
        (themes.CATEGORIES,),
        "In a multinomial logit model, changing only a third category’s linear predictor {cannot|can} change the "
        "ratio of two other categories’ probabilities.",
        "The shared denominator cancels from the ratio. This independence of irrelevant alternatives is what the "
        "nested logit model relaxes.",
        "Frees 11.5.3",
        given_away_by=("logit",),
    ),
    Statement(
        "link-for-probabilities",
        "easy",
        (themes.LINEAR_PROBABILITY, themes.BINARY_LINKS, themes.LINKS),
        "When a linear model gives fitted probabilities outside the range from 0 to 1, a {logit|log} link is sure to "
        "cure the fault.",
        "The logit’s inverse turns any number into a probability, while the log’s can still pass 1. Trimming the "
        "fitted values, or dropping the awkward cases, would leave the model as wrong as before.",
        "Frees 11.2",
        given_away_by=("logit", "model-for-lapses"),
    ),
    Statement(
        "binary-heteroscedastic",
        "medium",
        (themes.LINEAR_PROBABILITY, themes.UNEQUAL_VARIANCES),
        "In a linear probability model, the variance of the error {changes with|is unrelated to} the probability of "
        "the event.",
        "A response that is 1 with probability ‹p› has variance ‹p*(1 - p)›. The equal variances that least squares "
        "assumes are therefore ruled out.",
        "Frees 11.1",
    ),
)

"""Models for counts."""

from quizgen.authoring import Statement
from quizgen.subjects.linear_models.statements import assumptions, themes

STATEMENTS = (
    Statement(
        "poisson-variance",
        "easy",
        (themes.POISSON, themes.VARIANCE_FUNCTION, themes.DISPERSION),
        "In Poisson regression, the variance of a response equals {its mean|the square of its mean}.",
        "The Poisson distribution has one parameter, which is both its mean and its variance.",
        "Frees 12.1.1",
        given_away_by=("glm-distribution", "deviance", "overdispersion-meaning"),
    ),
    Statement(
        "log-link-multiplies",
        "easy",
        (themes.POISSON, themes.LINKS),
        "With a log link, one more unit of a predictor with coefficient ‹beta› {multiplies the mean by|adds to the "
        "mean} ‹exp(beta)›.",
        "Adding ‹beta› to the logarithm of the mean multiplies the mean itself.",
        "Frees 12.1.2",
        assumes=assumptions.NO_OTHER_TERM,
        given_away_by=("glm-mean",),
    ),
    Statement(
        "offset",
        "medium",
        (themes.POISSON,),
        "In Poisson regression with a log link, making the mean proportional to exposure takes an offset equal to the "
        "{logarithm of the exposure|exposure itself}.",
        "An offset is added to the logarithm of the mean, so it has to be on that scale.",
        "Frees 12.1.2",
        given_away_by=("glm-mean",),
    ),
    Statement(
        "offset-coefficient",
        "medium",
        (themes.POISSON,),
        "The coefficient of an offset is {fixed at 1|estimated from the data}.",
        "An offset is a known part of the linear predictor, so it costs no degree of freedom.",
        "Frees 12.1.2",
        given_away_by=("glm-mean",),
    ),
    Statement(
        "poisson-balance",
        "hard",
        (themes.POISSON, themes.LIKELIHOOD),
        "In Poisson regression with a log link and an intercept, the fitted means {must|need not} add up to the total "
        "of the observed counts.",
        "With the canonical link, the likelihood equation for the intercept says that the raw residuals add up to 0.",
        "Frees 12.1.3",
    ),
    Statement(
        "overdispersion-meaning",
        "easy",
        (themes.DISPERSION,),
        "Counts are overdispersed, relative to a Poisson model, when their variance is {greater|less} than their mean.",
        "The Poisson model makes the two equal. Differences between risks that the predictors miss add to the "
        "variance.",
        "Frees 12.3",
        given_away_by=("glm-distribution",),
    ),
    Statement(
        "overdispersion-effect",
        "medium",
        (themes.DISPERSION,),
        "Ignoring overdispersion in a Poisson regression makes the predictors look {more|less} significant than they "
        "are.",
        "The reported standard errors assume too little variance, so they are too small and the test statistics too "
        "large.",
        "Frees 12.3",
    ),
    Statement(
        "quasi-poisson",
        "hard",
        (themes.DISPERSION,),
        "Estimating a dispersion parameter in a Poisson regression, in place of fixing it at 1, changes the {standard "
        "errors|fitted means}.",
        "The dispersion cancels from the equations for the coefficients. Each standard error is multiplied by its "
        "square root.",
        "Frees 12.3",
        given_away_by=("deviance",),
    ),
    Statement(
        "negative-binomial",
        "easy",
        (themes.DISPERSION,),
        "The negative binomial distribution suits counts whose variance is {above|below} their mean.",
        "Its variance is its mean plus a positive term. It approaches the Poisson as that term vanishes.",
        "Frees 12.3",
    ),
    Statement(
        "gamma-mixture",
        "hard",
        (themes.DISPERSION, themes.TWEEDIE),
        "A Poisson count whose mean varies between policyholders by a gamma distribution has a {negative "
        "binomial|Tweedie} distribution.",
        "Mixing over the mean still gives a count, with extra variance. A Tweedie variable is a Poisson sum of gamma "
        "amounts, which is not a count.",
        "Frees 12.4.3",
    ),
    Statement(
        "two-sources-of-zeros",
        "medium",
        (themes.ZEROS,),
        "In a {zero-inflated|hurdle} model, a zero can come from either of the model’s two parts.",
        "A zero-inflated model mixes certain zeros with a count that may also be 0. A hurdle model’s count part is "
        "truncated to be positive.",
        "Frees 12.4.1",
        given_away_by=("glm-distribution",),
    ),
    Statement(
        "hurdle-is-two-sided",
        "hard",
        (themes.ZEROS, themes.DISPERSION),
        "A {hurdle|zero-inflated} Poisson model can have a variance below its mean.",
        "A hurdle model can make zeros rarer than the Poisson does, as well as commoner. Inflation can only add "
        "zeros, which adds dispersion.",
        "Frees 12.4.2",
    ),
    Statement(
        "inflation-lowers-mean",
        "medium",
        (themes.ZEROS,),
        "The mean of a zero-inflated Poisson count is {below|above} the mean of its Poisson part.",
        "A share of the observations are certain zeros, so the overall mean is the Poisson mean times the remaining "
        "share.",
        "Frees 12.4.1",
        assumes="Suppose that the extra zeros have positive probability.",
        given_away_by=("glm-distribution",),
    ),
    Statement(
        "latent-classes",
        "hard",
        (themes.ZEROS,),
        "In a latent class model for counts, the class to which each policyholder belongs is {unobserved|recorded in "
        "the data}.",
        "The model is a mixture, such as of low and high risks, whose shares are estimated. A recorded class would be "
        "an ordinary predictor.",
        "Frees 12.4.4",
    ),
)

"""Ridge regression and the lasso."""

from quizgen.authoring import Statement
from quizgen.subjects.linear_models.statements import assumptions, themes

STATEMENTS = (
    Statement(
        "ridge-penalty",
        "easy",
        (themes.PENALTIES,),
        "{Ridge regression|The lasso} penalises the sum of the squared slopes.",
        "Ridge regression uses squares, and the lasso uses absolute values.",
        "ISLR 6.2.1",
        given_away_by=("shrinkage", "budget"),
    ),
    Statement(
        "intercept-is-free",
        "medium",
        (themes.PENALTIES,),
        "The ridge penalty {leaves out|includes} the intercept.",
        "The intercept only sets the general level of the response. Shrinking it would make the fit depend on where "
        "the response’s zero lies.",
        "ISLR 6.2.1",
        given_away_by=("shrinkage",),
    ),
    Statement(
        "constraint-shapes",
        "medium",
        (themes.PENALTIES, themes.SPARSITY),
        "With two predictors, the region to which {the lasso|ridge regression} confines the slopes is a diamond.",
        "A limit on the sum of absolute values gives a diamond, with corners on the axes. A limit on the sum of "
        "squares gives a disk.",
        "ISLR 6.2.2",
        given_away_by=("shrinkage", "budget"),
    ),
    Statement(
        "ridge-shrinks-in-proportion",
        "hard",
        (themes.PENALTIES,),
        "With uncorrelated, standardized predictors, {ridge regression|the lasso} multiplies every least-squares "
        "slope by the same factor.",
        "Ridge regression shrinks in proportion. The lasso moves each slope towards 0 by the same amount, stopping at "
        "0.",
        "ISLR 6.2.2",
        given_away_by=("shrinkage",),
    ),
    Statement(
        "lasso-prior",
        "hard",
        (themes.PENALTIES,),
        "With normal errors, the lasso estimate is the posterior mode when the slopes have independent "
        "{double-exponential|normal} priors centred on 0.",
        "The penalty is the negative logarithm of the prior. Absolute values come from a double-exponential density, "
        "and squares from a normal one.",
        "ISLR 6.2.2",
    ),
    Statement(
        "lasso-selects",
        "easy",
        (themes.SPARSITY,),
        "{The lasso|Ridge regression} performs variable selection, by setting some slopes exactly to 0.",
        "The lasso’s penalty pushes just as hard on a small slope as on a large one. Ridge’s push fades near 0, so "
        "its slopes get small but stay.",
        "ISLR 6.2.2",
        given_away_by=("shrinkage", "lasso-overfits", "wide-selection-is-unstable"),
    ),
    Statement(
        "ridge-keeps-all",
        "medium",
        (themes.SPARSITY,),
        "However large its finite penalty, a {ridge|lasso} fit typically still uses every predictor.",
        "Ridge slopes approach 0 without reaching it. The lasso drops predictors one after another as the penalty "
        "grows.",
        "ISLR 6.2.2",
    ),
    Statement(
        "sparse-truth",
        "medium",
        (themes.SHRINKAGE_USE, themes.SPARSITY),
        "The lasso tends to predict better than ridge regression when {only a few|nearly all} of the predictors have "
        "real effects, of similar size.",
        "The lasso can discard useless predictors. When all of them matter about equally, ridge’s even shrinkage "
        "suits the truth better.",
        "ISLR 6.2.2",
    ),
    Statement(
        "no-penalty",
        "easy",
        (themes.TUNING,),
        "With ‹lambda = 0› and no exact collinearity, ridge regression gives the {least-squares|intercept-only} fit.",
        "With no penalty, only the residual sum of squares is minimised. It is a huge ‹lambda› that drives the slopes "
        "to 0.",
        "ISLR 6.2.1",
        assumes=assumptions.LAMBDA_IS_THE_WEIGHT,
        given_away_by=("shrinkage",),
    ),
    Statement(
        "huge-penalty",
        "medium",
        (themes.TUNING, themes.PENALTIES),
        "With a large enough ‹lambda›, the lasso predicts {the mean response|zero} for every observation.",
        "Every slope is then 0, but the intercept is not penalised, and it settles at ‹ybar›.",
        "ISLR 6.2.2",
        assumes=assumptions.LAMBDA_IS_THE_WEIGHT,
    ),
    Statement(
        "penalty-lowers-variance",
        "easy",
        (themes.TUNING,),
        "As ‹lambda› increases in ridge regression, the {variance|squared bias} of the fit falls and its {squared "
        "bias|variance} rises.",
        "A heavier penalty makes the fit less flexible. It responds less to the noise, and is pulled further from the "
        "truth.",
        "ISLR 6.2.1",
        assumes=assumptions.LAMBDA_IS_THE_WEIGHT,
    ),
    Statement(
        "penalty-raises-training-error",
        "medium",
        (themes.TUNING,),
        "As ‹lambda› increases in the lasso, the {training|test} error can never fall.",
        "Least squares has the smallest training error, and each rise in ‹lambda› moves further from it. The test "
        "error often falls at first.",
        "ISLR 6.2.2",
        assumes=assumptions.LAMBDA_IS_THE_WEIGHT,
    ),
    Statement(
        "budget",
        "medium",
        (themes.TUNING,),
        "Raising the limit on the sum of the lasso’s absolute slopes has the same effect as {lowering|raising} the "
        "weight of its penalty.",
        "A looser limit and a lighter penalty both let the fit move towards least squares.",
        "ISLR 6.2.2",
    ),
    Statement(
        "one-slope-may-grow",
        "hard",
        (themes.TUNING,),
        "As ‹lambda› increases in ridge regression, {the sum of the squared slopes|the absolute value of each slope} "
        "can never increase.",
        "The penalty controls the total. With correlated predictors, one slope can grow for a while as it takes over "
        "from another.",
        "ISLR 6.2.1",
        assumes=assumptions.LAMBDA_IS_THE_WEIGHT,
    ),
    Statement(
        "choosing-the-penalty",
        "easy",
        (themes.TUNING, themes.SHRINKAGE_USE),
        "The weight of a shrinkage penalty should be chosen to minimise the {cross-validation|training} error.",
        "The training error is always smallest with no penalty at all. Cross-validation estimates the error on new "
        "data.",
        "ISLR 6.2.3",
    ),
    Statement(
        "shrinkage-is-biased",
        "easy",
        (themes.SHRINKAGE_USE,),
        "In a correctly specified linear model, the {least-squares|ridge} estimates of the slopes are unbiased.",
        "Ridge regression pulls the estimates towards 0. It accepts that bias in return for a lower variance.",
        "ISLR 6.2.1",
        assumes="Suppose that the true slopes are not all 0, and that any penalty is positive.",
    ),
    Statement(
        "ridge-helps-unstable-fits",
        "medium",
        (themes.SHRINKAGE_USE,),
        "Ridge regression gains most over least squares when the least-squares estimates have high {variance|bias}.",
        "Shrinkage reduces variance, as with collinear or very many predictors. It cannot cure a model of the wrong "
        "form.",
        "ISLR 6.2.1",
    ),
    Statement(
        "ridge-with-wide-data",
        "hard",
        (themes.SHRINKAGE_USE, themes.HIGH_DIMENSIONS),
        "With more predictors than observations, ridge regression with a positive penalty has {exactly one "
        "solution|infinitely many solutions}.",
        "Many sets of slopes fit the data equally well, but the penalty is strictly convex, and so singles out one "
        "minimum.",
        "ISLR 6.2.1",
    ),
    Statement(
        "ridge-shares-credit",
        "hard",
        (themes.SPARSITY, themes.SHRINKAGE_USE),
        "Given two identical predictors and a positive penalty, {ridge regression|the lasso} must give them equal "
        "slopes.",
        "For a fixed total, the sum of squares is smallest with an even split. The sum of absolute values is the same "
        "for any split with one sign.",
        "ISLR 6.2.2",
    ),
    Statement(
        "ridge-depends-on-units",
        "easy",
        (themes.STANDARDIZING,),
        "Unless the predictors are standardized, changing one predictor’s units can change the fitted values of "
        "{ridge regression|least squares}.",
        "Least squares just rescales the coefficient. A penalty depends on the coefficient’s size, and so on the "
        "units.",
        "ISLR 6.2.1",
    ),
    Statement(
        "small-units-escape",
        "hard",
        (themes.STANDARDIZING,),
        "If the predictors are not standardized, recording one in cents in place of dollars makes the lasso shrink "
        "its effect {less|more}.",
        "Its values are 100 times as large, so the same effect needs a coefficient only a hundredth the size, which "
        "is hardly penalised.",
        "ISLR 6.2.1",
    ),
)

"""Training and test error, bias and variance, and the Bayes classifier."""

from quizgen.authoring import Statement
from quizgen.subjects.basics.statements import themes

STATEMENTS = (
    Statement(
        "reducible-error",
        "easy",
        (themes.IRREDUCIBLE,),
        "A better method of estimating ‹f› {cannot|can} lower the irreducible error.",
        "The reducible error is the gap between ‹fhat› and ‹f›. The irreducible error comes from ‹epsilon›, which no "
        "estimate of ‹f› can predict.",
        "ISLR 2.1.1",
        assumes="The response is a function ‹f› of the predictors, plus an independent error ‹epsilon›.",
    ),
    Statement(
        "true-function-still-errs",
        "easy",
        (themes.IRREDUCIBLE,),
        "If ‹f› were known exactly, the expected test MSE would be {equal to the variance of ‹epsilon›|zero}.",
        "Knowing ‹f› removes the bias and the variance of the fit. Each new response still carries its own error.",
        "ISLR 2.1.1",
        assumes="The response is a function ‹f› of the predictors, plus an independent error ‹epsilon› with mean 0 "
        "and positive variance.",
        given_away_by=("bias-variance",),
    ),
    Statement(
        "test-error-floor",
        "medium",
        (themes.IRREDUCIBLE, themes.ERROR_CURVES),
        "A method’s expected {test|training} MSE can never be below the irreducible error.",
        "The expected test MSE is the irreducible error plus two terms that cannot be negative. A flexible fit can "
        "push its training MSE to 0.",
        "ISLR 2.2.2",
        given_away_by=("bias-variance",),
    ),
    Statement(
        "new-predictor-lowers-floor",
        "hard",
        (themes.IRREDUCIBLE,),
        "The irreducible error can be lowered by {measuring a useful new predictor|collecting many more observations}.",
        "The error term holds whatever the present predictors cannot explain, including unmeasured variables. More "
        "rows of the same variables leave it as it is.",
        "ISLR 2.1.1",
    ),
    Statement(
        "lucky-test-set",
        "hard",
        (themes.IRREDUCIBLE,),
        "The MSE on one particular test set {can|cannot} fall below the irreducible error.",
        "The floor applies to the expected test MSE. A single test set may happen to have small errors.",
        "ISLR 2.2.2",
    ),
    Statement(
        "bias-falls",
        "easy",
        (themes.BIAS,),
        "As a method becomes more flexible, its squared bias generally {decreases|rises}.",
        "A wider range of shapes lets the average fit come closer to the true function.",
        "ISLR 2.2.2",
        given_away_by=("bias-variance",),
    ),
    Statement(
        "variance-rises",
        "easy",
        (themes.VARIANCE,),
        "As a method becomes more flexible, its variance generally {rises|falls}.",
        "A flexible fit follows the noise in its training set, so another training set would give a very different "
        "fit.",
        "ISLR 2.2.2",
        given_away_by=("bias-variance",),
    ),
    Statement(
        "variance-meaning",
        "easy",
        (themes.VARIANCE, themes.BIAS),
        "A method’s {variance|bias} measures how much its fit would change from one training set to another.",
        "Variance is the spread of the fits around their own average. Bias is the gap between that average and the "
        "truth.",
        "ISLR 2.2.2",
        given_away_by=("bias-variance",),
    ),
    Statement(
        "bias-meaning",
        "medium",
        (themes.BIAS, themes.VARIANCE),
        "The error that comes from approximating a complicated relationship by too simple a model is {bias|variance}.",
        "It would remain even if the fits from endlessly many training sets were averaged, which is the mark of bias.",
        "ISLR 2.2.2",
    ),
    Statement(
        "constant-prediction",
        "hard",
        (themes.VARIANCE, themes.BIAS),
        "A method that ignores its training data and always predicts 100 {must|need not} have a variance of 0.",
        "Its prediction is the same for every training set. It may still be far from the truth.",
        "ISLR 2.2.2",
    ),
    Statement(
        "three-parts",
        "medium",
        (themes.DECOMPOSITION,),
        "At a given point, the expected test MSE is the irreducible error plus the {variance and the squared "
        "bias|bias and the squared variance} of the fit.",
        "All three terms are in squared units of the response. Variance already is, and bias has to be squared.",
        "ISLR 2.2.2",
        given_away_by=("bias-variance",),
    ),
    Statement(
        "unbiased-is-not-best",
        "medium",
        (themes.DECOMPOSITION, themes.BEST_FLEXIBILITY),
        "Of two methods, the one with the smaller squared bias {need not|has to} have the smaller expected test MSE.",
        "Its variance may be larger by more than its squared bias is smaller.",
        "ISLR 2.2.2",
        given_away_by=("bias-variance",),
    ),
    Statement(
        "bias-sign",
        "hard",
        (themes.DECOMPOSITION,),
        "With equal variances, a bias of ‹-2› gives {the same expected test MSE as|a lower expected test MSE than} a "
        "bias of 2.",
        "The bias enters as its square, so predicting too low costs as much as predicting too high.",
        "ISLR 2.2.2",
        given_away_by=("bias-variance",),
    ),
    Statement(
        "best-is-not-the-crossing",
        "hard",
        (themes.DECOMPOSITION, themes.BEST_FLEXIBILITY),
        "The expected test MSE is always lowest at the flexibility where squared bias and variance {add up to the "
        "smallest total|are closest to equal}.",
        "The irreducible error is constant, so only the sum matters. At its minimum one term is rising as fast as the "
        "other is falling, whatever their sizes.",
        "ISLR 2.2.2",
    ),
    Statement(
        "training-error-falls",
        "easy",
        (themes.ERROR_CURVES,),
        "As flexibility increases, the {training|test} MSE typically keeps on falling.",
        "Each extra freedom is used to fit the training data more closely. The test MSE turns upward once the fit "
        "starts to follow noise.",
        "ISLR 2.2.1",
    ),
    Statement(
        "test-error-is-u-shaped",
        "easy",
        (themes.ERROR_CURVES,),
        "Plotted against flexibility, the {test|training} MSE is typically U-shaped.",
        "On new data, falling bias helps at first and rising variance hurts later. On the training data the error "
        "only falls.",
        "ISLR 2.2.1",
    ),
    Statement(
        "lowest-training-error",
        "medium",
        (themes.ERROR_CURVES,),
        "The method with the lowest training MSE {may fail|is certain} to have the lowest test MSE.",
        "The lowest training MSE usually belongs to the most flexible method, which may have fitted noise.",
        "ISLR 2.2.1",
    ),
    Statement(
        "gap-widens",
        "medium",
        (themes.ERROR_CURVES,),
        "The gap between the test MSE and the training MSE tends to {grow wider|narrow} as flexibility increases.",
        "The more noise a fit absorbs, the better it looks on its own data and the less of that carries over.",
        "ISLR 2.2.1",
    ),
    Statement(
        "underfitting",
        "hard",
        (themes.ERROR_CURVES, themes.BIAS),
        "Training and test MSEs that are close to each other, and both far above the irreducible error, point to high "
        "{bias|variance}.",
        "A fit that is poor even on its own data is too rigid. High variance would show as a training MSE far below "
        "the test MSE.",
        "ISLR 2.2.2",
    ),
    Statement(
        "large-sample-favours-flexibility",
        "medium",
        (themes.BEST_FLEXIBILITY,),
        "Other things being equal, a {larger|smaller} training set favours a more flexible method.",
        "More observations hold down the variance, so the lower bias of a flexible method comes cheaply.",
        "ISLR 2.2.2",
    ),
    Statement(
        "noise-favours-rigidity",
        "hard",
        (themes.BEST_FLEXIBILITY,),
        "Other things being equal, a larger error variance favours a {less|more} flexible method.",
        "The variance of a fit grows with the noise, and its bias does not, so flexibility becomes dearer.",
        "ISLR 2.2.2",
    ),
    Statement(
        "cubic-on-a-line",
        "hard",
        (themes.BEST_FLEXIBILITY,),
        "If the true relationship is a straight line, moving from a least-squares line to a cubic changes only the "
        "{variance|squared bias} term of the expected test MSE.",
        "The line is already unbiased, and so is the cubic. The two extra coefficients add only variance.",
        "ISLR 2.2.2",
    ),
    Statement(
        "bayes-rule",
        "easy",
        (themes.BAYES,),
        "The Bayes classifier assigns an observation to the class that is most probable {given its own predictor "
        "values|in the whole population}.",
        "It uses the conditional probabilities at that observation’s predictor values. Always naming the commonest "
        "class would ignore them.",
        "ISLR 2.2.3",
        given_away_by=("test-error",),
    ),
    Statement(
        "bayes-is-best",
        "medium",
        (themes.BAYES,),
        "No classifier can have a lower {expected test|training} error rate than the Bayes classifier.",
        "At each point the Bayes classifier makes the choice most likely to be right on new data. A classifier that "
        "memorises its training set can beat it there.",
        "ISLR 2.2.3",
    ),
    Statement(
        "bayes-error-is-positive",
        "medium",
        (themes.BAYES,),
        "If the classes overlap, the Bayes error rate {is sure to be above|may still be exactly} zero.",
        "Where two classes are both possible, even the likelier one is sometimes wrong. It plays the part of the "
        "irreducible error.",
        "ISLR 2.2.3",
        given_away_by=("test-error",),
    ),
    Statement(
        "bayes-needs-the-truth",
        "medium",
        (themes.BAYES,),
        "The Bayes classifier is built from the {true|estimated} conditional probabilities of the classes.",
        "That is why it is a benchmark and not a practical method. Real classifiers try to approach it by estimating "
        "those probabilities.",
        "ISLR 2.2.3",
        given_away_by=("test-error",),
    ),
    Statement(
        "bayes-error-ceiling",
        "hard",
        (themes.BAYES,),
        "With two classes, the Bayes error rate {can never|may} exceed one half.",
        "At every point, the likelier of two classes has probability at least one half, and that is the class chosen.",
        "ISLR 2.2.3",
    ),
    Statement(
        "bayes-boundary",
        "hard",
        (themes.BAYES,),
        "With two classes, the Bayes decision boundary lies where a class’s conditional probability equals {one "
        "half|its share of the population}.",
        "The classifier switches where the two classes are equally likely, however rare one of them is overall.",
        "ISLR 2.2.3",
    ),
    Statement(
        "error-rate-meaning",
        "easy",
        (themes.ERROR_RATE,),
        "A classifier’s error rate is the {proportion|number} of observations that it puts in the wrong class.",
        "It averages an indicator of a wrong class, so it lies between 0 and 1 whatever the sample size.",
        "ISLR 2.2.3",
        given_away_by=("rare-class", "bayes-error-ceiling"),
    ),
    Statement(
        "rare-class",
        "hard",
        (themes.ERROR_RATE,),
        "If 3% of policies have a claim, a classifier that never predicts a claim has an error rate of {3%|97%}.",
        "It is wrong only on the policies with a claim. So a low error rate can belong to a useless classifier.",
        "ISLR 2.2.3",
    ),
)

"""What statistical learning sets out to do, and the families of methods."""

from quizgen.authoring import Statement
from quizgen.subjects.basics.statements import themes

STATEMENTS = (
    Statement(
        "supervised-has-response",
        "easy",
        (themes.SUPERVISION,),
        "In {supervised|unsupervised} learning, each training observation comes with a value of the response.",
        "The response is what supervises the fit. Without one, a method can only look for structure among the "
        "variables.",
        "ISLR 2.1.4",
    ),
    Statement(
        "clustering-is-unsupervised",
        "easy",
        (themes.SUPERVISION,),
        "{Cluster analysis|Logistic regression} is a method of unsupervised learning.",
        "Clustering looks for groups with no response to guide it. Logistic regression is fitted to a known binary "
        "response.",
        "ISLR 2.1.4",
    ),
    Statement(
        "neighbours-are-supervised",
        "medium",
        (themes.SUPERVISION,),
        "‹K›-nearest neighbours is {a supervised|an unsupervised} method, and ‹K›-means is {an unsupervised|a "
        "supervised} one.",
        "The nearest neighbours are consulted for their responses. ‹K›-means forms groups from the variables alone.",
        "ISLR 2.2.3",
        given_away_by=("knn", "k-means"),
    ),
    Statement(
        "unsupervised-is-hard-to-check",
        "medium",
        (themes.SUPERVISION,),
        "Held-out data give a direct check on the accuracy of {a supervised|an unsupervised} method, since its output "
        "can be set against the right answers.",
        "A held-out response is a right answer for a prediction. Clusters and components have no observed answer to "
        "be checked against.",
        "ISLR 12.1",
    ),
    Statement(
        "semi-supervised",
        "hard",
        (themes.SUPERVISION,),
        "A problem is called semi-supervised when some of the observations lack {a value for the response|one of the "
        "predictors}.",
        "Some observations can then supervise the fit and the rest cannot. A gap in a predictor is ordinary missing "
        "data.",
        "ISLR 2.1.4",
    ),
    Statement(
        "response-sets-the-task",
        "easy",
        (themes.RESPONSE_TYPE,),
        "Whether a problem is one of regression or of classification depends on the type of its {response|predictors}.",
        "A quantitative response makes it regression, and a qualitative one classification. Either can use predictors "
        "of any type.",
        "ISLR 2.1.5",
    ),
    Statement(
        "lapse-is-classification",
        "easy",
        (themes.RESPONSE_TYPE,),
        "Predicting {whether a policy will lapse|the size of a claim} from the policyholder’s age and income is a "
        "classification problem.",
        "Lapsing or not is a category. The size of a claim is a quantity, so predicting it is regression.",
        "ISLR 2.1.5",
    ),
    Statement(
        "coded-categories",
        "medium",
        (themes.RESPONSE_TYPE,),
        "If three causes of loss are coded 1, 2 and 3, predicting the cause is a {classification|regression} problem.",
        "The codes are only labels. Their order and spacing mean nothing, so the response is still qualitative.",
        "ISLR 2.1.5",
    ),
    Statement(
        "black-box",
        "easy",
        (themes.PURPOSE,),
        "A model whose workings cannot be explained is more of a handicap when the aim is "
        "{statistical inference|prediction} than when it is {prediction|statistical inference}.",
        "Prediction needs only accurate output. Inference asks how each predictor relates to the response, which "
        "needs the form of the fit.",
        "ISLR 2.1.1",
    ),
    Statement(
        "which-predictors-matter",
        "easy",
        (themes.PURPOSE,),
        "Asking which rating factors are associated with claim cost, and in which direction, is a question of "
        "{inference|prediction}.",
        "It seeks to understand a relationship. Prediction would ask only what a given policy’s cost is likely to be.",
        "ISLR 2.1.1",
    ),
    Statement(
        "parametric-form",
        "easy",
        (themes.PARAMETRIC,),
        "A {parametric|non-parametric} method begins by assuming a functional form for the relationship.",
        "Assuming a form reduces the task to estimating a few parameters. A non-parametric method lets the data set "
        "the shape.",
        "ISLR 2.1.2",
    ),
    Statement(
        "non-parametric-needs-data",
        "medium",
        (themes.PARAMETRIC,),
        "To reach a given accuracy, a non-parametric method typically needs {more|fewer} observations than a "
        "parametric one of the right form.",
        "A correct form supplies information that a non-parametric method has to get from the data.",
        "ISLR 2.1.2",
    ),
    Statement(
        "wrong-form-stays-biased",
        "hard",
        (themes.PARAMETRIC, themes.BIAS),
        "If a straight line is fitted to a curved relationship, a very large sample removes nearly all of the "
        "line’s {variance|bias}.",
        "More data pin down the best straight line, but that line still misses the curve.",
        "ISLR 2.1.2",
    ),
    Statement(
        "flexible-is-opaque",
        "easy",
        (themes.FLEXIBILITY,),
        "More flexible methods tend to be {harder|easier} to interpret.",
        "The more shapes a fit can take, the less simply any one predictor’s effect can be described.",
        "ISLR 2.1.3",
    ),
    Statement(
        "lasso-is-less-flexible",
        "medium",
        (themes.FLEXIBILITY,),
        "With the same predictors, the lasso is {less|more} flexible than least squares.",
        "Both fit a linear model, but the lasso restricts the coefficients, and may set some to 0.",
        "ISLR 2.1.3",
    ),
    Statement(
        "boosting-is-flexible",
        "medium",
        (themes.FLEXIBILITY,),
        "{Boosting|Least-squares linear regression} is usually more flexible and less interpretable than "
        "{least-squares linear regression|boosting}.",
        "A sum of many trees can follow curves and interactions, but it has no short list of coefficients to read.",
        "ISLR 2.1.3",
    ),
    Statement(
        "lasso-is-interpretable",
        "hard",
        (themes.FLEXIBILITY,),
        "With many predictors, {the lasso|bagging} usually gives a model that is easier to interpret than that of "
        "least squares.",
        "The lasso keeps the linear form and drops predictors. Bagging averages many trees, which no one can read as "
        "a whole.",
        "ISLR 2.1.3",
    ),
    Statement(
        "bagging-is-flexible",
        "medium",
        (themes.FLEXIBILITY, themes.PURPOSE),
        "Of bagging and the lasso, {bagging|the lasso} is the more flexible, and so the less suited to inference.",
        "An average of many deep trees can follow almost any shape, but has no coefficients to read. The lasso gives "
        "a linear model, often with few predictors.",
        "ISLR 2.1.3",
    ),
)

"""Mistakes in finding neighbours, and in using them."""

from quizgen.authoring import Mistake

MANHATTAN = Mistake(
    "manhattan-neighbours",
    "Neighbours found by Manhattan distance",
    "That ranks the points by their gaps added together. Euclidean distance squares each gap first.",
)
ONE_PREDICTOR = Mistake(
    "neighbours-by-one-predictor",
    "Distance measured along one predictor",
    "That ranks the points by one predictor alone. Distance uses both.",
)
WRONG_K = Mistake(
    "wrong-neighbour-count",
    "Wrong number of neighbours",
    "That uses the wrong number of neighbours. Exactly ‹K› of them count, and equally.",
)
ALL_POINTS = Mistake(
    "all-points-as-neighbours",
    "Every training point used",
    "That uses all of the training data. Only the ‹K› nearest points count.",
)
MEDIAN = Mistake(
    "neighbours-median",
    "Median of the neighbours used",
    "That is the neighbours’ median. KNN regression takes their mean.",
)
NOT_AVERAGED = Mistake(
    "neighbours-not-averaged",
    "Neighbours’ responses not averaged",
    "That does not divide the neighbours’ total by ‹K›.",
)
OTHER_CLASS = Mistake(
    "neighbours-other-class", "The other class counted", "That counts the neighbours in the other class."
)
VOTE_MISJUDGED = Mistake(
    "neighbours-vote-misjudged", "Vote misjudged", "That does not follow from the classes of the ‹K› nearest points."
)
OWN_NEIGHBOUR = Mistake(
    "held-out-point-included",
    "Held-out point used as its own neighbour",
    "That lets a point be its own neighbour. Its response must be hidden while it is predicted.",
)
ACCURACY = Mistake(
    "knn-accuracy-for-error",
    "Accuracy given for the error rate",
    "That is the share classified rightly. The error rate is the share classified wrongly.",
)
ONE_CLASS = Mistake(
    "knn-errors-of-one-class",
    "Errors counted in one class only",
    "That counts the errors in only one of the classes. Both kinds of error count.",
)
ERRORS_UNSQUARED = Mistake(
    "knn-errors-unsquared", "Errors not squared", "That is not in squared units. Square each error, and then average."
)
ERRORS_SUMMED = Mistake(
    "knn-errors-summed",
    "Errors added but not averaged",
    "That adds the squared errors. Divide by the number of test points.",
)

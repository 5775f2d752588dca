"""Bagging and random forests, with their out-of-bag error and variable importance."""

from quizgen.authoring import Statement
from quizgen.subjects.trees.statements import assumptions, themes

STATEMENTS = (
    Statement(
        "bagging-variance",
        "easy",
        (themes.BAGGED_TREES, themes.DECORRELATION),
        "Bagging improves on a single deep tree mainly by reducing {variance|bias}.",
        "Averaging cancels much of the noise that differs from tree to tree. An error that all the trees share "
        "survives the average.",
        "ISLR 8.2.1",
    ),
    Statement(
        "bootstrap-replacement",
        "easy",
        (themes.BAGGED_TREES, themes.OUT_OF_BAG),
        "In bagging, each tree is grown on a sample drawn {with|without} replacement from the training data.",
        "A bootstrap sample is as large as the training set. Without replacement it would be that same set each time, "
        "and the trees would all be alike.",
        "ISLR 8.2.1",
    ),
    Statement(
        "bagging-interpretation",
        "easy",
        (themes.VARIABLE_IMPORTANCE, themes.BAGGED_TREES),
        "A bagged model is usually {harder|easier} to interpret than a single tree.",
        "Hundreds of different trees cannot be read as one diagram. Measures of variable importance recover part of "
        "what is lost.",
        "ISLR 8.2.1",
    ),
    Statement(
        "forest-draws",
        "easy",
        (themes.FOREST_SAMPLING, themes.DECORRELATION),
        "What sets a random forest apart from bagging is its random sampling of the {predictors|observations}.",
        "Both grow trees on bootstrap samples. A forest also limits each split to a few predictors chosen at random.",
        "ISLR 8.2.2",
        given_away_by=("bagging", assumptions.FOREST),
    ),
    Statement(
        "forest-is-bagging",
        "easy",
        (themes.FOREST_SAMPLING, themes.DECORRELATION),
        "A random forest with {‹m = p›|‹m = 1›} is the same as bagging, whatever the number of predictors.",
        "When every predictor is a candidate at every split, the bootstrap samples are the sole source of randomness "
        "left.",
        "ISLR 8.2.2",
        assumes=assumptions.FOREST,
    ),
    Statement(
        "out-of-bag-trees",
        "easy",
        (themes.OUT_OF_BAG,),
        "An observation’s out-of-bag prediction uses only the trees whose samples {omitted|included} it.",
        "To those trees the observation is new data, so their errors estimate the test error without a separate "
        "validation set.",
        "ISLR 8.2.1",
        given_away_by=("bagging",),
    ),
    Statement(
        "bagged-trees-deep",
        "medium",
        (themes.BAGGED_TREES, themes.BOOSTING_DEPTH),
        "The trees used in bagging are usually {grown deep and left unpruned|pruned back to a few leaves}.",
        "Deep trees have low bias and high variance. Averaging deals with the variance, but could not repair the bias "
        "of small trees.",
        "ISLR 8.2.1",
    ),
    Statement(
        "out-of-bag-share",
        "medium",
        (themes.OUT_OF_BAG,),
        "With a large training set, about {one third|two thirds} of the observations are out of bag for any given "
        "tree.",
        "An observation is missed by all ‹n› draws with probability ‹(1 - 1/n)**n›, which is close to 0.37.",
        "ISLR 8.2.1",
        given_away_by=("bagging",),
    ),
    Statement(
        "fresh-predictors",
        "medium",
        (themes.FOREST_SAMPLING,),
        "A random forest draws a new subset of candidate predictors once for each {split|tree}.",
        "The draw is repeated at every node. One tree can therefore use many more predictors than any one split may "
        "consider.",
        "ISLR 8.2.2",
        given_away_by=("bagging", assumptions.FOREST),
    ),
    Statement(
        "decorrelated-trees",
        "medium",
        (themes.DECORRELATION, themes.FOREST_SAMPLING),
        "Lowering ‹m› tends to make the trees of a random forest {less|more} correlated with one another.",
        "With few candidates, the strongest predictors are often unavailable, and so different trees are built on "
        "different ones.",
        "ISLR 8.2.2",
        assumes=assumptions.FOREST,
    ),
    Statement(
        "more-trees",
        "medium",
        (themes.TREE_COUNT,),
        "Using too many trees is a cause of overfitting in {boosting|a random forest} but not in {a random "
        "forest|boosting}.",
        "Each boosted tree chases what is still unexplained, which in the end is noise. More trees in a forest merely "
        "steady an average.",
        "ISLR 8.2.3",
    ),
    Statement(
        "importance-measure",
        "medium",
        (themes.VARIABLE_IMPORTANCE,),
        "In bagged regression trees, a predictor’s importance is measured by the {total drop in RSS from its "
        "splits|size of its standardized coefficient}, averaged over the trees.",
        "A predictor matters to the extent that splitting on it improves the fit. Unlike a linear model, a tree has "
        "no coefficient for each predictor.",
        "ISLR 8.2.1",
    ),
    Statement(
        "distinct-candidates",
        "hard",
        (themes.FOREST_SAMPLING,),
        "The ‹m› candidates for one split are drawn {without|with} replacement from the predictors.",
        "A split considers ‹m› different predictors. It is the observations for each tree that are drawn with "
        "replacement.",
        "ISLR 8.2.2",
        assumes=assumptions.FOREST,
    ),
    Statement(
        "strong-predictor-missed",
        "hard",
        (themes.FOREST_SAMPLING, themes.DECORRELATION),
        "With ‹p = 20› and ‹m = 4›, the strongest predictor is unavailable at about {80%|20%} of the splits.",
        "The draw ignores strength, so each predictor is a candidate with probability ‹m/p›, which is 20% here.",
        "ISLR 8.2.2",
        assumes=assumptions.FOREST,
        given_away_by=("bagging",),
    ),
    Statement(
        "variance-floor",
        "hard",
        (themes.DECORRELATION, themes.TREE_COUNT, themes.BAGGED_TREES),
        "If trees’ predictions have equal variances and one positive correlation between every pair, the variance of "
        "their average tends to {a positive limit|zero} as trees are added.",
        "Averaging removes the part of the variance that the trees do not share. The correlation times one tree’s "
        "variance remains, which is why forests try to lower it.",
        "ISLR 8.2.2",
    ),
    Statement(
        "out-of-bag-like",
        "medium",
        (themes.OUT_OF_BAG,),
        "With many trees, the out-of-bag error of a bagged model is close to its {leave-one-out "
        "cross-validation|training} error.",
        "Each observation is predicted by trees that never saw it, just as when it is left out. The training error "
        "also uses trees that did, and is far lower.",
        "ISLR 8.2.1",
    ),
    Statement(
        "importance-no-sign",
        "hard",
        (themes.VARIABLE_IMPORTANCE,),
        "A variable importance plot shows {how much|in which direction} each predictor affects a forest’s fit, but "
        "not {in which direction|how much}.",
        "Importance adds up improvements in fit. These are never negative, whether the response rises or falls with "
        "the predictor.",
        "ISLR 8.2.1",
    ),
    Statement(
        "vote-and-average",
        "hard",
        (themes.BAGGED_TREES,),
        "With two classes, a majority vote of bagged trees {need not|must} give the same class as averaging the "
        "trees’ estimated probabilities.",
        "A vote ignores how sure each tree is. Probabilities of 0.6, 0.6 and 0.1 win the vote for a class, but "
        "average less than 0.5.",
        "ISLR 8.2.1",
        given_away_by=("bagging",),
    ),
    Statement(
        "few-useful-predictors",
        "hard",
        (themes.DECORRELATION, themes.FOREST_SAMPLING),
        "When one predictor out of very many carries all the signal, a forest with ‹m = 1› will usually predict "
        "{worse|better} than bagging.",
        "Nearly every split is then forced on to noise. A small ‹m› helps when many correlated predictors can stand "
        "in for one another.",
        "ISLR 8.2.2",
        assumes=assumptions.FOREST,
    ),
    Statement(
        "usual-candidates",
        "medium",
        (themes.FOREST_SAMPLING, themes.DECORRELATION),
        "For classification with ‹p = 100›, the customary choice of ‹m› is about {10|50}.",
        "The custom is the square root of ‹p›, so that most predictors are left out of each split. For regression, a "
        "third of ‹p› is also common.",
        "ISLR 8.2.2",
        assumes=assumptions.FOREST,
    ),
)

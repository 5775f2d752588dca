"""Boosting and its three tuning parameters."""

from quizgen.authoring import Statement
from quizgen.subjects.trees.statements import assumptions, themes

STATEMENTS = (
    Statement(
        "boosting-sequential",
        "easy",
        (themes.BOOSTING_STEPS,),
        "In {boosting|bagging}, each tree depends on the trees that were grown before it.",
        "Boosting fits each tree to what the earlier ones left unexplained. Bagged trees are grown separately, and "
        "could be grown in any order.",
        "ISLR 8.2.3",
        given_away_by=("boosting",),
    ),
    Statement(
        "boosting-residuals",
        "easy",
        (themes.BOOSTING_STEPS,),
        "In boosting for regression, each tree after the first is fitted to the current {residuals|predictions}.",
        "The residuals are what the model still gets wrong, so a tree fitted to them improves it where it is weakest.",
        "ISLR 8.2.3",
        given_away_by=("first-residuals", "boosting"),
    ),
    Statement(
        "boosting-small-trees",
        "easy",
        (themes.BOOSTING_DEPTH, themes.BAGGED_TREES),
        "Boosting typically uses {smaller|larger} trees than a random forest does.",
        "Each boosted tree has to make just a small correction, since later ones build on it. Each tree in a forest "
        "must model the whole response.",
        "ISLR 8.2.3",
    ),
    Statement(
        "slow-learning",
        "medium",
        (themes.BOOSTING_RATE,),
        "In boosting, a smaller shrinkage parameter usually calls for {more|fewer} trees.",
        "Each tree’s contribution is multiplied by that parameter, so smaller steps take longer to cover the same "
        "ground.",
        "ISLR 8.2.3",
    ),
    Statement(
        "boosting-sums",
        "medium",
        (themes.BOOSTING_STEPS, themes.BOOSTING_RATE),
        "A boosted regression model predicts with the {sum|average} of its shrunken trees.",
        "Each tree supplies a piece that the others left out, so the pieces are added. Averaging suits bagging, where "
        "every tree estimates the whole response.",
        "ISLR 8.2.3",
        given_away_by=("boosting",),
    ),
    Statement(
        "boosting-no-bootstrap",
        "medium",
        (themes.BOOSTING_STEPS, themes.BAGGED_TREES, themes.OUT_OF_BAG),
        "Bootstrap samples are an essential part of {bagging|boosting} but not of {boosting|bagging}.",
        "Bagged trees differ because their samples do. Boosted trees can all use the same observations, and differ "
        "because the residuals change.",
        "ISLR 8.2.3",
    ),
    Statement(
        "stumps-additive",
        "hard",
        (themes.BOOSTING_DEPTH,),
        "A boosted regression model whose trees each have one split is always {additive|linear} in the predictors.",
        "Each stump is a step in one predictor. Their sum is a separate function of each predictor, with no "
        "interactions, but those functions need not be straight.",
        "ISLR 8.2.3",
    ),
    Statement(
        "interaction-depth",
        "hard",
        (themes.BOOSTING_DEPTH,),
        "In boosting for regression, the highest order of interaction that can be fitted is limited by the number of "
        "{splits in each tree|trees in the model}.",
        "A tree with ‹d› splits involves at most ‹d› predictors. Adding trees adds more such terms, and never joins "
        "them into a higher order.",
        "ISLR 8.2.3",
    ),
    Statement(
        "boosting-training-error",
        "hard",
        (themes.TREE_COUNT, themes.BOOSTING_STEPS),
        "Adding one more tree to a {boosted|bagged} regression model can never raise its training RSS.",
        "A boosted tree is fitted to the residuals, so a step towards it cannot worsen the training fit. One more "
        "bagged tree is a random draw, and may do so.",
        "ISLR 8.2.3",
        assumes=assumptions.LEAST_SQUARES,
    ),
    Statement(
        "first-residuals",
        "hard",
        (themes.BOOSTING_RATE, themes.BOOSTING_STEPS),
        "With shrinkage 0.1, a response of 50 that the first tree fits as 40 leaves a residual of {46|10} for the "
        "second tree.",
        "The model takes on one tenth of the tree’s value, which is 4. Most of the response is left for later trees.",
        "ISLR 8.2.3",
        assumes=assumptions.BOOST,
        given_away_by=("boosting",),
    ),
)

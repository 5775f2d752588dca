"""The size of a tree, and cost complexity pruning."""

from quizgen.authoring import Statement
from quizgen.subjects.trees.statements import assumptions, themes

STATEMENTS = (
    Statement(
        "deep-tree-overfits",
        "easy",
        (themes.TREE_SIZE,),
        "A tree with a very large number of leaves is more likely to {overfit|underfit} than a tree with a few.",
        "Small leaves follow the noise in their few observations. The training error is low, but that does not carry "
        "over to new data.",
        "ISLR 8.1.1",
    ),
    Statement(
        "split-training-error",
        "easy",
        (themes.TREE_SIZE, themes.PRUNING_CHOICE),
        "Splitting a leaf of a regression tree can never increase the {training|test} RSS.",
        "The two children could keep their parent’s mean, so their own means fit the training data at least as well. "
        "New data give no such guarantee.",
        "ISLR 8.1.1",
    ),
    Statement(
        "alpha-direction",
        "easy",
        (themes.PRUNING_PENALTY,),
        "Increasing ‹alpha› tends to give a tree with {fewer|more} leaves.",
        "Each leaf costs ‹alpha›, so at a higher price some branches no longer save enough RSS to be kept.",
        "ISLR 8.1.1",
        assumes=assumptions.ALPHA,
        given_away_by=("pruning",),
    ),
    Statement(
        "alpha-by-validation",
        "easy",
        (themes.PRUNING_CHOICE, themes.PRUNING_PENALTY),
        "The penalty in cost complexity pruning should be chosen to minimise the {cross-validation|training} error.",
        "Training error always favours the unpruned tree. Held-out data show when extra leaves have stopped helping.",
        "ISLR 8.1.1",
    ),
    Statement(
        "alpha-zero",
        "medium",
        (themes.PRUNING_PENALTY,),
        "With ‹alpha = 0›, the lowest score is always reached by the {unpruned tree|tree with one leaf}.",
        "With no penalty the score is the training RSS, and no subtree fits the training data better than the whole "
        "tree.",
        "ISLR 8.1.1",
        assumes=assumptions.ALPHA,
        given_away_by=("pruning",),
    ),
    Statement(
        "pruning-trade",
        "medium",
        (themes.TREE_SIZE,),
        "Pruning a large tree typically lowers its {variance|bias} at the cost of some extra {bias|variance}.",
        "Larger leaves average more observations, so their predictions are steadier. They also blur real differences "
        "within a leaf.",
        "ISLR 8.1.1",
    ),
    Statement(
        "grow-then-prune",
        "medium",
        (themes.PRUNING_CHOICE, themes.TREE_GROWING),
        "Stopping as soon as no split gives a large drop in RSS {can miss|is sure to find} the useful splits that "
        "growing a large tree and pruning it would keep.",
        "A weak split may make a strong one possible below it. Growing first and pruning afterwards judges the branch "
        "as a whole.",
        "ISLR 8.1.1",
    ),
    Statement(
        "penalty-counts",
        "medium",
        (themes.PRUNING_PENALTY,),
        "In cost complexity pruning, the penalty is proportional to the tree’s number of {leaves|levels}.",
        "Each leaf is one more fitted value, so leaves measure complexity. Two trees of one depth can differ greatly "
        "in that number.",
        "ISLR 8.1.1",
        given_away_by=("pruning", assumptions.ALPHA),
    ),
    Statement(
        "nested-subtrees",
        "hard",
        (themes.PRUNING_PENALTY, themes.PRUNING_CHOICE),
        "As ‹alpha› increases, a branch that has been pruned from the smallest best subtree {never returns|may later "
        "return} to it.",
        "The best subtrees are nested, each a pruning of the one before. That is why a short sequence of trees is all "
        "that must be compared.",
        "ISLR 8.1.1",
        assumes=assumptions.ALPHA,
        given_away_by=("pruning",),
    ),
    Statement(
        "sizes-skipped",
        "hard",
        (themes.PRUNING_CHOICE, themes.PRUNING_PENALTY),
        "As ‹alpha› increases from zero, the best subtree {may skip some|must pass through all} of the sizes between "
        "the full tree and a single leaf.",
        "A branch with a weak split above a strong one is cut off whole, and so several leaves go at once.",
        "ISLR 8.1.1",
        assumes=assumptions.ALPHA,
        given_away_by=("pruning",),
    ),
    Statement(
        "branch-break-even",
        "hard",
        (themes.PRUNING_PENALTY,),
        "If a branch with three leaves has an RSS 60 lower than the single leaf that would replace it, the two tie at "
        "{‹alpha = 30›|‹alpha = 20›}.",
        "The branch has two more leaves than its replacement, so it pays ‹2*alpha› to save 60.",
        "ISLR 8.1.1",
        assumes=assumptions.ALPHA,
        given_away_by=("pruning",),
    ),
    Statement(
        "error-along-subtrees",
        "hard",
        (themes.TREE_SIZE, themes.PRUNING_CHOICE),
        "Along a sequence of ever smaller nested subtrees of a regression tree, the {training|cross-validation} error "
        "can never decrease.",
        "Merging leaves cannot improve the fit to the training data. Held-out error often falls at first, as splits "
        "that fitted noise are removed.",
        "ISLR 8.1.1",
    ),
)

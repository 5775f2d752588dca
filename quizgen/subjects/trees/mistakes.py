"""The mistakes that several questions on trees can name."""

from quizgen.authoring import Mistake

BRANCHES_REVERSED = Mistake(
    "branches-reversed",
    "Yes and No branches exchanged",
    "That takes the No branch where a condition holds, and the Yes branch where it fails. Read the branches’ labels.",
)
BOUNDARY_MISPLACED = Mistake(
    "boundary-misplaced",
    "A cut point misplaced",
    "A value that equals the cut point satisfies ≤ and ≥, but not < or >. Check which side it falls on.",
)
WRONG_TURN = Mistake(
    "wrong-turn", "Wrong branch at one split", "That takes the wrong branch at one split. Test each condition again."
)
STOPPED_ABOVE_LEAF = Mistake(
    "stopped-above-leaf",
    "Stopped before the last split",
    "That stops too soon. Keep following the splits until the case’s own branch ends in a leaf.",
)
ANCESTOR_LOST = Mistake(
    "ancestor-condition-lost",
    "An earlier split forgotten",
    "A split divides only the cases that reach it, so every condition above it still applies.",
)
MEDIAN_FOR_MEAN = Mistake(
    "median-for-tree-mean",
    "Median in place of the mean",
    "That uses the median. Regression trees minimise squared error, so they use the mean.",
)
NOT_AVERAGED = Mistake("tree-total-for-mean", "Total in place of the mean", "That is the total. Divide by the count.")
ONE_FEWER = Mistake(
    "tree-mean-divisor",
    "Divided by one fewer",
    "That divides by one less than the count, as a sample variance does. This is a plain mean.",
)
ERRORS_UNSQUARED = Mistake(
    "tree-errors-unsquared", "Errors not squared", "That adds the sizes of the errors. Square each one first."
)
ONE_CHILD = Mistake(
    "one-child-only", "Only one child counted", "That covers one side of the split. Both children count."
)
CHILD_MSES_ADDED = Mistake(
    "child-mses-added",
    "Children’s mean squares added",
    "That divides each child’s sum of squares by its size. Add the sums themselves, so that every row counts alike.",
)
SPLIT_IGNORED = Mistake(
    "split-ignored", "The split ignored", "That treats all the rows as one node. Work within each side of the split."
)
WORST_CHOSEN = Mistake(
    "largest-tree-score-chosen", "Largest value chosen", "That has the largest value. Here smaller is better."
)
COMPLEMENT = Mistake(
    "tree-complement", "The complement given", "That is the share or chance of the opposite event. Take it from 1."
)
SPLITS_COUNTED = Mistake(
    "splits-for-leaves", "Splits and leaves confused", "A tree has one more leaf than it has splits."
)
NODES_COUNTED = Mistake(
    "nodes-for-leaves", "Every node counted", "That counts the internal nodes and the leaves together."
)

"""Hierarchical clustering, its linkages and its dendrogram."""

from quizgen.authoring import Statement
from quizgen.subjects.unsupervised.statements import assumptions, themes

STATEMENTS = (
    Statement(
        "bottom-up",
        "easy",
        (themes.DENDROGRAM, themes.NESTED_CLUSTERS),
        "Agglomerative hierarchical clustering starts with {each observation in its own cluster|all observations in a "
        "single cluster}.",
        "It works upwards, fusing the two least dissimilar clusters at each step until one is left.",
        "ISLR 12.4.2",
        given_away_by=("linkage",),
    ),
    Statement(
        "low-fusion",
        "easy",
        (themes.DENDROGRAM,),
        "In a dendrogram drawn with its leaves at the foot, groups that fuse near the {bottom|top} are the most "
        "similar.",
        "The height of a fusion is the dissimilarity between the two groups, and the least dissimilar are fused first.",
        "ISLR 12.4.2",
        given_away_by=("linkage",),
    ),
    Statement(
        "cut-height",
        "easy",
        (themes.DENDROGRAM, themes.CLUSTER_COUNT, themes.NESTED_CLUSTERS),
        "Cutting a complete linkage dendrogram at a greater height tends to give {fewer|more} clusters.",
        "Every fusion below the cut has already joined two clusters, and a higher cut has more fusions below it.",
        "ISLR 12.4.2",
        given_away_by=("linkage",),
    ),
    Statement(
        "complete-largest",
        "easy",
        (themes.LINKAGE_RULES,),
        "{Complete|Single} linkage measures two clusters by the largest dissimilarity between a member of one and a "
        "member of the other.",
        "Complete linkage takes the furthest pair, so all the members must be close. Single linkage takes the nearest "
        "pair.",
        "ISLR 12.4.2",
        given_away_by=("linkage",),
    ),
    Statement(
        "adjacent-leaves",
        "medium",
        (themes.DENDROGRAM,),
        "A dendrogram shows how similar two observations are by {the height at which their branches join|how near "
        "each other their leaves are drawn}.",
        "The two branches at any fusion can be swapped without changing the meaning, so neighbouring leaves may be "
        "very unlike. The height of a fusion is a dissimilarity.",
        "ISLR 12.4.2",
        given_away_by=("linkage",),
    ),
    Statement(
        "cuts-nested",
        "medium",
        (themes.NESTED_CLUSTERS, themes.DENDROGRAM),
        "Two observations in the same cluster at one cut of a complete linkage dendrogram are always together at "
        "every {higher|lower} cut.",
        "Fusions are never undone, so clusters only merge on the way up. Going down, they come apart.",
        "ISLR 12.4.2",
    ),
    Statement(
        "single-chains",
        "medium",
        (themes.LINKAGE_RULES,),
        "{Single|Complete} linkage is more prone than {complete|single} linkage to long, straggling clusters that "
        "grow by one observation at a time.",
        "Under single linkage one close neighbour is enough to join a cluster, so chains form. Complete linkage looks "
        "at the furthest member, and gives more balanced groups.",
        "ISLR 12.4.2",
    ),
    Statement(
        "fusion-count",
        "medium",
        (themes.DENDROGRAM,),
        "Building the whole dendrogram for 20 observations takes {19|20} fusions.",
        "Each fusion lowers the number of clusters by one, from 20 down to 1.",
        "ISLR 12.4.2",
        given_away_by=("linkage",),
    ),
    Statement(
        "inversions",
        "hard",
        (themes.LINKAGE_RULES,),
        "Under {centroid|average} linkage, a fusion can occur at a lower height than an earlier one.",
        "The centroid of a merged cluster can be nearer to a third cluster than either part was. An average of "
        "distances cannot fall below the smallest of them.",
        "ISLR 12.4.2",
        assumes=assumptions.EUCLIDEAN,
    ),
    Statement(
        "first-fusion",
        "hard",
        (themes.LINKAGE_RULES,),
        "On the same dissimilarities, single, average and complete linkage always agree on which two clusters are "
        "fused {first|last}.",
        "At the start every cluster is one observation, so the smallest, mean and largest dissimilarity are the same "
        "number. They part once clusters have several members.",
        "ISLR 12.4.2",
        assumes=assumptions.NO_TIES,
    ),
    Statement(
        "last-height",
        "hard",
        (themes.LINKAGE_RULES, themes.DENDROGRAM),
        "Under {complete|single} linkage, the last fusion is always at the height of the largest dissimilarity in the "
        "data.",
        "Complete linkage cannot put the furthest pair together at any lower height. Single linkage joins the last "
        "two clusters by their nearest pair.",
        "ISLR 12.4.2",
    ),
    Statement(
        "order-only",
        "hard",
        (themes.LINKAGE_RULES, themes.DISSIMILARITY),
        "Squaring all the dissimilarities never changes the order of the fusions under {single|average} linkage.",
        "Squaring keeps the dissimilarities in order, so the smallest is still the smallest. It stretches large "
        "values more, and so can reorder averages.",
        "ISLR 12.4.2",
        assumes=assumptions.NO_TIES,
    ),
    Statement(
        "average-and-centroid",
        "hard",
        (themes.LINKAGE_RULES,),
        "The average linkage between two clusters is never {less|greater} than the distance between their centroids.",
        "Averaging the points first lets offsets in opposite directions cancel, while averaging the distances does "
        "not. A ring and its centre have the same centroid.",
        "ISLR 12.4.2",
        assumes=assumptions.EUCLIDEAN,
    ),
    Statement(
        "dendrogram-repeats",
        "easy",
        (themes.K_MEANS_START, themes.DENDROGRAM),
        "With the data, the linkage and the number of clusters fixed, two runs of hierarchical clustering give groups "
        "that are {identical|subject to chance}.",
        "Each fusion joins the closest pair of clusters, so nothing is left to chance. It is K-means that begins with "
        "a random draw.",
        "ISLR 12.4.2",
        assumes=assumptions.NO_TIES,
    ),
    Statement(
        "one-run-serves-all",
        "medium",
        (themes.CLUSTER_COUNT, themes.DENDROGRAM, themes.NESTED_CLUSTERS),
        "To compare solutions with three, four and five clusters, {K-means|hierarchical clustering} has to be run "
        "afresh for each number.",
        "One dendrogram is cut at three heights. K-means holds its number of clusters fixed throughout a run, and "
        "starts afresh for each value.",
        "ISLR 12.4.2",
        given_away_by=("nested-regions",),
    ),
    Statement(
        "dendrogram-keeps-outliers",
        "medium",
        (themes.CLUSTER_ROBUSTNESS,),
        "When a dendrogram is cut, an extreme outlier is {placed in one of the clusters|left without a cluster}.",
        "Every observation is a leaf, and every leaf lies below the cut in some branch, if only on its own. Like "
        "K-means, the method has no way to set a point aside.",
        "ISLR 12.4.3",
        assumes=assumptions.LONE_CLUSTERS,
    ),
)

"""K-means clustering, and how it differs from hierarchical clustering."""

from quizgen.authoring import Statement
from quizgen.subjects.unsupervised.statements import assumptions, themes

STATEMENTS = (
    Statement(
        "k-in-advance",
        "easy",
        (themes.CLUSTER_COUNT, themes.DENDROGRAM),
        "The number of clusters must be fixed before running {K-means|hierarchical} clustering.",
        "K-means searches for a partition of a given size. Hierarchical clustering builds one tree, which can be cut "
        "afterwards at any size.",
        "ISLR 12.4",
        given_away_by=("k-means",),
    ),
    Statement(
        "k-means-objective",
        "easy",
        (themes.CLUSTER_VARIATION, themes.K_MEANS_STEPS),
        "K-means seeks the clusters that make the variation {within|between} clusters as small as possible.",
        "Good clusters hold observations that are close together. The total variation is fixed, so this also sets the "
        "clusters far apart.",
        "ISLR 12.4.1",
        given_away_by=("best-of-starts", "objective-never-rises", "variation-falls", "k-means"),
    ),
    Statement(
        "one-cluster-each",
        "easy",
        (themes.K_MEANS_STEPS, themes.CLUSTER_ROBUSTNESS),
        "K-means puts each observation in {exactly one cluster|every cluster that is near it}.",
        "The clusters form a partition: they do not overlap, and no observation is left out.",
        "ISLR 12.4.1",
        given_away_by=("k-means",),
    ),
    Statement(
        "centroid-mean",
        "easy",
        (themes.K_MEANS_STEPS,),
        "In K-means, a cluster’s centroid is made of the {means|medians} of the features over its observations.",
        "The mean is the point with the least total squared distance to the cluster’s members. It need not be one of "
        "them.",
        "ISLR 12.4.1",
        given_away_by=("k-means",),
    ),
    Statement(
        "random-start",
        "easy",
        (themes.K_MEANS_START,),
        "Two runs of {K-means|complete linkage} clustering on the same data, with the same number of clusters, can "
        "give different groups.",
        "K-means starts from a random assignment, and ends at a local optimum that depends on it. Hierarchical "
        "clustering involves no chance.",
        "ISLR 12.4.1",
        assumes=assumptions.NO_TIES,
    ),
    Statement(
        "objective-never-rises",
        "medium",
        (themes.K_MEANS_STEPS, themes.CLUSTER_VARIATION),
        "An iteration of the K-means algorithm {cannot|can} increase the total within-cluster variation.",
        "Moving each centroid to its cluster’s mean cannot raise the squared distances, and nor can moving each point "
        "to its nearest centroid.",
        "ISLR 12.4.1",
        given_away_by=("k-means",),
    ),
    Statement(
        "local-optimum",
        "medium",
        (themes.K_MEANS_START,),
        "When the K-means algorithm stops, it is sure to have reached a {local|global} optimum.",
        "It stops when its own steps bring no improvement. A quite different partition may be better, which is why "
        "several starts are tried.",
        "ISLR 12.4.1",
    ),
    Statement(
        "best-of-starts",
        "medium",
        (themes.K_MEANS_START, themes.CLUSTER_VARIATION),
        "After several runs of K-means with one value of ‹K›, the run to keep is the one with the {smallest "
        "within-cluster variation|most nearly equal cluster sizes}.",
        "All the runs try to minimise the same objective, so its value ranks them. Nothing in the method asks for "
        "clusters of equal size.",
        "ISLR 12.4.1",
    ),
    Statement(
        "variation-falls",
        "medium",
        (themes.CLUSTER_COUNT, themes.CLUSTER_VARIATION),
        "Choosing ‹K› to minimise the total within-cluster variation favours the {largest|smallest} value tried.",
        "Splitting a cluster cannot raise the variation, which reaches zero when each point is alone. The objective "
        "therefore cannot settle the number of clusters.",
        "ISLR 12.4.3",
    ),
    Statement(
        "k-means-not-nested",
        "hard",
        (themes.NESTED_CLUSTERS,),
        "In {complete linkage|K-means} clustering, the solution with three clusters must come from splitting one "
        "cluster of the solution with two.",
        "A dendrogram gets from three clusters to two by one fusion. K-means solves each size afresh, and may cut "
        "three evenly spaced groups down the middle to make two.",
        "ISLR 12.4.2",
    ),
    Statement(
        "pairwise-identity",
        "hard",
        (themes.CLUSTER_VARIATION,),
        "Summing a cluster’s squared distances over all ordered pairs, and dividing by its size, gives {twice|half} "
        "the sum of squared distances to its centroid.",
        "Each pair is counted in both orders. This identity is why moving points to the nearest centroid lowers the "
        "pairwise objective.",
        "ISLR 12.4.1",
        given_away_by=("k-means",),
    ),
    Statement(
        "straight-boundaries",
        "hard",
        (themes.K_MEANS_STEPS,),
        "When K-means with two clusters has converged on points in a plane, the clusters {can always|sometimes "
        "cannot} be separated by a straight line.",
        "Each point goes to the nearer centroid, so the boundary is the line midway between the two. K-means cannot "
        "tell a ring from the group inside it.",
        "ISLR 12.4.1",
    ),
    Statement(
        "k-means-first-step",
        "easy",
        (themes.K_MEANS_START, themes.K_MEANS_STEPS),
        "Before its first iteration, the K-means algorithm needs {a starting allocation of the observations, or "
        "starting centroids|a scatterplot of the observations, from which the groups are read}.",
        "Each iteration improves the clusters that it is handed, so it needs some to begin with. They are drawn at "
        "random, and no plot is involved.",
        "ISLR 12.4.1",
        given_away_by=("k-means",),
    ),
    Statement(
        "k-is-a-judgment",
        "medium",
        (themes.CLUSTER_COUNT,),
        "The number of clusters for K-means is {a matter for the analyst’s judgment|settled by one generally accepted "
        "test}.",
        "There is no response against which to score a choice, and the within-cluster variation falls all the way to "
        "zero at one cluster for each observation. Analysts try several values and keep a useful one.",
        "ISLR 12.4.3",
    ),
)

"""The choices and cautions that come with any clustering."""

from quizgen.authoring import Statement
from quizgen.subjects.unsupervised.statements import assumptions, themes

STATEMENTS = (
    Statement(
        "clustering-aim",
        "easy",
        (themes.NO_RESPONSE,),
        "{Clustering|Classification} looks for groups among observations that carry no group labels.",
        "Classification learns from cases whose classes are known. Clustering must find the groups from the features "
        "alone.",
        "ISLR 12.4",
    ),
    Statement(
        "results-hard-to-check",
        "easy",
        (themes.NO_RESPONSE, themes.CLUSTER_COUNT),
        "The results of supervised learning are usually {easier|harder} to validate than those of unsupervised "
        "learning.",
        "A prediction can be compared with a held-out response. With no response there is no right answer, so no test "
        "error settles which result is best.",
        "ISLR 12.1",
    ),
    Statement(
        "cluster-features",
        "easy",
        (themes.NO_RESPONSE, themes.DISSIMILARITY),
        "Clustering can be applied to {features as well as to observations|observations but never to features}.",
        "Exchanging the rows and columns of the data turns features into the things that are grouped, by how alike "
        "they are across the observations.",
        "ISLR 12.4",
    ),
    Statement(
        "units-change-clusters",
        "medium",
        (themes.DISSIMILARITY, themes.COMPONENT_SCALING),
        "Restating one unscaled variable in metres instead of kilometres {can|cannot} change the clusters that "
        "K-means finds.",
        "That variable’s differences become a thousand times larger, and may swamp the rest of the distance. "
        "Standardizing removes the dependence on units.",
        "ISLR 12.4.2",
    ),
    Statement(
        "outliers-forced",
        "medium",
        (themes.CLUSTER_ROBUSTNESS,),
        "K-means {assigns an outlier to a cluster|leaves an outlier out of the clusters} if it lies very far from "
        "the other observations.",
        "Every observation must go somewhere. An outlier can drag a centroid towards it, or take up a whole cluster "
        "by itself.",
        "ISLR 12.4.3",
        assumes=assumptions.LONE_CLUSTERS,
    ),
    Statement(
        "clusters-in-noise",
        "medium",
        (themes.CLUSTER_ROBUSTNESS, themes.CLUSTER_COUNT),
        "Getting three clusters from K-means with ‹K = 3› {is not|is}, in itself, evidence that the population has "
        "three real subgroups.",
        "The method returns as many clusters as it is asked for, even from pure noise. Real groups should reappear in "
        "fresh data and under other choices.",
        "ISLR 12.4.3",
    ),
    Statement(
        "correlation-distance",
        "hard",
        (themes.DISSIMILARITY,),
        "Two observations whose profiles have the same shape, but very different levels, are close in "
        "{correlation-based|Euclidean} distance.",
        "Correlation ignores each profile’s level and size, and compares its rises and falls. Euclidean distance "
        "counts the gap in every feature.",
        "ISLR 12.4.2",
    ),
    Statement(
        "dropping-observations",
        "hard",
        (themes.CLUSTER_ROBUSTNESS,),
        "Removing a few observations and running complete linkage clustering again {may change|never changes} which "
        "of the others are grouped together.",
        "One changed fusion alters the dissimilarities for all later ones. Clustering several subsets of the data is "
        "a good check of stability.",
        "ISLR 12.4.3",
    ),
    Statement(
        "outliers-distort-both",
        "hard",
        (themes.CLUSTER_ROBUSTNESS,),
        "With the number of clusters fixed, one extreme outlier can change how K-means groups the other "
        "observations, {and it can also|but it can never} change how complete linkage groups them.",
        "Both methods have to place the outlier. It may take a whole cluster for itself, and two real groups are then "
        "merged.",
        "ISLR 12.4.3",
    ),
    Statement(
        "methods-disagree",
        "hard",
        (themes.NESTED_CLUSTERS, themes.K_MEANS_START),
        "The four clusters with the least within-cluster variation {need not be|have to be} the four that a cut of "
        "the complete linkage dendrogram gives.",
        "A dendrogram never undoes a fusion, so its four clusters are bound by its earlier choices. K-means searches "
        "among groupings into four with no such bond, and may do better.",
        "ISLR 12.4.2",
    ),
    Statement(
        "clustering-explores",
        "easy",
        (themes.NO_RESPONSE,),
        "Clustering is mainly a tool for {exploring the structure of a data set|predicting a response that was "
        "measured}.",
        "No response guides it. It suggests groups of similar cases, which an analyst then examines.",
        "ISLR 12.1",
    ),
)

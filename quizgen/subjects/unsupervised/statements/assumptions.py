"""The sentences printed with statements that would otherwise be open to dispute."""

CENTRED = "Assume that the variables are centred."
DISTINCT = "Assume that no two principal components have the same variance."
NO_TIES = "Assume that no two dissimilarities are tied."
LONE_CLUSTERS = "Assume that a cluster may consist of a single observation."
EUCLIDEAN = "Assume that dissimilarity is Euclidean distance."

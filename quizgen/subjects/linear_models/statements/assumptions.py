"""The suppositions that several statements are printed with."""

USUAL = "Suppose that the usual assumptions of linear regression hold."
NO_OTHER_TERM = "Suppose that the predictor appears in no other term."
LAMBDA_IS_THE_WEIGHT = "Let ‹lambda› be the weight of the penalty."

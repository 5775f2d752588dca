"""What the questions on ridge regression and the lasso share."""

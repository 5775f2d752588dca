"""What the kinds on influence, collinearity and unequal variances share."""

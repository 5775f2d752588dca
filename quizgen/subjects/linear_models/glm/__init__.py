"""What the kinds on generalized linear models share."""

"""Searches through a table of every subset of the predictors."""

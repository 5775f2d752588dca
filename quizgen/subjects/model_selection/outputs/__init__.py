"""Regression output, and reading the inputs of a criterion from it."""

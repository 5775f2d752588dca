"""Reads a data set that has a row for each observation, and fits models to it."""

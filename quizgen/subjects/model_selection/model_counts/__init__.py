"""Counting the models that a search fits."""

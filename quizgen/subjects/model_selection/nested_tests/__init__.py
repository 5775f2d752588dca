"""Tests of one model against a larger one that contains it."""

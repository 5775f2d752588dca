"""Reads a table that has a row for each model, with its size and its fit."""

"""Plots of Cp against model size."""

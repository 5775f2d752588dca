"""Turns an open problem into one five-option question."""

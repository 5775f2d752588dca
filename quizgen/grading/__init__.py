"""Marks a class's responses, and reports on them."""

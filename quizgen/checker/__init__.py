"""Reads typed answers, marks them, names the mistake and gives hints. Needs neither sympy nor numpy."""

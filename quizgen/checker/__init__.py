"""Reads typed answers, marks them and names the mistake. Needs neither sympy nor numpy."""

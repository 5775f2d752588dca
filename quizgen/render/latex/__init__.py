"""The formats that are LaTeX source."""

"""Jinja2 and typst templates, one folder per format."""

"""Draws problems with clean arithmetic."""

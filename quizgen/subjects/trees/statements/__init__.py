"""The bank of ideas about decision trees, a subject to a file."""

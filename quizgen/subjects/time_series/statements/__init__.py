"""The bank of ideas about time series, a subject to a file."""

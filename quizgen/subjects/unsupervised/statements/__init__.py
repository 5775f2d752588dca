"""The bank of ideas about unsupervised learning, a subject to a file."""

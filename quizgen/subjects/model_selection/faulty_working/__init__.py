"""A student's working, with one mistake planted in it."""

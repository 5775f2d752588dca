"""One move of a stepwise search, as R prints it."""

"""Sets a user's own table of models, or data set, as a problem with a key and a worked solution."""

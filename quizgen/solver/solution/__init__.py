"""Turns the models, wherever they came from, into a question, a key and a worked solution."""

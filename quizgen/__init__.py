"""Practice sets, answer keys and marking for regression model selection."""

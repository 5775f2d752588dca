"""Cross-validation and the one-standard-error rule."""

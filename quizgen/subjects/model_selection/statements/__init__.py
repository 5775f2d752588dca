"""The bank of statements behind the `concepts` kind, with a file for each subject."""

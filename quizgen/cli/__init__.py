"""The commands. Each is thin, and imports what it needs only when it runs."""

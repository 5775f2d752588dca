"""Exports for the learning management systems Moodle and Canvas."""

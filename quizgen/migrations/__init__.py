"""Brings what earlier releases stored up to date. Each migration is loaded only when an old file is opened."""

"""Exact answers, the mistakes that each invites, and worked solutions."""

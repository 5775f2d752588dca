"""Leaves out the totals, other statistics and notes among the rows of a table."""

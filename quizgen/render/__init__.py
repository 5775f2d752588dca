"""Turns a quiz into sheets, terminal text and exports. Knows blocks, and no kind."""

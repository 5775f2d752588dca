"""PDF sheets, set by typst."""

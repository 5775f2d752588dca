"""Problems, blocks and figures as plain text for a terminal."""

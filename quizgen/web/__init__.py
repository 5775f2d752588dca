"""The browser's pages: plain forms over the practice engine, served to this computer alone."""

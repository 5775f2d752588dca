"""Word files, with Word's own equations and tables. A figure is a picture, with its text alternative."""

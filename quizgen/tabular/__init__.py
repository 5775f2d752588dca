"""Reads tables as people save them, in text files and workbooks, and writes CSV."""

"""Tables as people save them: CSV in any usual encoding, and workbooks."""

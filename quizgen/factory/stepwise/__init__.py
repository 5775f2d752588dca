"""One move of a stepwise search, as R prints it: from step()'s table, or from the p-values of summary()."""

"""One offline page for practice. It holds no checker: an answer is looked up in the tables that Moodle is given."""

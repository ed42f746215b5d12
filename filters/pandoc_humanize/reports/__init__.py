"""Reports: one module for each format. They read a Result, and nothing else of the document."""

"""Make the files that a document becomes."""

"""Find the documents, load, fix and judge: written once, for the filter, the commands and the editor."""

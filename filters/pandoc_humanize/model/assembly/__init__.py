"""The steps from a reader's blocks to a Manuscript."""

"""Authors, their names and their affiliations."""

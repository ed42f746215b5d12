"""Readers turn one input format into a Manuscript."""

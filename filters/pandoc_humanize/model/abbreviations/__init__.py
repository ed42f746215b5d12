"""Abbreviations, and where they are defined."""

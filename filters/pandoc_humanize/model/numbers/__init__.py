"""The numbers in a text."""

"""Find the pictures that make each figure. One module for each format."""

"""What is counted in a whole manuscript."""

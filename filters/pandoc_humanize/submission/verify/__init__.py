"""Read the finished upload back."""

"""Take out what the authors wrote for themselves."""

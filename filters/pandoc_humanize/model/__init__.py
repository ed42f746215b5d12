"""The manuscript as rules see it, whatever format it came from."""

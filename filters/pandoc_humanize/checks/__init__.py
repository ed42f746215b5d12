"""The engine, suppression, and every detector. Nothing here knows an input format."""

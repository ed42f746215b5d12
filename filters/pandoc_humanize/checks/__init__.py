"""Rules: how they are loaded and matched. Nothing here knows an input format."""

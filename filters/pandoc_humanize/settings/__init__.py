"""Settings: their types, the table of them, and the layers that they come from."""

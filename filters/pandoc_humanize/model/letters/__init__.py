"""A response letter as a conversation."""

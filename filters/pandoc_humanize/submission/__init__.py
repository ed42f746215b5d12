"""Build the folder that goes to a journal. The core imports none of this."""
